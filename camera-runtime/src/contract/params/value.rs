//! What can be done with a single value.

use super::{ParamValue, number};
use crate::{Angle, Seconds};
use core::fmt;
use core::mem::discriminant;

impl ParamValue {
    /// The value as a plain number, for a slider. Times are in seconds and angles in radians.
    /// A switch or a choice has none.
    pub const fn number(self) -> Option<f32> {
        match self {
            Self::Int(int) => Some(int as f32),
            Self::Number(number) => Some(number),
            Self::Time(time) => Some(time.as_secs()),
            Self::Angle(angle) => Some(angle.as_radians()),
            Self::Bool(_) | Self::Choice(_) => None,
        }
    }

    /// A value of the same kind, with this [`number`](Self::number). A switch or a choice stays.
    #[must_use]
    pub fn with_number(self, number: f32) -> Self {
        match self {
            Self::Int(_) if number.is_finite() => Self::Int(libm::roundf(number) as i64),
            Self::Int(_) | Self::Number(_) => Self::Number(number),
            Self::Time(_) => Self::Time(Seconds::new(number)),
            Self::Angle(_) => Self::Angle(Angle::radians(number)),
            Self::Bool(_) | Self::Choice(_) => self,
        }
    }

    /// Whether two values are of one kind, and have the same bits.
    #[doc(hidden)]
    pub fn is_same(self, other: Self) -> bool {
        match (self, self.number().zip(other.number())) {
            (Self::Int(_), _) | (_, None) => self == other,
            (_, Some((a, b))) => {
                a.to_bits() == b.to_bits() && discriminant(&self) == discriminant(&other)
            }
        }
    }
}

/// The value as a rig would have it, such as `80ms`. Read back, it has the same bits.
impl fmt::Display for ParamValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Bool(on) => write!(f, "{on}"),
            Self::Int(int) => write!(f, "{int}"),
            Self::Number(plain) => number::write_plain(plain, f),
            Self::Time(time) => number::write_time(time, f),
            Self::Angle(angle) => number::write_angle(angle, f),
            Self::Choice(name) => f.write_str(name),
        }
    }
}

macro_rules! values_from {
    ($($variant:ident: $($kind:ty),+;)*) => {$($(
        impl From<$kind> for ParamValue {
            fn from(value: $kind) -> Self {
                Self::$variant(value.into())
            }
        }
    )+)*};
}

values_from! {
    Bool: bool;
    Int: i32, u32, i64;
    Number: f32;
    Time: Seconds;
    Angle: Angle;
}
