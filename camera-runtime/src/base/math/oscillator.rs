//! A damped spring of any stiffness, solved exactly.

use crate::base::Fresh;

/// A value that a spring pulls back to 0: x″ = −stiffness·x − damping·x′. It may overshoot. It
/// is exact at any frame rate, and comes to a full stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Fresh)]
#[non_exhaustive]
pub struct Oscillator {
    /// How far it is from 0.
    pub value: f32,
    /// How fast it moves.
    pub velocity: f32,
}

impl Oscillator {
    /// Below this it stops, long before its numbers are subnormal and slow.
    const SETTLED: f32 = 1e-7;

    /// The velocity that takes it from 0 to a peak of exactly 1.
    pub fn unit_kick(stiffness: f32, damping: f32) -> f32 {
        let (k, y, w) = terms(stiffness, damping);
        let peak_time = if k > y * y {
            libm::atan2(w, y) / w
        } else if w > 0.0 {
            libm::atanh(w / y) / w
        } else {
            1.0 / y
        };
        (libm::sqrt(k) * libm::exp(y * peak_time)) as f32
    }

    /// Advances by `dt` seconds, and gives the new value.
    #[inline]
    pub fn advance(&mut self, stiffness: f32, damping: f32, dt: f32) -> f32 {
        if dt > 0.0 && !self.is_at_rest() {
            self.step(stiffness, damping, f64::from(dt));
        }
        self.value
    }

    /// Whether it stands still at 0.
    #[inline]
    pub fn is_at_rest(&self) -> bool {
        // One test of the bits, without their signs, costs less than two of floats.
        (self.value.to_bits() | self.velocity.to_bits()) << 1 == 0
    }

    /// In `f64`, because the terms cancel at a tiny step.
    fn step(&mut self, stiffness: f32, damping: f32, dt: f64) {
        let (k, y) = (f64::from(stiffness), 0.5 * f64::from(damping));
        let (decayed, spread) = (y * dt, (y * y - k) * dt * dt);
        let (even, odd) = if decayed * decayed + spread.abs() < 0.25 {
            short_step(decayed, spread, dt)
        } else {
            long_step(stiffness, damping, dt)
        };
        let (x, v) = (f64::from(self.value), f64::from(self.velocity));
        self.value = (x * even + (v + y * x) * odd) as f32;
        self.velocity = (v * even - (y * v + k * x) * odd) as f32;
        if self.value.abs() < Self::SETTLED && self.velocity.abs() < Self::SETTLED {
            *self = Self::FRESH;
        }
    }
}

/// e^(−y·dt) times cos(w·dt), and times sin(w·dt) / w. If overdamped, those are cosh and sinh.
#[cold]
fn long_step(stiffness: f32, damping: f32, dt: f64) -> (f64, f64) {
    let (k, y, w) = terms(stiffness, damping);
    if k > y * y {
        let (left, (sin, cos)) = (libm::exp(-y * dt), libm::sincos(w * dt));
        (left * cos, left * sin / w)
    } else if w > 0.0 {
        // Alone, cosh and sinh would overflow.
        let slow = libm::exp((w - y) * dt);
        let gap = -0.5 * libm::expm1(-2.0 * w * dt);
        (slow * (1.0 - gap), slow * gap / w)
    } else {
        let left = libm::exp(-y * dt);
        (left, left * dt)
    }
}

/// The same by series, which for the step of one frame are exact to an `f32`.
fn short_step(decayed: f64, spread: f64, dt: f64) -> (f64, f64) {
    // cosh x and sinh x / x, from x². Below 0 they are cos and sin.
    let hyperbolic = |z: f64| {
        let even = (((z * (1.0 / 40_320.0) + 1.0 / 720.0) * z + 1.0 / 24.0) * z + 0.5) * z;
        let odd = (((z * (1.0 / 362_880.0) + 1.0 / 5040.0) * z + 1.0 / 120.0) * z + 1.0 / 6.0) * z;
        (1.0 + even, 1.0 + odd)
    };
    let ((cosh, sinh), (even, odd)) = (hyperbolic(decayed * decayed), hyperbolic(spread));
    let left = cosh - sinh * decayed;
    (left * even, left * odd * dt)
}

/// The stiffness, the rate of decay, and the frequency (or, if overdamped, the spread of rates).
#[inline]
fn terms(stiffness: f32, damping: f32) -> (f64, f64, f64) {
    let (k, y) = (f64::from(stiffness), 0.5 * f64::from(damping));
    (k, y, libm::sqrt((k - y * y).abs()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Undamped, underdamped, critical, and two overdamped.
    const SPRINGS: [(f32, f32); 5] = [
        (2000.0, 0.0),
        (140.0, 18.0),
        (100.0, 20.0),
        (100.0, 20.001),
        (1.0, 200.0),
    ];

    fn kicked(stiffness: f32, damping: f32) -> Oscillator {
        Oscillator {
            value: 0.0,
            velocity: Oscillator::unit_kick(stiffness, damping),
        }
    }

    #[test]
    fn a_unit_kick_peaks_at_one() {
        for (k, c) in SPRINGS {
            let mut spring = kicked(k, c);
            let values = (0..2000).map(|_| spring.advance(k, c, 1e-4));
            let peak = values.fold(0.0, f32::max);
            assert!((peak - 1.0).abs() < 1e-4, "{peak} for {k}, {c}");
        }
    }

    #[test]
    fn one_step_agrees_with_integrating_the_equation() {
        for (k, c) in SPRINGS {
            let mut spring = kicked(k, c);
            let (mut x, mut v) = (0.0, f64::from(spring.velocity));
            for _ in 0..200_000 {
                v -= (f64::from(k) * x + f64::from(c) * v) * 1e-6;
                x += v * 1e-6;
            }
            let found = f64::from(spring.advance(k, c, 0.2));
            assert!((found - x).abs() < 1e-3, "{found} is not {x} for {k}, {c}");
        }
    }

    #[test]
    fn the_series_agree_with_the_closed_form_wherever_they_are_used() {
        for (stiffness, damping) in SPRINGS {
            let (k, y, _) = terms(stiffness, damping);
            let longest = (0.25 / (y * y + (y * y - k).abs())).sqrt();
            for dt in [1e-9, 0.1 * longest, longest] {
                let short = short_step(y * dt, (y * y - k) * dt * dt, dt);
                let long = long_step(stiffness, damping, dt);
                let error = (short.0 - long.0).abs() + (short.1 - long.1).abs() / dt;
                assert!(error < 1e-9, "{error} for {stiffness}, {damping}, {dt}");
            }
        }
    }

    #[test]
    fn a_damped_one_stops_after_a_huge_step() {
        for (k, c) in SPRINGS.into_iter().skip(1) {
            let mut spring = kicked(k, c);
            spring.advance(k, c, 1e9);
            assert!(spring.is_at_rest(), "{spring:?} for {k}, {c}");
        }
    }
}
