//! Camera rotations in one frame: right is +X, up is +Y and forward is −Z. `Axes` maps to and from it.

use super::rotation::short_way;
use super::sine::both_halves;
use super::sqrt;
use crate::Angle;
use glam::Quat;

/// A direction shorter than this points nowhere.
pub(crate) const NO_DISTANCE: f32 = 1e-6;

/// Whether a direction's level part is more than rounding, beside its vertical part.
#[inline]
pub(crate) fn has_heading(level: f32, up: f32) -> bool {
    level > least_level(up)
}

#[inline]
fn least_level(up: f32) -> f32 {
    NO_DISTANCE + 1e-5 * up.abs()
}

/// A yaw and then a pitch, each given as the sine and cosine of its half angle.
#[inline(always)]
fn from_halves((yaw_sin, yaw_cos): (f32, f32), (pitch_sin, pitch_cos): (f32, f32)) -> Quat {
    Quat::from_xyzw(
        yaw_cos * pitch_sin,
        -yaw_sin * pitch_cos,
        yaw_sin * pitch_sin,
        yaw_cos * pitch_cos,
    )
}

#[inline]
pub(crate) fn from_angles(yaw: Angle, pitch: Angle) -> Quat {
    let [yaw, pitch] = both_halves(yaw, pitch);
    from_halves(yaw, pitch)
}

/// How far a view with these angles looks right, up and forward.
#[inline(always)]
pub(crate) fn direction(yaw: Angle, pitch: Angle) -> (f32, f32, f32) {
    let [yaw, pitch] = both_halves(yaw, pitch);
    let ((right, forward), (up, level)) = (doubled(yaw), doubled(pitch));
    (right * level, up, forward * level)
}

#[inline(always)]
fn doubled((sin, cos): (f32, f32)) -> (f32, f32) {
    (2.0 * sin * cos, (cos - sin) * (cos + sin))
}

/// The level rotation that looks along a direction, unless that has no heading.
#[inline]
pub(crate) fn look_along(right: f32, up: f32, forward: f32) -> Option<Quat> {
    // Written so that a NaN goes on into the rotation, where the rig finds it.
    if sqrt(right * right + forward * forward) <= least_level(up) {
        return None;
    }
    Some(look_along_heading(right, up, forward))
}

/// The same for a direction that has one.
#[inline(always)]
pub(crate) fn look_along_heading(right: f32, up: f32, forward: f32) -> Quat {
    let level_squared = right * right + forward * forward;
    let level = sqrt(level_squared);
    let length = sqrt(level_squared + up * up);
    // tan(a / 2) is sin / (1 + cos), and also (1 − cos) / sin: take the one that does not cancel.
    let (near, far) = (right, level + forward.abs());
    let yaw = if forward >= 0.0 {
        (near, far)
    } else {
        (far, near)
    };
    let rise = length + level;
    // The squared lengths of the two pairs are 2·level·far and 2·length·rise.
    let scale = 0.5 / (sqrt(level * far) * sqrt(length * rise));
    from_halves(yaw, (up * scale, rise * scale))
}

/// The turn about up that is left when a rotation's tilt is taken out.
#[inline]
pub(crate) fn heading(rotation: Quat) -> Angle {
    let rotation = short_way(rotation);
    Angle::atan2(-rotation.y, rotation.w.abs()) * 2.0
}
