//! Framing one subject by moving the camera alone.
//!
//! The subject's own steps move it across the screen, as if the camera stood still. So the zones
//! work the same whether the body follows or not, and a body that turns or zooms keeps the framing.

use super::{Composition, Screen};
use crate::modifiers::flatness::{in_view, subject_depth};
use camera_rig::Axes;
use camera_rig::stage::math::{Spring, ramp, rotate, smoothstep};
use camera_rig::stage::{Context, Fresh, Pose, Quat, Vec2, Vec3};
use core::f32::consts::FRAC_1_SQRT_2;

/// Between these sines of its pitch, 30° and 45°, a camera goes over from sliding in the plane of
/// its picture to sliding on the level.
const STEEP: (f32, f32) = (0.5, FRAC_1_SQRT_2);
/// No sliding on the level takes a subject to the horizon, so it gets this share of the way at most.
const TOWARD_HORIZON: f32 = 0.75;
/// A subject that is beside or behind the camera is put in front by this share of its distance.
const LEAST_DEPTH: f32 = 0.1;

/// The last frame's result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slid {
    pub subject: Vec3,
    /// Where it belonged on screen, and how far it was from there.
    goal: Vec2,
    pub error: Vec2,
    /// Eased, since a blend can pitch the view from level to steep in a few frames.
    tilt: Spring<Vec3>,
}

/// The plane that a camera slides in.
struct Plane {
    /// How far forward it goes for each unit to the camera's right and up.
    tilt: Vec2,
    /// The picture, from the place in the plane that has the subject in its middle.
    screen: Screen,
}

impl Plane {
    fn tilt(rotation: Quat, axes: Axes) -> Vec2 {
        let (across, forward) = in_view(rotation, axes.up(), axes);
        let level = smoothstep(ramp(STEEP.0, STEEP.1, -forward));
        across * (level / (-forward).max(STEEP.0))
    }

    /// Half the picture's size and the depth, at a subject that shows at this point.
    fn at(&self, point: Vec2) -> (Vec2, f32) {
        let screen = &self.screen;
        let deeper = self.tilt.dot(point * screen.half_size) / screen.depth;
        let growth = 1.0 / (1.0 - (deeper * (1.0 - screen.flat)).min(TOWARD_HORIZON));
        let depth = growth + deeper * screen.flat;
        (screen.half_size * growth, screen.depth * depth)
    }
}

impl Composition {
    /// Returns the screen in which to frame a second subject.
    pub(super) fn slide_after_one(
        &mut self,
        pose: &mut Pose,
        goal: Vec2,
        weight: f32,
        cx: &impl Context,
    ) -> Screen {
        let (axes, rotation) = (cx.axes(), pose.rotation);
        let (across, ahead) = in_view(rotation, pose.subject - pose.position, axes);
        let mut eased_tilt = self.slid.map_or(Spring::FRESH, |last| last.tilt);
        let tilt = Plane::tilt(rotation, axes).extend(0.0);
        let tilt = eased_tilt.follow(tilt, self.half_life, cx.dt()).truncate();
        let distance = subject_depth(pose, axes);
        let middle = match axes.is_2d() {
            true => distance,
            false => (ahead - tilt.dot(across)).max(LEAST_DEPTH * distance),
        };
        let mut screen = Screen::at(middle, pose, &mut self.flatness, cx);
        // The slide is long, so a steady change of kind would start and end with a hitch.
        screen.flat = smoothstep(screen.flat);
        let plane = Plane { tilt, screen };

        let error = match self.slid {
            Some(last) => {
                let step = in_view(rotation, pose.subject - last.subject, axes);
                self.error_after(last, step, goal, &plane, cx)
            }
            None => self.restored.unwrap_or(Vec2::ZERO),
        };
        self.slid = Some(Slid {
            subject: pose.subject,
            goal,
            error,
            tilt: eased_tilt,
        });

        let (half_size, depth) = plane.at(goal + error);
        let aside = across - (goal + error) * half_size;
        let forward = if axes.is_2d() { 0.0 } else { ahead - depth };
        pose.position += rotate(rotation, axes.compose(aside.x, aside.y, forward)) * weight;
        Screen {
            half_size,
            depth,
            flat: 1.0,
            axes,
        }
    }

    /// The error that is left once the subject has stepped across the view and away from the camera.
    fn error_after(
        &self,
        last: Slid,
        (across, away): (Vec2, f32),
        goal: Vec2,
        plane: &Plane,
        cx: &impl Context,
    ) -> Vec2 {
        let point = last.goal + last.error;
        let (half_size, depth) = plane.at(point);
        let growth = match plane.screen.flat < 1.0 {
            true => away / depth * (1.0 - plane.screen.flat),
            false => 0.0,
        };
        let (drift, led) = (across / half_size - point * growth, last.goal - goal);
        // A camera that waits sees the subject recede. One that keeps pace does not.
        let waiting = last.error + led + drift / (1.0 + growth);
        if growth > -1.0 && self.is_inside(last.error) && self.is_inside(waiting) {
            waiting
        } else {
            self.relaxed(last.error, led + drift, cx.dt())
        }
    }
}
