//! The player's character controller.

use super::{Body, STEP, Space};
use crate::Angle;
use crate::playtest::Walls;
use crate::stage::Vec3;

const ACCELERATION: f32 = 25.0;
const GRAVITY: f32 = 20.0;
const FASTEST_FALL: f32 = 30.0;
/// In radians a second.
const TURN_SPEED: f32 = 6.0;
/// The body is two spheres of this radius. The lower one floats, so that it clears a stair.
pub const RADIUS: f32 = 0.35;
pub const HIPS: Vec3 = Vec3::new(0.0, 0.6, 0.0);
const HEAD: Vec3 = Vec3::new(0.0, 1.6, 0.0);
/// How fast it rises onto a stair or a slope.
const CLIMB_SPEED: f32 = 3.0;
/// The gap that it keeps to walls, so that the next sweep does not start in touch with one.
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
    pub body: Body,
    pub is_blocked: bool,
}

impl Legs {
    pub fn at(feet: Vec3) -> Self {
        Self {
            body: Body {
                feet,
                ..Body::default()
            },
            is_blocked: false,
        }
    }

    pub fn step(&mut self, wish: Wish, space: Space, walls: &mut Walls<'_>) {
        let body = &mut self.body;
        body.velocity += space
            .flat(wish.velocity - body.velocity)
            .clamp_length_max(ACCELERATION * STEP);
        if wish.velocity != Vec3::ZERO {
            let way = if wish.is_backwards {
                -wish.velocity
            } else {
                wish.velocity
            };
            let turn = (Angle::atan2(way.x, way.z) - Angle::radians(body.heading)).wrapped();
            body.heading += (10.0 * turn.as_radians()).clamp(-TURN_SPEED, TURN_SPEED) * STEP;
        }
        match wish.jump {
            Some(speed) if !body.is_airborne => body.velocity.y = speed,
            _ => body.velocity.y = (body.velocity.y - GRAVITY * STEP).max(-FASTEST_FALL),
        }
        // A sweep gives no normal, so it slides along walls by moving on one axis at a time.
        self.is_blocked = self.slide(0, space, walls) | self.slide(2, space, walls);
        if self.body.velocity.y > 0.0 {
            self.body.is_airborne = true;
            self.slide(1, space, walls);
        } else {
            self.fall(space, walls);
        }
    }

    /// Moves along one axis, and says whether a wall stopped that.
    fn slide(&mut self, axis: usize, space: Space, walls: &mut Walls<'_>) -> bool {
        let (speed, body) = (self.body.velocity[axis], &mut self.body);
        if speed == 0.0 {
            return false;
        }
        let (way, distance) = (Vec3::AXES[axis] * speed.signum(), speed.abs() * STEP);
        let room = |part| space.room(walls, body.feet + part, way * (distance + SKIN), RADIUS);
        let room = [HIPS, HEAD].into_iter().filter_map(room).reduce(f32::min);
        body.feet += way * room.map_or(distance, |room| (room - SKIN).max(0.0));
        if room.is_some() {
            body.velocity[axis] = 0.0;
        }
        room.is_some()
    }

    fn fall(&mut self, space: Space, walls: &mut Walls<'_>) {
        let body = &mut self.body;
        // Thinner than the body, so that a wall beside it is no floor.
        let radius = 0.9 * RADIUS;
        let (drop, clearance) = (-body.velocity.y * STEP, HIPS.y - radius);
        let floor = space.room(
            walls,
            body.feet + HIPS,
            Vec3::NEG_Y * (clearance + drop),
            radius,
        );
        body.feet.y -= floor.map_or(drop, |room| (room - clearance).max(-CLIMB_SPEED * STEP));
        body.is_airborne = floor.is_none();
        if floor.is_some() {
            body.velocity.y = 0.0;
        }
    }
}
