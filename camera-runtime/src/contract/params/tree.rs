//! Parameters as a tree of plain values, for tools that know no stage. No frame uses it.

use super::{Fresh, List, ParamInfo};
use crate::{Angle, Axes, Lens, Seconds};
use core::any::Any;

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
    /// An enum: its name, its variants, the index of the present one, and whether that holds a part.
    Enum(&'static str, &'static [&'static str], usize, bool),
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

impl Node {
    /// How many parts it has.
    pub const fn parts(self) -> usize {
        match self {
            Self::Struct(_, fields) => fields.len(),
            Self::Array(len) | Self::List(len) => len,
            Self::Optional(present) | Self::Enum(.., present) => present as usize,
            Self::Value(_) | Self::Opaque => 0,
        }
    }

    /// The parameters of a struct.
    pub const fn fields(self) -> &'static [ParamInfo] {
        match self {
            Self::Struct(_, fields) => fields,
            _ => &[],
        }
    }

    /// What [`Param::set_value`] would set.
    pub const fn value(self) -> Option<ParamValue> {
        match self {
            Self::Value(value) => Some(value),
            Self::Enum(_, variants, index, _) => Some(ParamValue::Choice(variants[index])),
            Self::Optional(present) => Some(ParamValue::Bool(present)),
            Self::List(len) => Some(ParamValue::Int(len as i64)),
            Self::Struct(..) | Self::Array(_) | Self::Opaque => None,
        }
    }
}

/// A type that a parameter can have.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a parameter",
    note = "parameters are numbers, `bool`, `Seconds`, `Angle`, types that derive `Params`, and arrays, lists and options of those; a vector is `[f32; 3]`",
    note = "mark the field `#[state]` if it is not a parameter, or `#[param(opaque)]` to hide it from tools"
)]
pub trait Param: core::fmt::Debug + Any {
    /// What it is made of.
    fn node(&self) -> Node;

    /// Sets a single value, and returns false if that is of the wrong kind. An option takes a
    /// `Bool`, which says whether it is present, and a list an `Int`, its length.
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

    /// Shows a struct's defaults in these axes to `then`.
    fn with_defaults(&self, _axes: Axes, _then: &mut dyn FnMut(&dyn Param)) {}

    /// Whether a field does nothing, because an option or a switch beside it is on.
    #[doc(hidden)]
    fn is_overridden(&self, index: usize) -> bool {
        let fields = self.node().fields();
        let name = fields.get(index).and_then(|it| it.overridden_by);
        let other = name.and_then(|name| self.part(fields.iter().position(|it| it.name == name)?));
        other.is_some_and(|it| it.node().value() == Some(true.into()))
    }

    /// Its type, with any generic arguments.
    fn type_name(&self) -> &'static str {
        core::any::type_name::<Self>()
    }

    /// Whether a rig that writes out its fields gets its type with no generic argument.
    #[doc(hidden)]
    fn is_type_implied(&self) -> bool {
        false
    }

    /// Makes a list a copy of another of its type, with all that tools cannot see of its elements.
    fn copy_list(&mut self, _other: &dyn Param) {}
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

/// A lens is one value: an angle, or a height. Setting one of the other kind changes its kind.
impl Param for Lens {
    fn node(&self) -> Node {
        let height = || self.height_at(0.0).into();
        Node::Value(self.fov().map_or_else(height, ParamValue::Angle))
    }

    fn set_value(&mut self, value: ParamValue) -> bool {
        *self = match value {
            ParamValue::Angle(fov) => Self::perspective(fov),
            ParamValue::Number(height) => Self::orthographic(height),
            _ => return false,
        };
        true
    }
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

impl<T: Param + Fresh + Copy + 'static, const N: usize> Param for List<T, N> {
    fn node(&self) -> Node {
        Node::List(self.len())
    }

    /// A list grows by repeating its last element.
    fn set_value(&mut self, value: ParamValue) -> bool {
        let ParamValue::Int(len) = value else {
            return false;
        };
        let mut items = [self.last().copied().unwrap_or(T::FRESH); N];
        items[..self.len()].copy_from_slice(self);
        let items = usize::try_from(len).ok().and_then(|len| items.get(..len));
        items.map(|items| *self = Self::written(items)).is_some()
    }

    fn copy_list(&mut self, other: &dyn Param) {
        if let Some(other) = (other as &dyn Any).downcast_ref() {
            *self = *other;
        }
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
