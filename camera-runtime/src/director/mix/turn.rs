//! The way round that a mix takes.

use crate::math::Smoother;
use crate::params::Fresh;
use crate::{Angle, Seconds};
use core::f32::consts::TAU;

/// Beyond this, as when circling in a fade band, a turn eases back to the short way.
const LONGEST: Angle = Angle::degrees(270.0);
const UNWINDING: Seconds = Seconds::millis(300.0);

/// The angle from one heading to another. It starts the short way, and does not jump to the other
/// way when the headings move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    /// NaN until the first frame.
    kept: Angle,
    /// What is left of the whole turns that were taken out of `kept`.
    slack: Angle,
}

impl Fresh for Turn {
    const FRESH: Self = Self {
        kept: Angle::radians(f32::NAN),
        slack: Angle::ZERO,
    };
}

impl Turn {
    fn is_fresh(self) -> bool {
        self.kept.as_radians().is_nan()
    }

    /// Starts the way that `other` goes, if `gap` is much the same. Half a turn apart, rounding
    /// could otherwise send a camera one way round and its view the other.
    pub fn side_with(&mut self, other: Self, gap: Angle) {
        if self.is_fresh() && (gap - other.kept).wrapped().abs() < Angle::degrees(5.0) {
            self.kept = other.kept;
        }
    }

    /// The turn to make in this frame, where `gap` is right but for whole turns.
    pub fn follow(&mut self, gap: Angle, dt: f32) -> Angle {
        let last = if self.is_fresh() {
            Angle::ZERO
        } else {
            self.kept
        };
        self.kept = last + (gap - last).wrapped();
        if self.slack != Angle::ZERO {
            let mut slack = Smoother::FRESH;
            slack.set(self.slack, Angle::ZERO);
            self.slack = slack.follow(Angle::ZERO, UNWINDING, dt);
        }
        if self.kept.abs() > LONGEST {
            let whole = Angle::radians(TAU.copysign(self.kept.as_radians()));
            self.kept -= whole;
            self.slack += whole;
        }
        self.kept + self.slack
    }
}
