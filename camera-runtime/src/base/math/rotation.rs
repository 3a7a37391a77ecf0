//! Rotations through `libm`. glam's own versions may use the platform's maths.

use super::sine::half_sin_cos;
use crate::Angle;
use glam::{Quat, Vec3, Vec3A};

/// `rotation * vector`, but one that is NaN gives NaN, also where `glam-assert` would panic.
#[inline]
pub fn rotate(rotation: Quat, vector: Vec3) -> Vec3 {
    let (axis, w) = (Vec3A::from_vec4(rotation.into()), Vec3A::splat(rotation.w));
    let vector = Vec3A::from(vector);
    let twice = axis.cross(vector + vector);
    (vector + twice * w + axis.cross(twice)).into()
}

/// `rotation.normalize()`, but one of no length gives NaN, also where `glam-assert` would panic.
#[inline]
pub fn normalize(rotation: Quat) -> Quat {
    rotation / rotation.length()
}

/// The rotation by `angle` about a unit `axis`.
#[inline]
pub fn about(axis: Vec3, angle: Angle) -> Quat {
    let (sin, cos) = half_sin_cos(angle);
    let axis = axis * sin;
    Quat::from_xyzw(axis.x, axis.y, axis.z, cos)
}

/// Of the two quaternions of a rotation, the one that turns by at most half a turn.
#[inline]
pub(super) fn short_way(q: Quat) -> Quat {
    if q.w < 0.0 { -q } else { q }
}

/// A rotation's axis times its angle in radians, going the short way.
#[inline]
pub fn to_rotation_vector(rotation: Quat) -> Vec3 {
    let rotation = short_way(rotation);
    let squared = rotation.xyz().length_squared();
    if squared < 0.002 {
        // The series of asin(s) / s, for the small steps of one frame.
        return rotation.xyz() * (2.0 + squared * (1.0 / 3.0 + squared * 0.15));
    }
    let sin = super::sqrt(squared);
    rotation.xyz() * (2.0 * Angle::atan2(sin, rotation.w).as_radians() / sin)
}

/// The inverse of [`to_rotation_vector`].
#[inline]
pub fn from_rotation_vector(vector: Vec3) -> Quat {
    let angle = vector.length();
    if angle < 1e-4 {
        return Quat::from_xyzw(0.5 * vector.x, 0.5 * vector.y, 0.5 * vector.z, 1.0);
    }
    about(vector / angle, Angle::radians(angle))
}

/// The rotation a share `t` of the short way from `from` to `to`, at a steady rate.
pub fn slerp(from: Quat, to: Quat, t: f32) -> Quat {
    from_rotation_vector(to_rotation_vector(to * from.conjugate()) * t) * from
}

/// The least turn from one unit vector to another, as a rotation vector. Between opposite ones it is
/// about any axis.
pub fn turn_between(from: Vec3, to: Vec3) -> Vec3 {
    let across = from.cross(to);
    let axis = across
        .try_normalize()
        .unwrap_or_else(|| from.any_orthonormal_vector());
    axis * Angle::atan2(across.length(), from.dot(to)).as_radians()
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
