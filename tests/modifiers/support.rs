//! Measuring shots, and modifiers that show what the pipeline gives them.

use crate::common::angles;
pub use crate::common::{FRAME, assert_near, origin};
use camera_rig::prelude::*;
use camera_rig::stage::{Context, Modifier, Pose, Quat, Stage, Vec2, Vec3};

pub const RATES: [f32; 3] = [30.0, 60.0, 240.0];

/// A target at the origin that claims to run forward.
pub fn running(speed: f32) -> Target {
    origin().moving([0.0, 0.0, -speed])
}

pub fn recoil(degrees: f32) -> Impulse {
    Impulse::recoil(Angle::degrees(degrees), Angle::ZERO)
}

/// What `frame` gives in each frame of `seconds` at `rate`. It gets the time step.
pub fn play<T>(seconds: f32, rate: f32, mut frame: impl FnMut(f32) -> T) -> Vec<T> {
    let frames = (seconds * rate).round() as usize;
    (0..frames).map(|_| frame(1.0 / rate)).collect()
}

/// What `frame` gives after `seconds` at `rate`.
pub fn after<T>(seconds: f32, rate: f32, frame: impl FnMut(f32) -> T) -> T {
    play(seconds, rate, frame).pop().unwrap()
}

/// The largest size among the values.
pub fn peak(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().map(f32::abs).fold(0.0, f32::max)
}

// These angles are in degrees, for the default axes.

pub fn yaw<C: Copy>(shot: &Shot<C>) -> f32 {
    angles(shot).0
}

pub fn pitch<C: Copy>(shot: &Shot<C>) -> f32 {
    angles(shot).1
}

pub fn roll<C: Copy>(shot: &Shot<C>) -> f32 {
    (-shot.right()[1]).atan2(shot.up()[1]).to_degrees()
}

pub fn fov<C: Copy>(shot: &Shot<C>) -> f32 {
    shot.fov().unwrap().as_degrees()
}

/// Where a renderer would draw a point, from −1 to 1. It shares no code with the modifiers.
#[track_caller]
pub fn on_screen<C: Copy>(shot: &Shot<C>, point: Vec3, aspect: f32) -> Vec2 {
    let step = point - Vec3::from(shot.position);
    let half_height = match shot.fov() {
        Some(fov) => step.dot(shot.forward().into()) * (0.5 * fov.as_radians()).tan(),
        None => 0.5 * shot.ortho_height().unwrap(),
    };
    assert!(half_height > 0.0, "{point} is behind the camera");
    let across = Vec2::new(step.dot(shot.right().into()), step.dot(shot.up().into()));
    across / Vec2::new(aspect, 1.0) / half_height
}

#[track_caller]
pub fn assert_lands(found: Vec2, expected: [f32; 2]) {
    assert!(
        found.abs_diff_eq(expected.into(), 1e-3),
        "it is at {found} on screen, and not at {expected:?}"
    );
}

pub fn is_unturned<C: Copy>(shot: &Shot<C>) -> bool {
    Quat::from_array(shot.rotation) == Quat::IDENTITY
}

/// Raises the camera by its effective weight.
#[derive(Clone, Debug, Params)]
pub struct Raise {
    #[param(default = 1)]
    pub height: f32,
}

impl Stage for Raise {}

impl Modifier for Raise {
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        pose.position += cx.axes().up() * (self.height * weight);
    }
}
