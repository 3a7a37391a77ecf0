//! Turns that effects share. One about a single axis costs a third of a general one.

use camera_rig::stage::math::about;
use camera_rig::stage::{Context, Pose, Quat, Vec3};
use camera_rig::{Angle, Axes, Issue};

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

/// Puts the crosshair of a perspective pose back on what it was on before an effect turned it.
#[inline(always)]
pub(super) fn keep_aim(pose: &mut Pose, steady: Pose, cx: &mut impl Context) {
    if !cx.axes().is_2d() && pose.lens.fov().is_some() {
        if !cx.has_surroundings() {
            cx.report(Issue::NoSurroundings);
        }
        *pose = turned_back(*pose, steady, steady.crosshair(cx), cx.axes());
    }
}

/// Puts the crosshair of a shaken pose back, and moves it so that the pivot shakes as it would have.
/// The poses are copies, so that a rig's own can stay in registers.
#[inline(never)]
fn turned_back(mut shaken: Pose, steady: Pose, aimed_at: Vec3, axes: Axes) -> Pose {
    let depth = (steady.pivot - steady.position).dot(steady.forward(axes));
    shaken.position += (shaken.forward(axes) - steady.forward(axes)) * depth.max(0.0);
    shaken.turn_to(aimed_at, axes);
    shaken
}
