//! The values that fields start from when the declaration gives none.

use super::List;
use crate::{Angle, Seconds};
use glam::{Quat, Vec2, Vec3};

/// A const default: what a `#[state]` field, or a parameter with no `default`, starts as.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no value to start from",
    note = "give one, as in `#[param(default = ..)]` or `#[state(default = ..)]`, or implement `Fresh`"
)]
pub trait Fresh {
    /// Zero, false, none or empty.
    const FRESH: Self;
}

macro_rules! fresh {
    ($($($kind:ty),+ => $value:expr;)*) => {$($(
        impl Fresh for $kind {
            const FRESH: Self = $value;
        }
    )+)*};
}

fresh! {
    bool => false;
    f32, f64 => 0.0;
    u8, u16, u32, u64, usize, i8, i16, i32, i64, isize => 0;
    Seconds, Angle, Vec2, Vec3 => Self::ZERO;
    Quat => Self::IDENTITY;
}

impl<T> Fresh for Option<T> {
    const FRESH: Self = None;
}

impl<T: Fresh, const N: usize> Fresh for [T; N] {
    const FRESH: Self = [T::FRESH; N];
}

/// What a `required` parameter holds until it is given: a value that the checks can recognise.
#[diagnostic::on_unimplemented(
    message = "a parameter of type `{Self}` cannot be `required`",
    note = "only numbers, times, angles, vectors and lists can; give this one a `default`"
)]
pub trait Unset {
    /// NaN, or an empty list.
    const UNSET: Self;
}

impl Unset for f32 {
    const UNSET: Self = Self::NAN;
}

impl Unset for Seconds {
    const UNSET: Self = Self::new(f32::NAN);
}

impl Unset for Angle {
    const UNSET: Self = Self::radians(f32::NAN);
}

impl<T: Unset, const N: usize> Unset for [T; N] {
    const UNSET: Self = [T::UNSET; N];
}

impl<T: Fresh + Copy, const N: usize> Unset for List<T, N> {
    const UNSET: Self = Self::FRESH;
}
