//! The kinds of value that can be smoothed.

use crate::Angle;
use crate::base::Fresh;
use core::fmt::Debug;
use core::ops::{Add, Mul, Sub};
use glam::{Vec3, Vec4};

/// A value that [`Smoother`](super::Smoother) and [`Spring`](super::Spring) work on: `f32`,
/// [`Angle`] or [`Vec3`]. An angle is smoothed as it is, without wrapping.
pub trait Smoothable: Lanes {}

impl<T: Lanes> Smoothable for T {}

/// The form in which a value is cheapest to compute with. Private, which seals `Smoothable`.
pub trait Lanes: Copy + Debug + Default + Fresh {
    type Lanes: Copy
        + Fresh
        + Debug
        + Default
        + Add<Output = Self::Lanes>
        + Sub<Output = Self::Lanes>
        + Mul<f32, Output = Self::Lanes>;

    fn pack(self) -> Self::Lanes;
    fn unpack(lanes: Self::Lanes) -> Self;
    /// Rounds a remainder too small to see to 0, long before it is subnormal and slow.
    fn settle(lanes: Self::Lanes) -> Self::Lanes;
}

const SETTLED: f32 = 1e-12;

impl Lanes for f32 {
    type Lanes = Self;

    #[inline]
    fn pack(self) -> Self {
        self
    }

    #[inline]
    fn unpack(lanes: Self) -> Self {
        lanes
    }

    #[inline]
    fn settle(lanes: Self) -> Self {
        if lanes.abs() < SETTLED { 0.0 } else { lanes }
    }
}

impl Lanes for Angle {
    type Lanes = f32;

    #[inline]
    fn pack(self) -> f32 {
        self.as_radians()
    }

    #[inline]
    fn unpack(lanes: f32) -> Self {
        Self::radians(lanes)
    }

    #[inline]
    fn settle(lanes: f32) -> f32 {
        f32::settle(lanes)
    }
}

impl Lanes for Vec3 {
    type Lanes = Vec4;

    #[inline(always)]
    fn pack(self) -> Vec4 {
        Vec4::from_array([self.x, self.y, self.z, self.z])
    }

    #[inline(always)]
    fn unpack(lanes: Vec4) -> Self {
        let [x, y, z, _] = lanes.to_array();
        Self { x, y, z }
    }

    #[inline(always)]
    fn settle(lanes: Vec4) -> Vec4 {
        Vec4::select(lanes.abs().cmplt(Vec4::splat(SETTLED)), Vec4::ZERO, lanes)
    }
}
