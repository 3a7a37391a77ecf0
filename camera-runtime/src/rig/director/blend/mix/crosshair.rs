//! Keeps the crosshair of a mix on what both cameras aim at.

use crate::Axes;
use crate::base::math::{ramp, smoothstep, sqrt};
use crate::stage::Pose;
use glam::Vec3;

/// Turns a mix to the point between those that its two cameras aim at, `distance` from their pivots.
#[inline(never)]
pub(crate) fn keep_aim(pose: &mut Pose, ends: [&Pose; 2], t: f32, distance: f32, axes: Axes) {
    let [from, to] = ends.map(|end| aimed_at(end, distance, axes));
    // A camera that could not turn so far aims at something else, and the point between may be anywhere.
    let hold = 1.0 - smoothstep(ramp(0.25, 0.75, from.distance(to) / distance));
    let sight = from.lerp(to, t) - pose.position;
    let unheld = pose.forward(axes) * sight.length();
    let hold = hold * pose.yaw_authority(axes);
    if hold > 0.0 {
        pose.turn_to(pose.position + unheld.lerp(sight, hold), axes);
    }
}

/// The point in the middle of a view that is `distance` beyond its pivot.
fn aimed_at(pose: &Pose, distance: f32, axes: Axes) -> Vec3 {
    let forward = pose.forward(axes);
    let arm = pose.position - pose.pivot;
    let aside = arm - forward * arm.dot(forward);
    pose.pivot + aside + forward * sqrt((distance * distance - aside.length_squared()).max(0.0))
}
