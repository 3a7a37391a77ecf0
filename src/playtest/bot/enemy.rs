//! An enemy that circles the player, dashes through and leaps over. Walls do not stop it.

use super::dice::Dice;
use super::{Body, STEP, Space, is_up};
use crate::Angle;
use crate::stage::Vec3;
use core::f32::consts::PI;

const DISTANCE: f32 = 5.0;
const TOP_SPEED: f32 = 10.0;
const ACCELERATION: f32 = 30.0;
/// The seconds that a dash or a leap takes, and the height of a leap.
const ATTACK_TIME: f32 = 1.4;
const LEAP: f32 = 3.0;

enum Move {
    /// At this many radians a second.
    Circle(f32),
    Dash,
    Leap,
}

pub struct Enemy {
    pub body: Body,
    /// The direction from the player of the place that it makes for, in radians.
    bearing: f32,
    current: Move,
    until_next_move: f32,
}

impl Enemy {
    pub fn near(player: Vec3, space: Space) -> Self {
        let bearing = 0.7;
        Self {
            body: Body {
                feet: player + offset(bearing, space),
                ..Body::default()
            },
            bearing,
            current: Move::Circle(0.0),
            until_next_move: 1.0,
        }
    }

    pub fn step(&mut self, player: Body, dice: &mut Dice, space: Space) {
        if is_up(&mut self.until_next_move) {
            self.choose(player, dice);
        }
        let mut goal = player.feet + offset(self.bearing, space);
        match self.current {
            Move::Circle(speed) => self.bearing += speed * STEP,
            Move::Dash => {}
            Move::Leap => {
                let phase = Angle::radians(PI * self.until_next_move / ATTACK_TIME);
                goal.y += 2.0 * LEAP * phase.sin_cos().0 * (self.until_next_move / ATTACK_TIME);
            }
        }
        let body = &mut self.body;
        let wish =
            space.flat(player.velocity) + ((goal - body.feet) * 3.0).clamp_length_max(TOP_SPEED);
        body.velocity += ((wish - body.velocity) * 12.0).clamp_length_max(ACCELERATION) * STEP;
        body.feet += body.velocity * STEP;
        body.is_airborne = matches!(self.current, Move::Leap);
    }

    fn choose(&mut self, player: Body, dice: &mut Dice) {
        if matches!(self.current, Move::Circle(_)) {
            let across = player.feet - self.body.feet;
            self.bearing = Angle::atan2(across.x, across.z).as_radians();
            self.current = if dice.chance(0.5) {
                Move::Dash
            } else {
                Move::Leap
            };
            self.until_next_move = ATTACK_TIME;
        } else {
            self.current = Move::Circle(dice.between(-1.0, 1.0));
            self.until_next_move = dice.between(1.5, 4.0);
        }
    }
}

fn offset(bearing: f32, space: Space) -> Vec3 {
    let (sin, cos) = Angle::radians(bearing).sin_cos();
    space.flat(Vec3::new(sin, 0.0, cos)) * DISTANCE
}
