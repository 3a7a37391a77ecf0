//! A driver who races, slides through bends, brakes, jumps and reverses.
//!
//! The nose turns at will, and the legs change the velocity only as fast as their grip allows. So a sharp
//! turn at speed is a drift.

use super::dice::Dice;
use super::legs::{Legs, Wish};
use super::{STEP, direction, is_up, turn_toward};
use camera_runtime::stage::Vec3;

/// In metres a second, and how fast the engine changes that in a second.
const TOP_SPEED: f32 = 60.0;
const REVERSE: f32 = -8.0;
const THRUST: f32 = 16.0;
/// The fastest turn in radians a second, which takes at least this speed, and how fast the wheel turns.
const FULL_LOCK: (f32, f32) = (1.6, 6.0);
const WHEEL: f32 = 5.0;
/// From this many metres away it heads back to its start.
const RANGE: f32 = 150.0;
const JUMP: f32 = 8.0;

#[derive(Default)]
pub struct Car {
    pub heading: f32,
    speed: f32,
    turn: f32,
    /// The speed and the turn that the driver wants.
    wanted: (f32, f32),
    until_next_move: f32,
}

impl Car {
    /// What the legs must do in this step.
    pub fn step(&mut self, legs: &Legs, start: Vec3, dice: &mut Dice) -> Wish {
        let mut jump = None;
        if legs.is_blocked && self.speed.abs() > 1.0 {
            (self.wanted, self.until_next_move) =
                ((REVERSE * self.speed.signum(), dice.sign()), 1.5);
            self.speed = 0.0;
        } else if is_up(&mut self.until_next_move) {
            self.wanted = match dice.below(8) {
                0 => (0.0, 0.0),
                1 => (REVERSE, dice.between(-1.0, 1.0)),
                2 | 3 => (dice.between(12.0, 30.0), dice.sign() * FULL_LOCK.0),
                _ => (dice.between(25.0, TOP_SPEED), dice.between(-0.4, 0.4)),
            };
            self.until_next_move = dice.between(1.5, 5.0);
            jump = (self.speed > 15.0 && dice.chance(0.3)).then_some(JUMP);
        }
        let (home, mut turn) = ((start - legs.mover.feet).with_y(0.0), self.wanted.1);
        if home.length() > RANGE {
            turn = turn_toward(home, self.heading).clamp(-0.8, 0.8);
        }
        let toward =
            |now: f32, goal: f32, rate: f32| goal.clamp(now - rate * STEP, now + rate * STEP);
        self.speed = toward(self.speed, self.wanted.0, THRUST);
        self.turn = toward(self.turn, turn, WHEEL);
        self.heading += self.turn * (self.speed / FULL_LOCK.1).clamp(-1.0, 1.0) * STEP;
        Wish {
            velocity: direction(self.heading) * self.speed,
            is_backwards: false,
            jump,
        }
    }
}
