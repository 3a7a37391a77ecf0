//! How far one running blend has come.

use crate::base::Fresh;
use crate::base::math::{clamp, lerp, ramp, smoothstep, sqrt};
use crate::base::units::has_passed;
use crate::{Angle, Blend, Easing, Seconds, Tick};

/// A blend's way to 1, or back to 0.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Ramp {
    #[fresh(Easing::Linear)]
    curve: Easing,
    /// The time from `start` to the end.
    duration: f32,
    /// The time that all the way would take.
    whole_time: f32,
    start: f32,
    /// How fast it was moving when it was reversed, per second.
    momentum: f32,
    elapsed: f32,
    progress: f32,
    #[fresh(true)]
    pub rising: bool,
    real_time: bool,
    /// Whether it is between two takes, and so stops while their sequence is paused.
    pub of_take: bool,
    /// Whether the picture darkens and cuts half way, in place of a mix. This outlasts a reversal.
    pub through_black: bool,
}

/// However near an end a blend is reversed, it may brake over this much of the way.
const LEAST_ROOM: f32 = 0.01;
/// An eased way back that is quicker than these seconds is only a few frames, and reads as a jerk.
const QUICKEST: f32 = 0.2;
/// A turn counts as wide as it grows from the first of these degrees to the second.
const WIDE: (f32, f32) = (10.0, 40.0);

impl Ramp {
    pub const fn new(blend: &Blend) -> Self {
        Self {
            curve: blend.curve,
            duration: blend.time.as_secs().min(f32::MAX),
            whole_time: blend.time.as_secs().min(f32::MAX),
            real_time: blend.real_time,
            through_black: blend.through_black,
            ..Self::FRESH
        }
    }

    /// Heads for the other end, by another blend's time and curve.
    ///
    /// A linear blend turns at once, and takes its time for the share of the way that is left. An
    /// eased one brakes first, and takes as long as keeps it about as gentle as the whole blend.
    pub fn reverse(&mut self, by: &Blend, turn: Angle) {
        let (start, speed, rising) = (self.progress, self.speed(), !self.rising);
        let time = self.time_after(by, turn);
        *self = Self {
            start,
            progress: start,
            rising,
            through_black: self.through_black,
            ..Self::new(by)
        };
        (self.whole_time, self.duration) = (time, time);
        let way = (f32::from(rising) - start).abs();
        if self.curve == Easing::Linear {
            self.duration *= way.min(1.0);
        } else {
            self.momentum = speed;
            let share = sqrt(way) + 0.25 * speed.abs() * time;
            self.duration = (share * time).max(QUICKEST).min(time);
        }
    }

    /// The time for a blend that has to undo this one's `turn`. If that is wide, a quicker blend
    /// would whip, so it takes as long as this one, up to twice its own time.
    pub fn time_after(&self, blend: &Blend, turn: Angle) -> f32 {
        let own = blend.time.as_secs().min(f32::MAX);
        own + clamp(self.whole_time - own, 0.0, own) * ramp(WIDE.0, WIDE.1, turn.as_degrees())
    }

    #[inline]
    pub fn advance(&mut self, tick: Tick) {
        self.elapsed += if self.real_time { tick.real } else { tick.game };
        self.progress = f32::from(self.rising);
        if !self.has_ended() {
            let eased = self.curve.at(self.elapsed / self.duration);
            self.progress = lerp(self.start, self.progress, eased);
            if self.momentum != 0.0 {
                let left = self.braking_left();
                self.progress += self.momentum * self.elapsed * left * left;
            }
        }
    }

    #[inline]
    pub fn has_ended(&self) -> bool {
        has_passed(self.elapsed, Seconds::new(self.duration))
    }

    /// How far the camera has come. It is past 0 or 1 where a curve overshoots.
    #[inline]
    pub const fn progress(&self) -> f32 {
        self.progress
    }

    #[inline]
    pub const fn alpha(&self) -> f32 {
        clamp(self.progress, 0.0, 1.0)
    }

    /// How much of the picture is the incoming layers'.
    #[inline]
    pub const fn weight(&self) -> f32 {
        match self.through_black {
            true if self.progress < 0.5 => 0.0,
            true => 1.0,
            false => self.alpha(),
        }
    }

    #[inline]
    pub fn darkness(&self) -> f32 {
        match self.through_black {
            true => smoothstep(1.0 - (2.0 * self.alpha() - 1.0).abs()),
            false => 0.0,
        }
    }

    #[inline]
    pub fn remaining(&self) -> f32 {
        (self.duration - self.elapsed).max(0.0)
    }

    /// The change of the progress in a second.
    fn speed(&self) -> f32 {
        if self.has_ended() {
            return 0.0;
        }
        let (way, left) = (f32::from(self.rising) - self.start, self.braking_left());
        way * self.curve.slope(self.elapsed / self.duration) / self.duration
            + self.momentum * left * (3.0 * left - 2.0)
    }

    /// The share of the time in which the momentum is spent that is still to come. It carries the
    /// blend on by 4/27 of that time's worth, which must fit before it reaches 0 or 1.
    fn braking_left(&self) -> f32 {
        let room = (f32::from(self.momentum > 0.0) - self.start).abs();
        let longest = 6.75 * room.max(LEAST_ROOM) / self.momentum.abs();
        (1.0 - self.elapsed / self.duration.min(longest)).max(0.0)
    }
}
