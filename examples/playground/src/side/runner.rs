//! The player of the 2D level.

use super::level::{is_open, ledge_between};
use macroquad::prelude::*;

pub const RADIUS: f32 = 0.4;
pub const HEIGHT: f32 = 1.2;
const SPEED: f32 = 8.0;
const ACCELERATION: f32 = 50.0;
const GRAVITY: f32 = 32.0;
/// This makes a jump 2.6 high.
const TAKE_OFF: f32 = 13.0;
const FASTEST_FALL: f32 = 20.0;

#[derive(Default)]
pub struct Runner {
    pub feet: Vec2,
    pub is_grounded: bool,
    velocity: Vec2,
}

impl Runner {
    pub fn at(feet: Vec2) -> Self {
        Self {
            feet,
            ..Self::default()
        }
    }

    pub fn jump(&mut self) {
        if self.is_grounded {
            self.velocity.y = TAKE_OFF;
        }
    }

    pub fn middle(&self) -> Vec2 {
        self.feet + 0.5 * HEIGHT * Vec2::Y
    }

    /// Keeps the body between two edges, as far as the rock allows.
    pub fn keep_between(&mut self, left: f32, right: f32) {
        let goal = self.feet.x.max(left + RADIUS).min(right - RADIUS);
        while self.feet.x != goal {
            // Short steps cannot pass through the thin wall.
            let x = goal.clamp(self.feet.x - RADIUS, self.feet.x + RADIUS);
            if !has_room(vec2(x, self.feet.y)) {
                return;
            }
            self.feet.x = x;
        }
    }

    /// `way` is from −1, for left, to 1.
    pub fn run(&mut self, way: f32, dt: f32) {
        let most = ACCELERATION * dt;
        self.velocity.x += (way * SPEED - self.velocity.x).clamp(-most, most);
        self.velocity.y = (self.velocity.y - GRAVITY * dt).max(-FASTEST_FALL);
        let before = self.feet.y;
        for axis in 0..2 {
            let mut next = self.feet;
            next[axis] += self.velocity[axis] * dt;
            if has_room(next) {
                self.feet = next;
            } else {
                self.velocity[axis] = 0.0;
            }
        }
        let ledge = ledge_between(self.feet.x, before, self.feet.y);
        self.is_grounded = ledge.is_some();
        if let Some(height) = ledge {
            (self.feet.y, self.velocity.y) = (height, 0.0);
        }
    }
}

/// Whether a body with its feet here is clear of the rock.
pub fn has_room(feet: Vec2) -> bool {
    is_open(feet + Vec2::Y * (HEIGHT - RADIUS), RADIUS)
}
