//! The weight of a timed blend.

use crate::math::lerp;
use crate::{Blend, Easing};

/// A weight on its way to 1, or back to 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ramp {
    start: f32,
    elapsed: f32,
    duration: f32,
    curve: Easing,
    pub rising: bool,
}

impl Ramp {
    pub const FULL: Self = Self {
        start: 1.0,
        elapsed: 0.0,
        duration: 0.0,
        curve: Easing::Linear,
        rising: true,
    };

    /// A ramp from `start`. It takes the blend's time for the share of the way that is left.
    pub fn new(start: f32, rising: bool, blend: &Blend) -> Self {
        let way = if rising { 1.0 - start } else { start };
        Self {
            start,
            elapsed: 0.0,
            duration: blend.time.as_secs().min(f32::MAX) * way,
            curve: blend.curve,
            rising,
        }
    }

    #[inline]
    pub fn advance(&mut self, dt: f32) {
        self.elapsed += dt;
    }

    /// Steps that add up to the duration end it, however their sum is rounded.
    #[inline]
    pub fn has_ended(&self) -> bool {
        self.elapsed >= self.duration * (1.0 - 1e-5)
    }

    #[inline]
    pub fn weight(&self) -> f32 {
        let end = f32::from(self.rising);
        if self.has_ended() {
            return end;
        }
        lerp(self.start, end, self.curve.at(self.elapsed / self.duration))
    }

    #[inline]
    pub fn remaining(&self) -> f32 {
        (self.duration - self.elapsed).max(0.0)
    }
}
