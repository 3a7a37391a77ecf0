pub use crate::common::{FRAME, at, origin};
pub use camera_rig::prelude::*;
pub use camera_rig::stage::{Quat, Vec3};

/// A step after which all smoothing has arrived.
pub const AGES: f32 = 60.0;

/// A rig of one camera, `main`, with these keys. Keys for the rig go first, in brackets.
macro_rules! solo {
    ([$($rig:tt)*] $($camera:tt)*) => {{
        camera_rig! { rig Solo { $($rig)* camera Main { $($camera)* } } }
        Solo::new()
    }};
    ($($camera:tt)*) => { solo!([] $($camera)*) };
}

pub fn deg(degrees: f32) -> Angle {
    Angle::degrees(degrees)
}

pub fn turn(yaw: f32, pitch: f32) -> Look {
    Look::delta(deg(yaw), deg(pitch))
}

pub fn rotation(yaw: f32, pitch: f32) -> Quat {
    Axes::Y_UP_RH.rotation(deg(yaw), deg(pitch), Angle::ZERO)
}

/// The unit vector with this yaw and pitch in degrees, in the default axes.
pub fn direction(yaw: f32, pitch: f32) -> Vec3 {
    let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
    Vec3::new(
        yaw.sin() * pitch.cos(),
        pitch.sin(),
        -yaw.cos() * pitch.cos(),
    )
}

/// The yaw of a direction in degrees, in the default axes.
pub fn yaw_of([x, _, z]: [f32; 3]) -> f32 {
    x.atan2(-z).to_degrees()
}

#[track_caller]
pub fn assert_close(found: f32, expected: f32) {
    crate::common::assert_near(found, expected, 1e-3);
}

#[track_caller]
pub fn assert_at(found: impl Into<Vec3>, expected: impl Into<Vec3>) {
    crate::common::assert_at(found, expected, 1e-3);
}

#[track_caller]
pub fn assert_angles(found: (Angle, Angle), yaw: f32, pitch: f32) {
    assert_close(found.0.as_degrees(), yaw);
    assert_close(found.1.as_degrees(), pitch);
}
