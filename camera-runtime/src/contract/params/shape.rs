//! Lets a struct's generic argument follow from what is written, as `Track<40>` does from forty points.
//!
//! The macro knows no stage, so it offers each written list and struct in turn, as
//! `Shaped<Track, When<{ takes it }, Holding<40>, When<..>>>`. The derive says which is taken.

use crate::contract::check::contains;
use core::marker::PhantomData;

/// `T`, with the argument of the first of the `Offers` that it takes.
pub type Shaped<T, Offers> = <Offers as Offer<T>>::Type;

/// An offer of an `Argument`, and those to try next. The last is followed by `()`.
#[derive(Debug)]
pub struct When<const IS_TAKEN: bool, Argument, Next>(PhantomData<(Argument, Next)>);

/// A capacity, as an argument.
#[derive(Debug)]
pub struct Holding<const N: usize>;

/// A struct whose one generic argument is at its default. The derive implements it.
pub trait Reshape<Argument> {
    /// The struct with this argument.
    type With;
}

/// A list of offers.
pub trait Offer<T> {
    /// What they make of `T`.
    type Type;
}

impl<T> Offer<T> for () {
    type Type = T;
}

impl<T: Reshape<Argument>, Argument, Next> Offer<T> for When<true, Argument, Next> {
    type Type = T::With;
}

impl<T, Argument, Next: Offer<T>> Offer<T> for When<false, Argument, Next> {
    type Type = Next::Type;
}

/// The fields that decide a struct's generic argument.
#[derive(Debug)]
pub enum Shapers {
    /// The argument is their type.
    Typed(&'static [&'static str]),
    /// The argument is their capacity, which is this by default.
    Lists(&'static [&'static str], usize),
}

impl Shapers {
    /// Whether the type of a struct that is written for this field is the argument.
    pub const fn takes_type(&self, field: &str) -> bool {
        matches!(self, Self::Typed(fields) if contains(fields, field))
    }

    /// Whether the length of a list that is written for this field is the argument.
    pub const fn takes_length(&self, field: &str, len: usize) -> bool {
        matches!(self, Self::Lists(fields, usual) if len > *usual && contains(fields, field))
    }
}
