//! Noise put on a pose.

use super::flatness::swing;
use crate::stage::Pose;
use crate::{Angle, Axes};

/// Turns by up to `angles` (yaw, pitch, roll) and moves by up to `offset` on each of the camera's
/// axes. `noise` gives a channel's share of that.
#[inline(always)]
pub(super) fn wobble(
    pose: &mut Pose,
    angles: [Angle; 3],
    offset: f32,
    flat: f32,
    axes: Axes,
    noise: impl Fn(u32) -> f32,
) {
    if offset != 0.0 {
        let forward = if axes.is_2d() { 0.0 } else { noise(5) };
        pose.position += pose.rotation * axes.compose(noise(3), noise(4), forward) * offset;
    }
    let [yaw, pitch, roll] = angles;
    let angles = [yaw * noise(0), pitch * noise(1), roll * noise(2)];
    swing(pose, angles, flat, axes);
}
