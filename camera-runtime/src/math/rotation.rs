//! Rotations through `libm`. glam's own versions may use the platform's maths.

use crate::Angle;
use glam::{Quat, Vec3};

/// The rotation by `angle` about a unit `axis`.
#[inline]
#[must_use]
pub fn about(axis: Vec3, angle: Angle) -> Quat {
    let (sin, cos) = (angle * 0.5).sin_cos();
    let axis = axis * sin;
    Quat::from_xyzw(axis.x, axis.y, axis.z, cos)
}

/// A rotation's axis times its angle in radians, going the short way.
#[inline]
#[must_use]
pub fn to_rotation_vector(rotation: Quat) -> Vec3 {
    let rotation = if rotation.w < 0.0 {
        -rotation
    } else {
        rotation
    };
    let sin = rotation.xyz().length();
    if sin < 1e-4 {
        return rotation.xyz() * 2.0;
    }
    rotation.xyz() * (2.0 * Angle::atan2(sin, rotation.w).as_radians() / sin)
}

/// The inverse of [`to_rotation_vector`].
#[inline]
#[must_use]
pub fn from_rotation_vector(vector: Vec3) -> Quat {
    let angle = vector.length();
    if angle < 1e-4 {
        return Quat::from_xyzw(0.5 * vector.x, 0.5 * vector.y, 0.5 * vector.z, 1.0);
    }
    about(vector / angle, Angle::radians(angle))
}

/// The rotation a share `t` of the short way from `from` to `to`, at a steady rate.
#[must_use]
pub fn slerp(from: Quat, to: Quat, t: f32) -> Quat {
    from_rotation_vector(to_rotation_vector(to * from.conjugate()) * t) * from
}

/// The same rotation at unit length, if it has a length that is finite and not 0.
#[inline]
pub(crate) fn unit(rotation: Quat) -> Option<Quat> {
    let squared = rotation.length_squared();
    if (squared - 1.0).abs() < 1e-6 {
        Some(rotation)
    } else if squared > 1e-12 && squared.is_finite() {
        Some(rotation / super::sqrt(squared))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slerp_goes_the_short_way_at_a_steady_rate() {
        let turned = |degrees| about(Vec3::Y, Angle::degrees(degrees));
        let found = slerp(turned(160.0), turned(-120.0), 0.125);
        assert!(found.abs_diff_eq(turned(170.0), 1e-6), "{found}");
    }
}
