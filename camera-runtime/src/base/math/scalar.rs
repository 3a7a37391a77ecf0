//! Small functions of numbers. None of them panics.

use glam::{Vec3, Vec4};

/// The largest coordinate that a rig accepts. Squares of it still fit an `f32`.
pub(crate) const FAR: f32 = 1e15;

/// Whether a vector is finite, and small enough to compute with.
#[inline(always)]
pub fn in_reach(Vec3 { x, y, z }: Vec3) -> bool {
    are_within(Vec4::from_array([x, y, z, z]), FAR)
}

/// Whether each of four numbers is nearer to 0 than `limit`. A NaN is not.
#[inline]
pub(crate) fn are_within(numbers: Vec4, limit: f32) -> bool {
    numbers.abs().cmplt(Vec4::splat(limit)).all()
}

/// Marks a branch as rare, so that saving registers for its calls is left to it.
#[cold]
#[inline]
pub(crate) const fn rarely() {}

/// Whether `value` is from `min` to `max`, which are above 0. Positive floats are ordered as their
/// bits are, so this takes one comparison.
#[inline(always)]
pub(crate) const fn is_between(value: f32, min: f32, max: f32) -> bool {
    value.to_bits().wrapping_sub(min.to_bits()) <= max.to_bits() - min.to_bits()
}

/// Unlike `==`, the compiler can tell that this holds for a value and its copy.
#[inline(always)]
pub(crate) fn same_bits<const N: usize>(a: [f32; N], b: [f32; N]) -> bool {
    let (mut index, mut different) = (0, 0);
    while index < N {
        different |= a[index].to_bits() ^ b[index].to_bits();
        index += 1;
    }
    different == 0
}

/// `value`, kept from `min` to `max`. Unlike [`f32::clamp`] it does not panic on bad limits.
#[inline(always)]
pub const fn clamp(value: f32, min: f32, max: f32) -> f32 {
    let value = if value > max { max } else { value };
    if value < min { min } else { value }
}

/// The number a share `t` of the way from `from` to `to`.
#[inline]
pub const fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// How far `value` is on the way from `from` to `to`, kept from 0 to 1. If those are equal, it
/// steps from 0 to 1 there.
#[inline]
pub const fn ramp(from: f32, to: f32, value: f32) -> f32 {
    if from == to {
        return if value < to { 0.0 } else { 1.0 };
    }
    clamp((value - from) / (to - from), 0.0, 1.0)
}

/// 3t² − 2t³, for `t` kept from 0 to 1.
#[inline]
pub const fn smoothstep(t: f32) -> f32 {
    let t = clamp(t, 0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// `value` while it is within `knee` of 0. Beyond that it bends smoothly, and stays within `most`.
#[inline]
pub const fn level_off(value: f32, knee: f32, most: f32) -> f32 {
    let (excess, room) = (value.abs() - knee, most - knee);
    if excess > 0.0 {
        (knee + room * (excess / (room + excess))).copysign(value)
    } else {
        value
    }
}

/// The square root, which `core` lacks.
#[inline(always)]
pub fn sqrt(value: f32) -> f32 {
    libm::sqrtf(value)
}
