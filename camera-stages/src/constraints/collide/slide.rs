//! Slides a free camera along walls.
//!
//! A physics library's casts err by centimetres on a large collider, so the ball never touches a
//! wall. It hovers by a *cushion*, which is far more than that error.

use camera_rig::Sweep;
use camera_rig::stage::math::nearest_wall;
use camera_rig::stage::{Context, Vec3};

/// The cushion, in the subject's heights. The ball takes no step further into it, and is pushed out of its inner
/// half. The band between is where errors do nothing, so the camera does not tremble.
const CUSHION: f32 = 0.05;
/// Walls are felt for within this many times the ball with its cushion, beyond the length of the step.
const FEEL: f32 = 4.0;
/// A corner of a room has three walls.
const MOST_WALLS: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct SlidingBall {
    pub radius: f32,
    pub layers: u32,
}

impl SlidingBall {
    fn hit(self, from: Vec3, path: Vec3, radius: f32, cx: &mut impl Context) -> Option<f32> {
        cx.sweep(Sweep::new(from, from + path, radius, self.layers))
    }

    /// Where it ends on its way from `position` to `goal`. One that is in a wall may leave it freely.
    #[inline(never)]
    pub fn slide(self, start: Vec3, goal: Vec3, cx: &mut impl Context) -> Vec3 {
        let end = self.along_walls(start, goal, cx);
        // In a corner each wall would push it toward the other, and it would rattle between them.
        let is_thrown_back = (end - start).dot(goal - start) < 0.0;
        match is_thrown_back && self.hit(start, goal - start, self.radius, cx) != Some(0.0) {
            true => start,
            false => end,
        }
    }

    fn along_walls(self, mut position: Vec3, goal: Vec3, cx: &mut impl Context) -> Vec3 {
        let (cushion, mut step) = (CUSHION * cx.subject_height(), goal - position);
        let outer = self.radius + cushion;
        if self.hit(position, step, outer, cx).is_none()
            && self.ray_room(position, step, cx).is_none()
        {
            return goal;
        }
        for _ in 0..MOST_WALLS {
            let reach = FEEL * outer + step.length();
            let mut hits = 0;
            let wall = nearest_wall(|way| {
                self.hit(position, way * reach, 0.5 * self.radius, cx)
                    .inspect(|_| hits += 1)
            });
            if let Some((toward, distance)) = wall {
                if toward == Vec3::ZERO && distance < 1e-6 {
                    return goal;
                }
                let normal = if hits == 1 {
                    self.round_off(position, toward * reach, cx)
                } else {
                    toward
                };
                let (toward, gap) = (normal, distance * normal.dot(toward) - 0.5 * self.radius);
                let allowed = (gap - cushion).max(0.0) + (gap - 0.5 * cushion).min(0.0);
                step -= toward * (step.dot(toward) - allowed).max(0.0);
            }
            let hits = [
                self.hit(position, step, self.radius, cx)
                    .filter(|&it| it > 0.0),
                self.ray_room(position, step, cx),
            ];
            let Some(room) = hits.into_iter().flatten().reduce(f32::min) else {
                return position + step;
            };
            let made = step.clamp_length_max((room - 0.5 * cushion).max(0.0));
            (position, step) = (position + made, step - made);
        }
        position
    }

    /// The direction of a wall that only the one axis along `path` has found. It may be round, as a
    /// pillar is, and rays side by side tell its slope.
    fn round_off(self, from: Vec3, path: Vec3, cx: &mut impl Context) -> Vec3 {
        let mut toward = path.normalize_or_zero();
        let sides = toward.any_orthonormal_pair();
        for side in [sides.0, sides.1] {
            let [far, near] = [0.5, -0.5]
                .map(|share| self.hit(from + side * (share * self.radius), path, 0.0, cx));
            let slope = far
                .zip(near)
                .map_or(0.0, |(far, near)| (far - near) / self.radius);
            // Anything steeper is an edge with something else behind it.
            toward -= side * if slope.abs() < 1.0 { slope } else { 0.0 };
        }
        toward.normalize_or_zero()
    }

    /// The room that a ray finds for a step. It stops the ball where a cast misses a wall altogether.
    fn ray_room(self, from: Vec3, step: Vec3, cx: &mut impl Context) -> Option<f32> {
        let path = step + step.normalize_or_zero() * self.radius;
        Some(self.hit(from, path, 0.0, cx)? - self.radius)
    }
}
