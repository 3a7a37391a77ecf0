//! Slides a free camera along walls.
//!
//! A sweep gives only a distance. Three parallel ones give the plane that they hit.

use camera_rig::Sweep;
use camera_rig::stage::{Context, Vec3};

/// A probe's radius, as a share of the camera's. The rest is room to start beside the centre.
const PROBE: f32 = 0.9;
/// How far from a wall a sliding camera stays, in radii, so that no sweep starts in touch with it.
const CLEARANCE: f32 = 1.01;
/// A corner of a room has three walls.
const MOST_WALLS: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct SlidingBall {
    pub radius: f32,
    pub layers: u32,
}

impl SlidingBall {
    pub fn hit(self, from: Vec3, to: Vec3, cx: &mut impl Context) -> Option<f32> {
        cx.sweep(Sweep::new(from, to, self.radius, self.layers))
    }

    fn scaled(self, factor: f32) -> Self {
        Self {
            radius: self.radius * factor,
            ..self
        }
    }

    /// Where it ends on its way from `position` to `goal`. One that is in a wall may leave it freely.
    pub fn slide(self, mut position: Vec3, goal: Vec3, cx: &mut impl Context) -> Vec3 {
        let wanted = goal - position;
        let mut step = wanted;
        // A ray has no room for probes, so it takes some from the length of its step.
        let mut ball = Self {
            radius: self.radius.max(0.01 * step.length()),
            ..self
        };
        let mut last_normal = None;
        for _ in 0..MOST_WALLS {
            let Some(free) = ball.hit(position, position + step, cx) else {
                return position + step;
            };
            let way = step.normalize_or_zero();
            let path = step + way * (10.0 * ball.radius);
            let distance = match ball.scaled(PROBE).hit(position, position + path, cx) {
                None => return position + step,
                Some(distance) if distance > 0.0 => distance,
                Some(_) if ball.radius < self.radius => return position + step,
                Some(_) => {
                    ball = ball.scaled(0.25);
                    continue;
                }
            };
            let normal = ball.normal(position, path, distance, cx);
            let room = -distance * way.dot(normal) - ball.radius * (CLEARANCE - PROBE);
            let inward = -step.dot(normal);
            if inward <= room {
                return position + step;
            }
            let share = (room / inward).max(0.0);
            position += step * share;
            // In a corner the probes hit different walls, so only a real touch is a reason to back off.
            if free == 0.0 {
                position += normal * (-room).min(2.0 * (CLEARANCE - 1.0) * ball.radius).max(0.0);
            }
            step = (step - normal * step.dot(normal)) * (1.0 - share);
            // Where this wall leads back into the last one, only their crease is left.
            if let Some(last) = last_normal
                .replace(normal)
                .filter(|last| step.dot(*last) < 0.0)
            {
                let crease = normal.cross(last).normalize_or_zero();
                step = crease * step.dot(crease);
            }
            // To slide back against the way that was wanted would make it tremble in a corner.
            if step.dot(wanted) <= 0.0 {
                break;
            }
        }
        position
    }

    /// The normal of what a probe meets at `distance` along `path`.
    fn normal(self, from: Vec3, path: Vec3, distance: f32, cx: &mut impl Context) -> Vec3 {
        let (way, aside) = (
            path.normalize_or(Vec3::X),
            0.5 * (1.0 - PROBE) * self.radius,
        );
        let mut slope = |side: Vec3| {
            let beside = |offset: f32| {
                let from = from + side * offset;
                Some((self.scaled(PROBE).hit(from, from + path, cx)? - distance) / offset)
            };
            side * [aside, -aside].into_iter().find_map(beside).unwrap_or(0.0)
        };
        let (first, second) = way.any_orthonormal_pair();
        (slope(first) + slope(second) - way).normalize_or(-way)
    }
}
