//! Directions that bodies share, each with what it means in the 2D axes.

use camera_rig::stage::math::rotate;
use camera_rig::stage::{Context, Quat, TargetState, Vec3};
use camera_rig::{Angle, Axes, Lens};

/// The unit vector that a view with these angles looks along. In 2D that is always forward.
#[inline(always)]
pub(super) fn view_direction(yaw: Angle, pitch: Angle, axes: Axes) -> Vec3 {
    if axes.is_2d() {
        return axes.forward();
    }
    axes.direction(yaw, pitch)
}

/// The rotation of a view with these angles. In 2D the view does not turn.
#[inline]
pub(super) fn view_rotation(yaw: Angle, pitch: Angle, axes: Axes) -> Quat {
    if axes.is_2d() {
        return Quat::IDENTITY;
    }
    axes.rotation(yaw, pitch, Angle::ZERO)
}

/// Which way a direction points in the plane of play, or `otherwise` if it points no way.
/// A bearing runs clockwise: from forward in 3D, and from the right of the screen in 2D.
pub(super) fn bearing(direction: Vec3, otherwise: Angle, axes: Axes) -> Angle {
    let (right, up, _) = axes.split(direction);
    let level = if axes.is_2d() {
        axes.compose(-up, 0.0, right)
    } else {
        direction
    };
    axes.direction_angles(level, otherwise).0
}

/// The bearing that a target faces, if it has a rotation.
pub(super) fn facing(target: &TargetState, axes: Axes) -> Option<Angle> {
    let rotation = target.rotation()?;
    Some(if axes.is_2d() {
        bearing(rotate(rotation, axes.right()), Angle::ZERO, axes)
    } else {
        axes.heading(rotation)
    })
}

/// The turn in the plane of play from bearing 0 to `bearing`.
pub(super) fn turn_to(bearing: Angle, axes: Axes) -> Quat {
    if axes.is_2d() {
        axes.rotation(Angle::ZERO, Angle::ZERO, bearing)
    } else {
        axes.rotation(bearing, Angle::ZERO, Angle::ZERO)
    }
}

/// A field of view that a body sets in place of its camera's, as the player gets it.
pub(super) fn adapted_fov(fov: Angle, cx: &impl Context) -> Angle {
    cx.adapted(Lens::perspective(fov)).fov().unwrap_or(fov)
}
