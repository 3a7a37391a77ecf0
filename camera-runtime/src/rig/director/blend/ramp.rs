//! One running blend.

use crate::base::math::{clamp, lerp, sqrt};
use crate::{Blend, BlendShape, Easing};

/// A weight on its way to 1, or back to 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    start: f32,
    /// How fast the weight was changing when the blend was reversed, per second.
    momentum: f32,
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
            momentum: 0.0,
            elapsed: 0.0,
            duration: blend.time.as_secs().min(f32::MAX),
            curve: blend.curve,
            shape: blend.shape,
            rising: true,
        }
    }

    /// Heads for the other end. The shape stays, or the camera would jump to another path.
    ///
    /// A linear blend turns at once, and takes its time for the share of the way that is left. An
    /// eased one brakes first, and takes as long as keeps it about as gentle as the whole blend.
    pub fn reverse(&mut self, blend: &Blend) {
        let (start, speed, rising) = (self.weight(), self.speed(), !self.rising);
        *self = Self {
            start,
            shape: self.shape,
            rising,
            ..Self::new(blend)
        };
        let way = if rising { 1.0 - start } else { start };
        if blend.curve == Easing::Linear {
            self.duration *= way;
        } else {
            self.momentum = speed;
            self.duration *= (sqrt(way) + 0.25 * speed.abs() * self.duration).min(1.0);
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
        let weight = lerp(self.start, end, self.curve.at(self.elapsed / self.duration));
        if self.momentum == 0.0 {
            return weight;
        }
        let left = self.braking_left();
        clamp(
            weight + self.momentum * self.elapsed * left * left,
            0.0,
            1.0,
        )
    }

    /// The change of the weight in a second.
    fn speed(&self) -> f32 {
        if self.has_ended() {
            return 0.0;
        }
        let (way, left) = (f32::from(self.rising) - self.start, self.braking_left());
        way * self.curve.slope(self.elapsed / self.duration) / self.duration
            + self.momentum * left * (3.0 * left - 2.0)
    }

    /// The share of the time in which the momentum is spent that is still to come. It carries the
    /// weight on by 4/27 of that time's worth, which must fit before the weight reaches 0 or 1.
    fn braking_left(&self) -> f32 {
        let room = if self.momentum > 0.0 {
            1.0 - self.start
        } else {
            self.start
        };
        let time = self.duration.min(6.75 * room / self.momentum.abs());
        (1.0 - self.elapsed / time).max(0.0)
    }

    #[inline]
    pub fn remaining(&self) -> f32 {
        (self.duration - self.elapsed).max(0.0)
    }
}
