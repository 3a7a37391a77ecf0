//! The values that fields start from when the declaration gives none.

use crate::{Angle, Lens, Seconds};
use glam::{Quat, Vec2, Vec3, Vec4};

/// A const default: what a `#[state]` field, or a parameter with no `default`, starts as.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no value to start from",
    note = "give one, as in `#[param(default = ..)]` or `#[state(default = ..)]`, or derive `Fresh`"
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
    Seconds, Angle, Vec2, Vec3, Vec4 => Self::ZERO;
    Lens => Self::DEFAULT;
    &str => "";
    Quat => Self::IDENTITY;
}

impl<T> Fresh for &[T] {
    const FRESH: Self = &[];
}

impl<T> Fresh for Option<T> {
    const FRESH: Self = None;
}

impl<T: Fresh, const N: usize> Fresh for [T; N] {
    const FRESH: Self = [T::FRESH; N];
}
