//! Rotations about one axis, which cost a third of a general one.

use camera_rig::stage::math::about;
use camera_rig::stage::{Pose, Quat, Vec3};
use camera_rig::{Angle, Axes};

// A rotation about a × b takes a toward b, whichever hand the axes are.

#[inline]
pub(super) fn yaw_axis(axes: Axes) -> Vec3 {
    axes.forward().cross(axes.right())
}

#[inline]
pub(super) fn yawed(angle: Angle, axes: Axes) -> Quat {
    about(yaw_axis(axes), angle)
}

#[inline]
pub(super) fn pitched(angle: Angle, axes: Axes) -> Quat {
    about(axes.forward().cross(axes.up()), angle)
}

#[inline]
pub(super) fn rolled(angle: Angle, axes: Axes) -> Quat {
    about(axes.up().cross(axes.right()), angle)
}

/// Pitches the view down, unless its direction is fixed.
#[inline]
pub(super) fn nod(pose: &mut Pose, angle: Angle, axes: Axes) {
    if !axes.is_2d() {
        pose.rotation *= pitched(-angle, axes);
    }
}
