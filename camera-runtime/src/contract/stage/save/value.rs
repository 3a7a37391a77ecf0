//! The types that a stage can save.

use super::store::Datum;
use crate::{Angle, Seconds};
use glam::{Vec2, Vec3};

/// What a stage can save: `bool`, `i32`, `u32`, `i64`, `u64`, `usize`, `f32`, `[f32; N]`,
/// [`Angle`], [`Seconds`], [`Vec2`] and [`Vec3`]. An `Option` of one is left out if it is `None`.
pub trait SaveValue: Stored {}

impl<T: Stored> SaveValue for T {}

pub trait Stored: Sized {
    fn with_datum(self, then: impl FnOnce(Datum<'_>));
    fn from_datum(datum: Datum<'_>) -> Option<Self>;
}

impl Stored for bool {
    fn with_datum(self, then: impl FnOnce(Datum<'_>)) {
        then(Datum::Flag(self));
    }

    fn from_datum(datum: Datum<'_>) -> Option<Self> {
        let Datum::Flag(flag) = datum else {
            return None;
        };
        Some(flag)
    }
}

impl<const N: usize> Stored for [f32; N] {
    fn with_datum(self, then: impl FnOnce(Datum<'_>)) {
        then(Datum::Numbers(&self));
    }

    fn from_datum(datum: Datum<'_>) -> Option<Self> {
        match datum {
            Datum::Numbers(numbers) => numbers.try_into().ok(),
            _ => None,
        }
    }
}

impl<T: Stored> Stored for Option<T> {
    fn with_datum(self, then: impl FnOnce(Datum<'_>)) {
        if let Some(value) = self {
            value.with_datum(then);
        }
    }

    fn from_datum(datum: Datum<'_>) -> Option<Self> {
        T::from_datum(datum).map(Some)
    }
}

// Some formats have no `u64`, so a large one is stored as the negative number with its bits.
macro_rules! whole_numbers {
    ($($Type:ty as $Wide:ty),+) => {$(
        impl Stored for $Type {
            fn with_datum(self, then: impl FnOnce(Datum<'_>)) {
                then(Datum::Whole(self as i64));
            }

            fn from_datum(datum: Datum<'_>) -> Option<Self> {
                match datum {
                    Datum::Whole(whole) => (whole as $Wide).try_into().ok(),
                    _ => None,
                }
            }
        }
    )+};
}

whole_numbers!(i32 as i64, u32 as u64, i64 as i64, u64 as u64, usize as u64);

macro_rules! as_arrays {
    ($($Type:ty: $to:expr, $from:expr;)+) => {$(
        impl Stored for $Type {
            fn with_datum(self, then: impl FnOnce(Datum<'_>)) {
                $to(self).with_datum(then);
            }

            fn from_datum(datum: Datum<'_>) -> Option<Self> {
                Stored::from_datum(datum).map($from)
            }
        }
    )+};
}

as_arrays! {
    f32: |number| [number], |[number]: [f32; 1]| number;
    Angle: Angle::as_radians, Angle::radians;
    Seconds: Seconds::as_secs, Seconds::new;
    Vec2: <[f32; 2]>::from, Vec2::from_array;
    Vec3: <[f32; 3]>::from, Vec3::from_array;
}
