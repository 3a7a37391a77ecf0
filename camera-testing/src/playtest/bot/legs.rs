//! The player's character controller.

use super::{Mover, STEP, Terrain, turn_toward};
use camera_runtime::stage::Vec3;

const ACCELERATION: f32 = 25.0;
const GRAVITY: f32 = 20.0;
const FASTEST_FALL: f32 = 30.0;
/// In radians a second.
const TURN_SPEED: f32 = 6.0;
/// The body is three spheres of this radius. The lowest floats, so that it clears a stair.
pub const RADIUS: f32 = 0.3;
pub const HIPS: Vec3 = Vec3::new(0.0, 0.75, 0.0);
pub const HEAD: Vec3 = Vec3::new(0.0, 1.6, 0.0);
pub const BODY: [Vec3; 3] = [HIPS, Vec3::new(0.0, 1.175, 0.0), HEAD];
/// How fast the character rises onto a stair or a slope, and how fast it follows one down.
const CLIMB_SPEED: f32 = 5.0;
/// A floor that is further below than this is left, and the character falls.
const STEP_DOWN: f32 = 0.3;
/// The gap that the character keeps to walls, so that no sweep starts in touch with one.
const SKIN: f32 = 0.01;

/// What the player asks of the character.
#[derive(Clone, Copy, Default)]
pub struct Wish {
    pub velocity: Vec3,
    pub is_backwards: bool,
    /// The speed to take off at.
    pub jump: Option<f32>,
}

pub struct Legs {
    pub mover: Mover,
    pub is_blocked: bool,
}

impl Legs {
    pub fn step(&mut self, wish: Wish, terrain: &mut Terrain<'_>) {
        let mover = &mut self.mover;
        let change = terrain.flat(wish.velocity - mover.velocity);
        mover.velocity += change.clamp_length_max(ACCELERATION * STEP);
        if wish.velocity != Vec3::ZERO {
            let way = wish.velocity * if wish.is_backwards { -1.0 } else { 1.0 };
            let turn = turn_toward(way, mover.heading);
            mover.heading += (10.0 * turn).clamp(-TURN_SPEED, TURN_SPEED) * STEP;
        }
        match wish.jump {
            Some(speed) if !mover.is_airborne => mover.velocity.y = speed,
            _ => mover.velocity.y = (mover.velocity.y - GRAVITY * STEP).max(-FASTEST_FALL),
        }
        let level = self.mover.velocity.with_y(0.0) * STEP;
        if self.room(level, terrain).is_none() {
            (self.mover.feet, self.is_blocked) = (self.mover.feet + level, false);
        } else {
            // A sweep gives no normal, so the character slides along walls one axis at a time.
            self.is_blocked = self.slide(0, terrain) | self.slide(2, terrain);
        }
        if self.mover.velocity.y > 0.0 {
            self.mover.is_airborne = true;
            self.slide(1, terrain);
        } else {
            self.fall(terrain);
        }
    }

    /// How much of a step the body can make, if not all of it.
    fn room(&self, step: Vec3, terrain: &mut Terrain<'_>) -> Option<f32> {
        let path = step + step.normalize_or_zero() * SKIN;
        let room = |part| terrain.room(self.mover.feet + part, path, RADIUS);
        let room = BODY.into_iter().filter_map(room).reduce(f32::min)?;
        Some((room - SKIN).max(0.0))
    }

    /// Moves along one axis, and says whether a wall stopped that.
    fn slide(&mut self, axis: usize, terrain: &mut Terrain<'_>) -> bool {
        let step = Vec3::AXES[axis] * (self.mover.velocity[axis] * STEP);
        let room = self.room(step, terrain);
        self.mover.feet += step.clamp_length_max(room.unwrap_or(f32::MAX));
        if room.is_some() {
            self.mover.velocity[axis] = 0.0;
        }
        room.is_some()
    }

    fn fall(&mut self, terrain: &mut Terrain<'_>) {
        let mover = &mut self.mover;
        // The probe is thinner than the body, so that a wall beside it does not count as floor.
        let radius = 0.9 * RADIUS;
        let (drop, clearance) = (-mover.velocity.y * STEP, HIPS.y - radius);
        let reach = if mover.is_airborne { drop } else { STEP_DOWN };
        let floor = terrain.room(mover.feet + HIPS, Vec3::NEG_Y * (clearance + reach), radius);
        let most = CLIMB_SPEED * STEP;
        mover.feet.y -= floor.map_or(drop, |room| (room - clearance).clamp(-most, most.max(drop)));
        mover.is_airborne = floor.is_none();
        if floor.is_some() {
            mover.velocity.y = 0.0;
        }
    }
}
