//! A point that stays where it is until a moving holder drags or pushes it: a tractrix, exactly.

use camera_rig::stage::Vec3;
use camera_rig::stage::math::sqrt;

/// A leash that goes taut at `outer`, and stiff at `inner`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leash {
    pub inner: f32,
    pub outer: f32,
}

impl Leash {
    /// Moves the holder by `step` in a straight line. `arm` goes from the holder to the point, and
    /// its length is within the limits.
    ///
    /// Returns the new arm, and about how far the point was dragged in lengths of the arm. Being
    /// pushed counts as negative.
    pub fn walk(self, arm: Vec3, step: Vec3) -> (Vec3, f32) {
        let mut left = step.length();
        if left < 1e-12 {
            return (arm, 0.0);
        }
        let direction = step / left;
        let mut ahead = arm.dot(direction);
        let side = arm - direction * ahead;
        let mut aside = side.length();
        let mut dragged = 0.0;

        if ahead > 0.0 && aside < self.inner {
            left = slacken(&mut ahead, reach(self.inner, aside), left);
            if left > 0.0 {
                // The point is pushed aside until the holder draws level with it.
                let tangent = aside / (self.inner + ahead);
                let pushed = (left / self.inner).min(-libm::logf(tangent));
                let before = ahead;
                (ahead, aside) = swing(self.inner, tangent, pushed);
                dragged -= pushed * 0.5 * (before + ahead) / self.inner;
                left -= pushed * self.inner;
            }
        }
        left = slacken(&mut ahead, -reach(self.outer, aside), left);
        if left > 0.0 {
            let (pulled, before) = (left / self.outer, -ahead);
            let behind;
            (behind, aside) = swing(self.outer, aside / (self.outer + before), -pulled);
            dragged += pulled * 0.5 * (before + behind) / self.outer;
            ahead = -behind;
        }
        let arm = direction * ahead + side.normalize_or_zero() * aside;
        (arm, dragged)
    }
}

/// How far along the line of travel an arm of this length reaches.
fn reach(length: f32, aside: f32) -> f32 {
    sqrt((length * length - aside * aside).max(0.0))
}

/// Walks with the point at rest until it is `until` ahead. Returns what is left of the walk.
fn slacken(ahead: &mut f32, until: f32, walk: f32) -> f32 {
    let free = (*ahead - until).min(walk).max(0.0);
    *ahead -= free;
    walk - free
}

/// The parts of an arm along and across the line of travel, once the tangent of half the angle
/// between the two has grown by the factor e^`growth`.
fn swing(length: f32, tangent: f32, growth: f32) -> (f32, f32) {
    let tangent = tangent * libm::expf(growth.min(80.0));
    // A tiny angle is flushed to 0, or it would go subnormal.
    let tangent = if tangent < 1e-12 { 0.0 } else { tangent };
    let scale = length / (1.0 + tangent * tangent);
    (scale * (1.0 - tangent * tangent), scale * 2.0 * tangent)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEASH: Leash = Leash {
        inner: 2.0,
        outer: 5.0,
    };

    #[test]
    fn a_taut_leash_draws_a_tractrix() {
        let (arm, _) = LEASH.walk(Vec3::Z * 5.0, Vec3::X * 5.0);
        let expected = Vec3::new(-1.0_f32.tanh(), 0.0, 1.0 / 1.0_f32.cosh()) * 5.0;
        assert!(arm.abs_diff_eq(expected, 1e-5), "{arm}");
    }

    #[test]
    fn one_long_step_equals_many_short_ones_that_only_keep_the_length() {
        let (start, step) = (Vec3::new(4.0, 0.0, 0.5), Vec3::X * 16.0);
        let nudged = (0..16_000).fold(start, |arm, _| {
            (arm - step / 16_000.0).clamp_length(2.0, 5.0)
        });
        let (arm, _) = LEASH.walk(start, step);
        assert!(arm.abs_diff_eq(nudged, 5e-3), "{arm} and {nudged}");
    }
}
