//! The curved paths of blends.

use super::Winding;
use crate::base::Fresh;
use crate::base::math::{lerp, ramp, smoothstep, sqrt};
use crate::stage::Pose;
use crate::{Angle, Axes, BlendShape};
use glam::Vec3;

/// The step from a camera to its pivot.
struct PivotOffset {
    bearing: Angle,
    level: f32,
    height: f32,
}

impl PivotOffset {
    fn of(pose: &Pose, axes: Axes) -> Self {
        let (right, height, forward) = axes.split(pose.pivot - pose.position);
        Self {
            bearing: Angle::atan2(right, forward),
            level: sqrt(right * right + forward * forward),
            height,
        }
    }

    fn length(&self) -> f32 {
        sqrt(self.level * self.level + self.height * self.height)
    }
}

/// The position on a cylinder or a sphere around the pivot of the `straight` mix.
pub(super) fn around_pivots(
    ends: [&Pose; 2],
    straight: &Pose,
    t: f32,
    (shape, arc): (BlendShape, &mut Winding),
    axes: Axes,
    dt: f32,
) -> Vec3 {
    let [a, b] = ends.map(|pose| PivotOffset::of(pose, axes));
    // A camera at or right above its pivot has no bearing, so the path straightens near there.
    // That takes a few frames for an arm that shrinks to nothing, in a blend to first person.
    let least_level = (0.15 * a.length().max(b.length())).max(1e-6);
    let curve = smoothstep(ramp(0.05, 1.0, a.level.min(b.level) / least_level));
    if curve <= 0.0 {
        // Rounding must not choose the way round, for the view or for an arc that comes later.
        *arc = Winding::FRESH;
        return straight.position;
    }

    let bearing = a.bearing + arc.part(b.bearing - a.bearing, t, dt);
    let (level, height) = if shape == BlendShape::Spherical {
        let [from, to] = [&a, &b].map(|arm| Angle::atan2(arm.height, arm.level));
        let (sin, cos) = (from + (to - from) * t).sin_cos();
        let length = lerp(a.length(), b.length(), t);
        (length * cos, length * sin)
    } else {
        (lerp(a.level, b.level, t), lerp(a.height, b.height, t))
    };
    let (sin, cos) = bearing.sin_cos();
    let curved = straight.pivot - axes.compose(level * sin, height, level * cos);
    straight.position + (curved - straight.position) * curve
}
