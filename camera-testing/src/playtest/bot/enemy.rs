//! An enemy that circles the player, dashes through and leaps over. Walls do not stop it.

use super::dice::Dice;
use super::{Mover, STEP, Terrain, direction, is_up};
use camera_runtime::Angle;
use camera_runtime::stage::Vec3;
use core::f32::consts::PI;

const DISTANCE: f32 = 5.0;
const TOP_SPEED: f32 = 10.0;
const ACCELERATION: f32 = 30.0;
/// The seconds that a dash or a leap takes, and the height of a leap.
const ATTACK_TIME: f32 = 1.4;
const LEAP: f32 = 3.0;

enum Move {
    /// The enemy circles at this many radians a second.
    Circle(f32),
    Dash,
    Leap,
}

pub struct Enemy {
    pub mover: Mover,
    /// The direction from the player to the enemy's goal, in radians.
    bearing: f32,
    current: Move,
    until_next_move: f32,
    is_peaceful: bool,
}

impl Enemy {
    pub fn near(player: Vec3, terrain: &Terrain<'_>, is_peaceful: bool) -> Self {
        let bearing = 0.7;
        Self {
            mover: Mover::at(player + terrain.flat(direction(bearing)) * DISTANCE),
            bearing,
            current: Move::Circle(0.0),
            until_next_move: 1.0,
            is_peaceful,
        }
    }

    pub fn step(&mut self, player: Mover, dice: &mut Dice, terrain: &Terrain<'_>) {
        if is_up(&mut self.until_next_move) {
            self.choose(player, dice);
        }
        let mut goal = player.feet + terrain.flat(direction(self.bearing)) * DISTANCE;
        match self.current {
            Move::Circle(speed) => self.bearing += speed * STEP,
            Move::Dash => {}
            Move::Leap => {
                let phase = Angle::radians(PI * self.until_next_move / ATTACK_TIME);
                goal.y += 2.0 * LEAP * phase.sin_cos().0 * (self.until_next_move / ATTACK_TIME);
            }
        }
        let mover = &mut self.mover;
        let wish =
            terrain.flat(player.velocity) + ((goal - mover.feet) * 3.0).clamp_length_max(TOP_SPEED);
        mover.velocity += ((wish - mover.velocity) * 12.0).clamp_length_max(ACCELERATION) * STEP;
        mover.feet += mover.velocity * STEP;
        mover.is_airborne = matches!(self.current, Move::Leap);
    }

    fn choose(&mut self, player: Mover, dice: &mut Dice) {
        if matches!(self.current, Move::Circle(_)) && !self.is_peaceful {
            let across = player.feet - self.mover.feet;
            self.bearing = Angle::atan2(across.x, across.z).as_radians();
            self.current = dice.either(0.5, Move::Dash, Move::Leap);
            self.until_next_move = ATTACK_TIME;
        } else {
            self.current = Move::Circle(dice.between(-1.0, 1.0));
            self.until_next_move = dice.between(1.5, 4.0);
        }
    }
}
