//! One running blend.

use crate::base::math::lerp;
use crate::{Blend, BlendShape, Easing};

/// A weight on its way to 1, or back to 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    start: f32,
    elapsed: f32,
    duration: f32,
    curve: Easing,
    pub shape: BlendShape,
    pub rising: bool,
}

impl Ramp {
    pub const fn new(blend: &Blend) -> Self {
        Self {
            start: 0.0,
            elapsed: 0.0,
            duration: blend.time.as_secs().min(f32::MAX),
            curve: blend.curve,
            shape: blend.shape,
            rising: true,
        }
    }

    /// Heads for the other end, in the blend's time for the share of the way that is left. The
    /// shape stays, or the camera would jump to another path.
    pub fn reverse(&mut self, blend: &Blend) {
        let (start, shape, rising) = (self.weight(), self.shape, !self.rising);
        *self = Self {
            start,
            shape,
            rising,
            ..Self::new(blend)
        };
        self.duration *= if rising { 1.0 - start } else { start };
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
