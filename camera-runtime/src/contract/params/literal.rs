//! What the value syntax expands to, where the type of the field decides what a literal means.

#![expect(missing_docs, reason = "this is no public API")]

use super::{Fresh, List};
use crate::contract::check::{Message, Verdict, check, contains};
use crate::{Bezier, Blend, Easing, Seconds, ViewKind, Views};
use core::marker::PhantomData;
use core::mem::ManuallyDrop;

/// A type that a whole number such as `5` can be written for.
#[diagnostic::on_unimplemented(
    message = "expected `{Self}`, found a bare number",
    label = "this needs a unit, or is not a number at all",
    note = "a time (`Seconds`) is written `{VALUE}ms` or `{VALUE}s`, and an `Angle` `{VALUE}deg` or `{VALUE}rad`",
    note = "a vector is written `(x, y, z)`"
)]
pub trait FromInt<const VALUE: i128> {
    const NUMBER: Self;
    /// The type's name and its limits, if the number is outside them.
    const MISFIT: Option<(&'static str, i128, i128)> = None;
}

/// A type that a number such as `0.5` can be written for.
#[diagnostic::on_unimplemented(
    message = "expected `{Self}`, found a bare number with a fraction",
    label = "this needs a unit, or is not a number at all",
    note = "a time (`Seconds`) is written `500ms` or `0.5s`, and an `Angle` `60deg` or `1.2rad`",
    note = "a vector is written `(x, y, z)`"
)]
pub trait FromFloat<const BITS: u64> {
    const NUMBER: Self;
}

macro_rules! numbers {
    (floats: $($float:ty),*; ints: $($int:ty),*) => {
        $(
            #[diagnostic::do_not_recommend]
            impl<const VALUE: i128> FromInt<VALUE> for $float {
                const NUMBER: Self = VALUE as Self;
            }

            #[diagnostic::do_not_recommend]
            impl<const BITS: u64> FromFloat<BITS> for $float {
                const NUMBER: Self = f64::from_bits(BITS) as Self;
            }
        )*
        $(
            #[diagnostic::do_not_recommend]
            impl<const VALUE: i128> FromInt<VALUE> for $int {
                const NUMBER: Self = VALUE as Self;
                const MISFIT: Option<(&'static str, i128, i128)> = {
                    let (min, max) = (Self::MIN as i128, Self::MAX as i128);
                    if VALUE < min || VALUE > max { Some((stringify!($int), min, max)) } else { None }
                };
            }
        )*
    };
}

numbers!(floats: f32, f64; ints: u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

#[diagnostic::do_not_recommend]
impl<T: FromInt<VALUE>, const VALUE: i128> FromInt<VALUE> for Option<T> {
    const NUMBER: Self = Some(T::NUMBER);
    const MISFIT: Option<(&'static str, i128, i128)> = T::MISFIT;
}

#[diagnostic::do_not_recommend]
impl<T: FromFloat<BITS>, const BITS: u64> FromFloat<BITS> for Option<T> {
    const NUMBER: Self = Some(T::NUMBER);
}

/// `5`, as the type that is expected.
///
/// # Panics
/// If it does not fit, which in a const is a compile error at the number.
#[track_caller]
pub const fn int<T: FromInt<VALUE>, const VALUE: i128>() -> T {
    if let Some((name, min, max)) = T::MISFIT {
        check(&misfit(VALUE, name, min, max));
    }
    T::NUMBER
}

/// The verdict on a whole number that is outside the limits of its type.
const fn misfit(value: i128, type_name: &str, min: i128, max: i128) -> Verdict {
    let message = Message::of(&[]).integer(value);
    let message = message.and(&[" does not fit this `", type_name, "`, which is from "]);
    Some(message.integer(min).and(&[" to "]).integer(max))
}

/// `0.5`, as the type that is expected.
pub const fn float<T: FromFloat<BITS>, const BITS: u64>() -> T {
    T::NUMBER
}

/// A float as a const parameter can hold it.
pub const fn bits(value: f64) -> u64 {
    value.to_bits()
}

/// An enum whose variants can be written with no path. A const parameter cannot be a text, so `NAME`
/// is the hash of one.
#[diagnostic::on_unimplemented(
    message = "expected `{Self}`, found a bare name",
    label = "this is read as a variant of an enum that derives `Params`",
    note = "a struct is written `Name {{}}`, and any other value of such a name `{{ Name }}`"
)]
pub trait FromName<const NAME: u64> {
    /// The enum's name, and those of its variants that hold nothing.
    const NAMES: (&'static str, &'static [&'static str]);
    /// The variant of that name, or else any.
    const VARIANT: Self;
}

#[diagnostic::do_not_recommend]
impl<T: FromName<NAME>, const NAME: u64> FromName<NAME> for Option<T> {
    const NAMES: (&'static str, &'static [&'static str]) = T::NAMES;
    const VARIANT: Self = Some(T::VARIANT);
}

/// `Linear`, as a variant of the enum that is expected.
///
/// # Panics
/// If it has none of that name, which in a const is a compile error at the name.
#[track_caller]
pub const fn named<T: FromName<NAME>, const NAME: u64>(name: &str) -> T {
    let (of, variants) = T::NAMES;
    if !contains(variants, name) {
        let message = Message::fill("`{}` has no plain variant `{}`; write one of ", &[of, name]);
        check(&Some(message.names(variants)));
    }
    T::VARIANT
}

/// A value on its way into a field. A const fn cannot call `Into`, so each pair of types that fit has an
/// inherent method.
#[derive(Debug)]
pub struct Put<Place, Written>(ManuallyDrop<Place>, ManuallyDrop<Written>);

/// The [`Put`] for a reference to a field. If the field is misspelt, `Place` is then an error too, and
/// rustc says no more.
pub const fn put<Place, Written>(field: Place, value: Written) -> Put<Place, Written> {
    Put(ManuallyDrop::new(field), ManuallyDrop::new(value))
}

impl<'a, T> Put<&'a T, T> {
    pub const fn value(self) -> T {
        ManuallyDrop::into_inner(self.1)
    }

    /// What the field holds once the value is in it.
    pub const fn held(self) -> &'a T {
        ManuallyDrop::into_inner(self.0)
    }
}

#[expect(clippy::missing_panics_doc, reason = "it cannot panic")]
impl<'a, T> Put<&'a Option<T>, T> {
    pub const fn value(self) -> Option<T> {
        Some(ManuallyDrop::into_inner(self.1))
    }

    pub const fn held(self) -> &'a T {
        ManuallyDrop::into_inner(self.0)
            .as_ref()
            .expect("the value is in it")
    }
}

impl<'a> Put<&'a Easing, Bezier> {
    pub const fn value(self) -> Easing {
        Easing::Bezier(ManuallyDrop::into_inner(self.1))
    }

    pub const fn held(self) -> &'a Bezier {
        match ManuallyDrop::into_inner(self.0) {
            Easing::Bezier(bezier) => bezier,
            _ => unreachable!(),
        }
    }
}

/// A vector that two numbers are enough for.
#[diagnostic::on_unimplemented(
    message = "two numbers are not enough for this vector",
    label = "write `(x, y, z)`",
    note = "`(x, y)` is a position only in a rig with 2D axes, such as `axes: Axes::XY_Y_UP`"
)]
pub trait Pair<const IN_2D: bool> {}

#[diagnostic::do_not_recommend]
impl<const IN_2D: bool> Pair<IN_2D> for [f32; 2] {}

// With one impl alone rustc would infer the size from it, and report only that the types differ.
#[diagnostic::do_not_recommend]
impl Pair<false> for [f32; usize::MAX] {}

#[diagnostic::do_not_recommend]
impl Pair<true> for [f32; 3] {}

/// Carries `IN_2D` for [`pair`](Self::pair), since Rust 1.88 cannot infer one const argument of two.
#[derive(Debug)]
pub struct TwoNumbers<const IN_2D: bool>;

impl<const IN_2D: bool> TwoNumbers<IN_2D> {
    /// `(x, y)`, as the vector that is expected.
    pub const fn pair<const N: usize>(x: f32, y: f32) -> [f32; N]
    where
        [f32; N]: Pair<IN_2D>,
    {
        let mut vector = [0.0; N];
        (vector[0], vector[1]) = (x, y);
        vector
    }
}

/// What stands after the colon in the blend table: a blend, or just its time.
#[derive(Debug)]
pub struct BlendValue<T>(pub T);

impl BlendValue<Blend> {
    pub const fn blend(self) -> Blend {
        self.0
    }
}

impl BlendValue<Seconds> {
    pub const fn blend(self) -> Blend {
        Blend::over(self.0)
    }
}

/// Picks what `[a, b]` makes from a reference to the field that it is for, as [`Put`] does.
#[derive(Debug)]
pub struct Like<Place>(PhantomData<Place>);

/// The [`Like`] for a field.
pub const fn like<Place: Copy>(_: Place) -> Like<Place> {
    Like::IT
}

impl<Place> Like<Place> {
    pub const IT: Self = Self(PhantomData);
}

impl<T, const N: usize> Like<&[T; N]> {
    pub const fn list(self, values: [T; N]) -> [T; N] {
        values
    }
}

impl<T: Fresh + Copy, const N: usize> Like<&List<T, N>> {
    /// A list. One that is too long remembers its length, for the checks to report.
    pub const fn list<const WRITTEN: usize>(self, values: [T; WRITTEN]) -> List<T, N> {
        List::written(&values)
    }
}

impl<T, const N: usize> Like<&Option<[T; N]>> {
    pub const fn list(self, values: [T; N]) -> Option<[T; N]> {
        Some(values)
    }
}

impl<T: Fresh + Copy, const N: usize> Like<&Option<List<T, N>>> {
    pub const fn list<const WRITTEN: usize>(self, values: [T; WRITTEN]) -> Option<List<T, N>> {
        Some(List::written(&values))
    }
}

impl Like<&Views> {
    pub const fn list<const WRITTEN: usize>(self, kinds: [ViewKind; WRITTEN]) -> Views {
        Views::of(&kinds)
    }
}

/// Holds plain Rust, so that a syntax error in it stays there.
#[doc(hidden)]
#[macro_export]
macro_rules! __rust {
    ({ $expression:expr }) => { $expression };
    ($($rust:tt)*) => { $($rust)* };
}
