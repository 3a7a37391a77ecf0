//! The values of `required` parameters that have not been given.

use super::{Fresh, List};
use crate::{Angle, Seconds};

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
