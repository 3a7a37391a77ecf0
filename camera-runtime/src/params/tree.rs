//! Parameters as a tree of plain values, for tools that know no stage. No frame uses it.

use super::{Fresh, List, ParamInfo};
use crate::{Angle, Seconds};

/// The value of one parameter, or of one element of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ParamValue {
    /// A switch.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// A distance, a factor or another plain number.
    Number(f32),
    /// A time.
    Time(Seconds),
    /// An angle.
    Angle(Angle),
    /// The name of a variant of an enum.
    Choice(&'static str),
}

/// What a parameter is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Node {
    /// A single value.
    Value(ParamValue),
    /// An enum without fields: its name, its variants and the index of the present one.
    Enum(&'static str, &'static [&'static str], usize),
    /// A struct: its name, and one part for each parameter.
    Struct(&'static str, &'static [ParamInfo]),
    /// An array of this many parts.
    Array(usize),
    /// A list of this many parts.
    List(usize),
    /// An option, with one part if it is present.
    Optional(bool),
    /// Something that tools leave alone.
    Opaque,
}

/// A type that a parameter can have.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a parameter",
    note = "parameters are numbers, `bool`, `Seconds`, `Angle`, types that derive `Params`, and arrays, lists and options of those; a vector is `[f32; 3]`",
    note = "mark the field `#[state]` if it is not a parameter, or `#[param(opaque)]` to hide it from tools"
)]
pub trait Param: core::fmt::Debug {
    /// What it is made of.
    fn node(&self) -> Node;

    /// Sets a single value, and returns false if that is of the wrong kind. An option takes a
    /// `Bool`, which says whether it is present.
    fn set_value(&mut self, _value: ParamValue) -> bool {
        false
    }

    /// One of its parts. A field that is marked `opaque` gives `None`.
    fn part(&self, _index: usize) -> Option<&dyn Param> {
        None
    }

    /// One of its parts, to change.
    fn part_mut(&mut self, _index: usize) -> Option<&mut dyn Param> {
        None
    }

    /// How its parts contradict each other, if they do.
    fn contradiction(&self) -> Option<&'static str> {
        None
    }
}

macro_rules! single_values {
    ($($variant:ident: $($kind:ty),+;)*) => {$($(
        impl Param for $kind {
            fn node(&self) -> Node {
                let value = (*self).try_into().ok().map(ParamValue::$variant);
                value.map_or(Node::Opaque, Node::Value)
            }

            fn set_value(&mut self, value: ParamValue) -> bool {
                let ParamValue::$variant(value) = value else {
                    return false;
                };
                <$kind>::try_from(value).map(|value| *self = value).is_ok()
            }
        }
    )+)*};
}

single_values! {
    Bool: bool;
    Int: u8, u16, u32, u64, usize, i8, i16, i32, i64, isize;
    Number: f32;
    Time: Seconds;
    Angle: Angle;
}

macro_rules! slice_parts {
    ($slice:ident, $slice_mut:ident) => {
        fn part(&self, index: usize) -> Option<&dyn Param> {
            Some(self.$slice().get(index)?)
        }

        fn part_mut(&mut self, index: usize) -> Option<&mut dyn Param> {
            Some(self.$slice_mut().get_mut(index)?)
        }
    };
}

impl<T: Param, const N: usize> Param for [T; N] {
    fn node(&self) -> Node {
        Node::Array(N)
    }

    slice_parts!(as_slice, as_mut_slice);
}

impl<T: Param, const N: usize> Param for List<T, N> {
    fn node(&self) -> Node {
        Node::List(self.len())
    }

    slice_parts!(as_slice, as_mut);
}

impl<T: Param + Fresh> Param for Option<T> {
    fn node(&self) -> Node {
        Node::Optional(self.is_some())
    }

    fn set_value(&mut self, value: ParamValue) -> bool {
        let ParamValue::Bool(present) = value else {
            return false;
        };
        *self = present.then(|| self.take().unwrap_or(T::FRESH));
        true
    }

    slice_parts!(as_slice, as_mut_slice);
}
