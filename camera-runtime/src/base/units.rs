//! Time and angle, as types that cannot be mixed up with each other or with a distance.

use core::f32::consts::{PI, TAU};
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};
use core::time::Duration;

/// A span of time. In a rig it is written `500ms` or `0.5s`.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Seconds(f32);

impl Seconds {
    /// No time at all.
    pub const ZERO: Self = Self(0.0);

    /// This many seconds.
    #[inline]
    pub const fn new(seconds: f32) -> Self {
        Self(seconds)
    }

    /// This many milliseconds.
    #[inline]
    pub const fn millis(milliseconds: f32) -> Self {
        Self(milliseconds / 1000.0)
    }

    /// The time in seconds.
    #[inline(always)]
    pub const fn as_secs(self) -> f32 {
        self.0
    }
}

impl From<Duration> for Seconds {
    fn from(duration: Duration) -> Self {
        Self(duration.as_secs_f32())
    }
}

impl From<f32> for Seconds {
    #[inline]
    fn from(seconds: f32) -> Self {
        Self(seconds)
    }
}

/// Whether a sum of time steps has reached a time, however that sum was rounded.
pub(crate) fn has_passed(elapsed: f32, time: Seconds) -> bool {
    elapsed >= time.0 * (1.0 - 1e-5)
}

/// An angle. In a rig it is written `60deg` or `1.2rad`.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Angle(f32);

impl Angle {
    /// No turn at all.
    pub const ZERO: Self = Self(0.0);

    /// This many degrees.
    #[inline]
    pub const fn degrees(degrees: f32) -> Self {
        Self(degrees.to_radians())
    }

    /// This many radians.
    #[inline(always)]
    pub const fn radians(radians: f32) -> Self {
        Self(radians)
    }

    /// The angle in degrees.
    #[inline]
    pub const fn as_degrees(self) -> f32 {
        self.0.to_degrees()
    }

    /// The angle in radians.
    #[inline(always)]
    pub const fn as_radians(self) -> f32 {
        self.0
    }

    /// The same direction, from −180° to 180°. `(b - a).wrapped()` is the short way from `a` to `b`.
    #[inline(always)]
    #[must_use]
    pub fn wrapped(self) -> Self {
        if self.0.abs() <= PI {
            self
        } else {
            crate::base::math::rarely();
            Self(libm::remainderf(self.0, TAU))
        }
    }

    /// The size of the angle, without its sign.
    #[inline]
    #[must_use]
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// The angle, kept from `min` to `max`. Unlike [`f32::clamp`] it never panics.
    #[inline(always)]
    #[must_use]
    pub const fn clamp(self, min: Self, max: Self) -> Self {
        Self(crate::base::math::clamp(self.0, min.0, max.0))
    }

    /// The sine and the cosine, with the same bits on every platform.
    #[inline]
    pub fn sin_cos(self) -> (f32, f32) {
        libm::sincosf(self.0)
    }

    /// The angle of the point (`x`, `y`), with the same bits on every platform.
    #[inline]
    pub fn atan2(y: f32, x: f32) -> Self {
        Self(libm::atan2f(y, x))
    }
}

impl core::fmt::Debug for Angle {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.as_degrees().fmt(f)?;
        f.write_str("deg")
    }
}

macro_rules! arithmetic {
    ($($unit:ident),*) => {$(
        arithmetic!(@pair $unit, Add add AddAssign add_assign +);
        arithmetic!(@pair $unit, Sub sub SubAssign sub_assign -);
        arithmetic!(@scale $unit, Mul mul *);
        arithmetic!(@scale $unit, Div div /);

        impl Neg for $unit {
            type Output = Self;
            #[inline(always)]
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }
    )*};
    (@pair $unit:ident, $Op:ident $op:ident $Assign:ident $assign:ident $sign:tt) => {
        impl $Op for $unit {
            type Output = Self;
            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                Self(self.0 $sign other.0)
            }
        }

        impl $Assign for $unit {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $Op::$op(*self, other);
            }
        }
    };
    (@scale $unit:ident, $Op:ident $op:ident $sign:tt) => {
        impl $Op<f32> for $unit {
            type Output = Self;
            #[inline(always)]
            fn $op(self, factor: f32) -> Self {
                Self(self.0 $sign factor)
            }
        }
    };
}

arithmetic!(Seconds, Angle);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_finds_the_short_way() {
        for (degrees, wrapped) in [(-358.0, 2.0), (190.0, -170.0), (725.0, 5.0), (-90.0, -90.0)] {
            let found = Angle::degrees(degrees).wrapped().as_degrees();
            assert!((found - wrapped).abs() < 1e-3, "{degrees} gave {found}");
        }
    }
}
