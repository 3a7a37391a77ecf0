//! Finds the *hub*: a point at the subject with room round it, where the arm starts.

use super::probe::Probe;
use super::{Scene, Wish};
use crate::base::math::{nearest_wall, ramp};
use crate::stage::PERSON;
use glam::Vec3;

/// The heights over a person's feet of the head, and of the hips, which are always clear of walls.
const HEAD: f32 = 1.6;
pub const HIPS: f32 = 0.8;
/// A pivot that is this high over its target shows that the target is at the subject's feet.
const LIFTED: f32 = 1.2;
/// So does a floor just under the target. A point this far over that floor is clear of it.
const ON_THE_FLOOR: f32 = 0.25;

/// A pivot counts as low as its height falls from the first of these to the second.
const LOW: (f32, f32) = (1.4, 1.1);

#[derive(Clone, Copy)]
pub struct Footing {
    /// Whether the target is known to be at its subject's feet. That is remembered, since a jump
    /// leaves the floor.
    pub is_at_feet: bool,
    /// How far the hub was lifted over the pivot in the last frame.
    lift: Option<f32>,
}

#[derive(Clone, Copy)]
pub struct Hub {
    pub point: Vec3,
    /// The step from the pivot to where the hub would be with no walls, in the last frame and in this one.
    pub lifts: [Vec3; 2],
}

impl Footing {
    pub const fn new(is_at_feet: bool) -> Self {
        Self {
            is_at_feet,
            lift: None,
        }
    }

    /// The hub is the pivot, or the head if the pivot is low. If a ball does not get there
    /// from the hips, as under a low roof, it is the hips.
    pub fn hub(
        &mut self,
        wish: Wish,
        target: Vec3,
        scene: &Scene<'_>,
        probe: &mut Probe<'_>,
    ) -> Hub {
        let pivot = wish.pivot;
        let (up, height) = (scene.up, (pivot - target).dot(scene.up));
        // A pivot that is far to one side, as that of a panned view, has left the subject.
        let under = pivot - up * height;
        let is_aside = under.distance(target) > PERSON;
        let foot = if is_aside { under } else { target };
        let over_floor = foot + up * ON_THE_FLOOR;
        if scene.axes.is_2d() {
            return Hub {
                point: pivot,
                lifts: [Vec3::ZERO; 2],
            };
        } else if !self.is_at_feet {
            // A ball also finds the edge of a stair, which a ray would miss.
            let mut floor =
                || probe.hit(over_floor + up * ON_THE_FLOOR, foot - up * 0.1, probe.least);
            self.is_at_feet = height >= LIFTED || floor().is_some_and(|room| room > 0.0);
        }

        let (mut base, mut lift, mut before) = (foot, Vec3::ZERO, Vec3::ZERO);
        if self.is_at_feet {
            let rise = (HEAD - height) * ramp(LOW.0, LOW.1, height) * wish.openness();
            (base, lift) = (foot + up * HIPS, up * rise);
            before = up * self.lift.replace(rise).unwrap_or(rise);
        }
        let point = match probe.hit(base, pivot + lift, probe.wide) {
            None => pivot + lift,
            Some(0.0) => {
                let from = if self.is_at_feet { over_floor } else { foot };
                let room = probe.ray(from, pivot + lift);
                let point = room.map_or(pivot + lift, |room| {
                    from.move_towards(pivot + lift, 0.7 * room)
                });
                off_walls(point, probe)
            }
            Some(_) => base,
        };
        Hub {
            point,
            lifts: [before, lift],
        }
    }
}

/// Moves a point until the arm's ball fits there. A slim subject stands nearer to a wall than that,
/// and so does any under a very wide lens.
fn off_walls(point: Vec3, probe: &mut Probe<'_>) -> Vec3 {
    let room = 1.1 * probe.wide;
    match nearest_wall(|way| probe.ray(point, point + way * (2.0 * room))) {
        Some((toward, gap)) if gap < room => point - toward * (room - gap),
        _ => point,
    }
}
