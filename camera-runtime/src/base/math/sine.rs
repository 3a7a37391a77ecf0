//! Sines and cosines of half angles, which is what rotations are made of.
//!
//! They are plain sums with no call and no table, so four are worked out side by side.

use super::rarely;
use crate::Angle;
use core::f32::consts::{FRAC_PI_2, PI};
use glam::Vec4;

/// The sine and cosine of half an angle.
#[inline]
pub(crate) fn half_sin_cos(angle: Angle) -> (f32, f32) {
    let half = 0.5 * angle.as_radians();
    let squared = half * half;
    // Effects turn by a few degrees, where two terms are exact to an `f32`.
    if squared < 0.01 {
        let sin = half - half * squared * (1.0 / 6.0 - squared * (1.0 / 120.0));
        (sin, 1.0 - squared * (0.5 - squared * (1.0 / 24.0)))
    } else {
        any_half(half)
    }
}

/// The same for two angles.
#[inline(always)]
pub(super) fn both_halves(a: Angle, b: Angle) -> [(f32, f32); 2] {
    let (a, b) = (0.5 * a.as_radians(), 0.5 * b.as_radians());
    if a * a + b * b <= PI {
        series(a, b)
    } else {
        rarely();
        [any_half(a), any_half(b)]
    }
}

#[inline(never)]
fn any_half(half: f32) -> (f32, f32) {
    if half.abs() <= FRAC_PI_2 {
        return series(half, 0.0)[0];
    }
    let (rest, half_turns) = libm::remquof(half, PI);
    let [(sin, cos), _] = series(rest, 0.0);
    if half_turns & 1 == 0 {
        (sin, cos)
    } else {
        (-sin, -cos)
    }
}

/// The factor of x²ⁿ in the Taylor series of sin x / x, twice, and in that of cos x, twice.
const fn term(n: u32) -> Vec4 {
    let (mut cos, mut k) = (1.0, 1);
    while k <= n {
        cos /= -((2 * k - 1) as f64 * (2 * k) as f64);
        k += 1;
    }
    let sin = (cos / (2 * n + 1) as f64) as f32;
    Vec4::from_array([sin, sin, cos as f32, cos as f32])
}

/// Within 2·10⁻⁷, up to √π either way.
#[inline(always)]
fn series(a: f32, b: f32) -> [(f32, f32); 2] {
    let x = Vec4::from_array([a, b, a, b]);
    let z = x * x;
    // In pairs, fewer steps wait for the one before.
    let (low, middle) = (
        const { term(2) } * z + const { term(1) },
        const { term(4) } * z + const { term(3) },
    );
    let (high, squared) = (const { term(6) } * z + const { term(5) }, z * z);
    let sum = (high * squared + middle) * squared + low;
    let [sin_a, sin_b, cos_a, cos_b] = (sum * z + const { term(0) }).to_array();
    [(sin_a * a, cos_a), (sin_b * b, cos_b)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_true_to_an_f32_for_two_turns_each_way() {
        for step in -12_600..=12_600 {
            let angle = Angle::radians(step as f32 * 1e-3);
            let (sin, cos) = (0.5 * f64::from(angle.as_radians())).sin_cos();
            let [first, _] = both_halves(angle, Angle::ZERO);
            let [_, second] = both_halves(Angle::degrees(80.0), angle);
            for found in [half_sin_cos(angle), first, second] {
                let error = (f64::from(found.0) - sin).hypot(f64::from(found.1) - cos);
                assert!(error < 3e-7, "{error} at {angle:?}");
            }
        }
    }

    #[test]
    fn no_angle_is_exact_a_huge_one_is_a_rotation_and_a_bad_one_is_nan() {
        assert_eq!(both_halves(Angle::ZERO, Angle::ZERO), [(0.0, 1.0); 2]);
        for radians in [1e4, -1e15, f32::MAX] {
            let [(sin, cos), _] = both_halves(Angle::radians(radians), Angle::ZERO);
            assert!((sin * sin + cos * cos - 1.0).abs() < 1e-6, "{radians}");
        }
        for radians in [f32::NAN, f32::INFINITY] {
            assert!(half_sin_cos(Angle::radians(radians)).0.is_nan());
        }
    }
}
