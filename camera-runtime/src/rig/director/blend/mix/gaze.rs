//! Keeps in view what two cameras both look at.
//!
//! On a straight path the bearing of a subject does not change at a steady rate, so a steady turn
//! would lose it. This adds the difference. It fades out smoothly wherever the two are not looking
//! at one point, or the path passes over that point.

use crate::base::math::{Attitude, ramp, smoothstep, sqrt};
use crate::stage::Pose;
use crate::{Angle, Axes};

/// 1 up to `from`, and 0 from `to` on.
fn until(from: f32, to: f32, value: f32) -> f32 {
    1.0 - smoothstep(ramp(from, to, value))
}

fn until_opposite(turn: Angle) -> f32 {
    until(150.5, 178.0, turn.abs().as_degrees())
}

pub(super) fn hold_subject(
    attitude: &mut Attitude,
    [a, b]: [&Pose; 2],
    between: &Pose,
    t: f32,
    turn: Angle,
    axes: Axes,
) {
    let sight = |pose: &Pose| pose.subject - pose.position;
    let (length_a, length_b) = (sight(a).length(), sight(b).length());
    let nearer = length_a.min(length_b);
    if nearer <= 0.0 {
        return;
    }
    // Whole within 18° of the middle of the picture, and gone at 37°.
    let centered = |pose: &Pose, length: f32| {
        until(
            0.05,
            0.2,
            1.0 - sight(pose).dot(pose.forward(axes)) / length,
        )
    };
    let mut hold = until_opposite(turn)
        * until(0.25, 0.75, a.subject.distance(b.subject) / nearer)
        * smoothstep(nearer / (0.002 * length_a.max(length_b)))
        * centered(a, length_a)
        * centered(b, length_b);
    if hold <= 0.0 {
        return;
    }
    let angles = |pose: &Pose| {
        let (right, up, forward) = axes.split(sight(pose));
        let level = sqrt(right * right + forward * forward);
        (Angle::atan2(right, forward), Angle::atan2(up, level))
    };
    let [(yaw_a, pitch_a), (yaw_b, pitch_b), (yaw, pitch)] = [a, b, between].map(angles);
    let swing = (yaw_b - yaw_a).wrapped();
    let yaw_error = (yaw - yaw_a - swing * t).wrapped();
    let steepest = pitch_a.abs().as_degrees().max(pitch_b.abs().as_degrees());
    hold *= until_opposite(swing)
        * until_opposite(yaw_error)
        * until(75.5, 88.0, steepest)
        * until(87.0, 89.9, pitch.abs().as_degrees());
    attitude.heading += yaw_error * hold;
    attitude.tilt.x += (pitch - pitch_a - (pitch_b - pitch_a) * t).as_radians() * hold;
}
