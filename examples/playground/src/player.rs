//! The character that the player walks, and the guardian to lock on to.

use crate::level::{Level, STEP};
use camera_rig::prelude::*;
use macroquad::prelude::*;

const HALF_WIDTH: f32 = 0.5;
const HEIGHT: f32 = 1.8;
const GRAVITY: f32 = 22.0;
const JUMP_SPEED: f32 = 8.5;

#[derive(Default)]
pub struct Character {
    pub position: Vec3,
    pub rotation: Quat,
    pub velocity: Vec3,
    /// How far it has walked, for the swing of its limbs.
    pub walked: f32,
    grounded: bool,
}

impl Character {
    pub fn at(position: Vec3) -> Self {
        Self {
            position,
            grounded: true,
            ..Self::default()
        }
    }

    pub fn jump(&mut self) {
        if self.grounded {
            self.velocity.y = JUMP_SPEED;
        }
    }

    /// Eases to the wanted velocity along the ground, falls, and slides along what is in the way.
    pub fn walk(&mut self, wanted: Vec3, level: &Level, dt: f32) {
        let fall = self.velocity.y - GRAVITY * dt;
        self.velocity = self.velocity.lerp(wanted, eased(0.05, dt));
        self.velocity.y = fall;
        let reach = if std::mem::take(&mut self.grounded) {
            STEP
        } else {
            0.0
        };
        for axis in 0..3 {
            let step = Vec3::AXES[axis] * self.velocity * dt;
            let share = self.free_share(step, level);
            self.position += step * share;
            if share < 1.0 {
                self.grounded |= step.y < 0.0;
                self.velocity[axis] = 0.0;
            }
        }
        if let Some(height) = level.slope_height(self.position)
            && self.position.y < height + if fall < 0.0 { reach } else { 0.0 }
        {
            self.position.y = height;
            self.velocity.y = self.velocity.y.max(0.0);
            self.grounded = fall < 0.0;
        }
        self.walked += self.velocity.xz().length() * dt;
    }

    pub fn turn_to(&mut self, direction: Vec3, dt: f32) {
        if direction.xz().length() > 0.01 {
            let goal = Quat::from_rotation_y(f32::atan2(-direction.x, -direction.z));
            self.rotation = self.rotation.slerp(goal, eased(0.05, dt)).normalize();
        }
    }

    pub fn chest(&self) -> Vec3 {
        self.position + 1.4 * Vec3::Y
    }

    pub fn target(&self) -> Target {
        Target::at(self.position)
            .facing(self.rotation)
            .moving(self.velocity)
            .grounded(self.grounded)
    }

    /// How much of a step it can take.
    fn free_share(&self, step: Vec3, level: &Level) -> f32 {
        let is_free = |share: f32| {
            let foot = self.position + step * share;
            let half = vec3(HALF_WIDTH, 0.0, HALF_WIDTH);
            !level.overlaps(foot - half, foot + half + HEIGHT * Vec3::Y)
        };
        (0..=16u8)
            .rev()
            .map(|n| f32::from(n) / 16.0)
            .find(|&share| is_free(share))
            .unwrap_or(0.0)
    }
}

/// The share of the way to a goal that is covered in `dt`.
fn eased(half_life: f32, dt: f32) -> f32 {
    1.0 - (-dt / half_life).exp2()
}
