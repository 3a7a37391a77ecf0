//! One piece of a spline.

use camera_rig::stage::Vec3;
use camera_rig::stage::math::clamp;

/// Five-point Gauss-Legendre quadrature from 0 to 1: places and weights.
const QUADRATURE: [(f32, f32); 5] = [
    (0.046_910_077, 0.118_463_44),
    (0.230_765_34, 0.239_314_34),
    (0.5, 0.284_444_45),
    (0.769_234_66, 0.239_314_34),
    (0.953_089_95, 0.118_463_44),
];

/// A cubic curve, for `t` from 0 to 1. It holds the coefficients of t⁰ to t³.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cubic([Vec3; 4]);

impl Cubic {
    /// The curve between two points that has these velocities at them.
    #[inline]
    pub fn hermite(from: Vec3, to: Vec3, leaving: Vec3, arriving: Vec3) -> Self {
        let (early, late) = (leaving - (to - from), arriving - (to - from));
        Self([from, leaving, early * -2.0 - late, early + late])
    }

    #[inline]
    pub fn point(&self, t: f32) -> Vec3 {
        self.0[0] + self.travel(t)
    }

    #[inline]
    pub fn velocity(&self, t: f32) -> Vec3 {
        self.0[1] + (self.0[2] * 2.0 + self.0[3] * (3.0 * t)) * t
    }

    #[inline]
    fn travel(&self, t: f32) -> Vec3 {
        (self.0[1] + (self.0[2] + self.0[3] * t) * t) * t
    }

    /// The length of the curve up to `t`.
    pub fn length_to(&self, t: f32) -> f32 {
        let part = |(place, weight): (f32, f32)| self.velocity(place * t).length() * weight;
        QUADRATURE.into_iter().map(part).sum::<f32>() * t
    }

    /// The `t` that is `distance` along a curve of this `length`, by Newton's method.
    pub fn t_at(&self, distance: f32, length: f32) -> f32 {
        if length < 1e-9 {
            return 0.0;
        }
        (0..3).fold(clamp(distance / length, 0.0, 1.0), |t, _| {
            // The floor keeps the steps short where the curve stops to turn back.
            let speed = self.velocity(t).length().max(0.25 * length);
            clamp(t - (self.length_to(t) - distance) / speed, 0.0, 1.0)
        })
    }

    /// Negative where the curve draws nearer to `point`, and positive where it draws away.
    #[inline]
    pub fn recession(&self, t: f32, point: Vec3) -> f32 {
        (self.0[0] - point + self.travel(t)).dot(self.velocity(t))
    }

    /// Where the curve is nearest to `point`, between a `t` at which it draws nearer and one at
    /// which it does not.
    pub fn nearest_between(&self, mut low: f32, mut high: f32, point: Vec3) -> f32 {
        for _ in 0..6 {
            let middle = 0.5 * (low + high);
            if self.recession(middle, point) < 0.0 {
                low = middle;
            } else {
                high = middle;
            }
        }
        let (before, after) = (self.recession(low, point), self.recession(high, point));
        low + (high - low) * before / (before - after)
    }
}
