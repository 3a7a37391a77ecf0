//! Smooth noise that does not age.

use super::{lerp, smoothstep};

/// One cycle of the phase.
const CYCLE: f64 = (1_u64 << 32) as f64;

/// Any number of unrelated channels of smooth noise, each from −1 to 1.
///
/// Its phase is a fixed-point number that wraps without a seam, so it is as fine after years as
/// in the first second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noise {
    phase: u64,
}

impl Noise {
    /// The noise that a number from 0 to 1 picks, such as one from `Context::random`.
    #[inline]
    pub fn new(seed: f32) -> Self {
        Self {
            phase: (f64::from(seed) * CYCLE * CYCLE) as u64,
        }
    }

    /// Moves on by `cycles`: a frequency times a time step.
    #[inline]
    pub fn advance(&mut self, cycles: f32) {
        self.phase = self.phase.wrapping_add((f64::from(cycles) * CYCLE) as u64);
    }

    /// The present value of a channel.
    #[inline]
    pub fn sample(self, channel: u32) -> f32 {
        // Gradient noise is 0 at each whole cycle, so the channels are out of step.
        let stagger = u64::from(channel).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let phase = self.phase.wrapping_add(stagger);
        let (cycle, t) = ((phase >> 32) as u32, phase as u32 as f32 / CYCLE as f32);
        let (from, to) = (slope(cycle), slope(cycle.wrapping_add(1)));
        2.0 * lerp(from * t, to * (t - 1.0), smoothstep(t))
    }

    /// The same noise running `times` as fast, for layering.
    #[inline]
    #[must_use]
    pub fn faster(self, times: u32) -> Self {
        Self {
            phase: self.phase.wrapping_mul(u64::from(times)),
        }
    }
}

/// A hash of the cycle, from −1 to 1.
#[inline]
fn slope(cycle: u32) -> f32 {
    let mixed = (cycle ^ (cycle >> 16)).wrapping_mul(0x7FEB_352D);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x846C_A68B);
    mixed as i32 as f32 / (1_u32 << 31) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_fills_its_range_and_is_smooth_across_the_wrap() {
        for channel in 0..3 {
            let mut noise = Noise {
                phase: 0_u64.wrapping_sub(100 << 32),
            };
            let (mut last, mut low, mut high) = (noise.sample(channel), 0.0_f32, 0.0_f32);
            for _ in 0..20_000 {
                noise.advance(0.01);
                let value = noise.sample(channel);
                // No slope is above 3 a cycle.
                assert!((value - last).abs() <= 0.03, "{last} to {value}");
                (last, low, high) = (value, low.min(value), high.max(value));
            }
            assert!((-1.0..-0.8).contains(&low) && (0.8..=1.0).contains(&high));
        }
    }
}
