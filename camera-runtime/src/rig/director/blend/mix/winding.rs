//! The way round that a mix takes.

use crate::base::Fresh;
use crate::base::math::Smoother;
use crate::{Angle, Seconds};
use core::f32::consts::TAU;

/// Beyond this, as when circling in a fade band, a turn eases back to the short way.
const LONGEST: Angle = Angle::degrees(270.0);
/// Headings that are exactly opposite turn right, in any axes and however they were rounded.
const TIE_BREAK: Angle = Angle::radians(1e-4);
const UNWINDING: Seconds = Seconds::millis(300.0);

/// The angle from one heading to another. It starts the short way, and does not jump to the other
/// way when the headings move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Winding {
    /// `None` until the first frame.
    kept: Option<Angle>,
    /// What is left of the whole turns that were taken out of `kept`.
    slack: Angle,
}

impl Fresh for Winding {
    const FRESH: Self = Self {
        kept: None,
        slack: Angle::ZERO,
    };
}

impl Winding {
    /// Starts the way that `other` goes, if `gap` is much the same. Half a turn apart, rounding
    /// could otherwise send a camera one way round and its view the other.
    pub fn side_with(&mut self, other: Self, gap: Angle) {
        let is_alike = |kept: &Angle| (gap - *kept).wrapped().abs() < Angle::degrees(5.0);
        self.kept = self.kept.or_else(|| other.kept.filter(is_alike));
    }

    /// The part of the turn that a mix at `t` makes, where `gap` is right but for whole turns.
    pub fn part(&mut self, gap: Angle, t: f32, dt: f32) -> Angle {
        let last = self.kept.unwrap_or(TIE_BREAK);
        let mut kept = last + (gap - last).wrapped();
        if self.slack != Angle::ZERO {
            let mut slack = Smoother::FRESH;
            slack.set(self.slack, Angle::ZERO);
            self.slack = slack.follow(Angle::ZERO, UNWINDING, dt);
        }
        if kept.abs() > LONGEST && self.slack.abs() < Angle::degrees(90.0) {
            let whole = Angle::radians(TAU.copysign(kept.as_radians()));
            kept -= whole;
            // A share t of a whole turn one way is a share 1 − t of it the other way.
            self.slack += if t <= 0.5 { whole } else { -whole };
        }
        self.kept = Some(kept);
        // The slack counts for nothing at either end, so the mix still meets both cameras.
        kept * t + self.slack * t.min(1.0 - t)
    }

    /// How far from a short turn it is. It stays above half a circle as unwinding sets in.
    pub fn span(self) -> Angle {
        self.kept.unwrap_or_default().abs() + self.slack.abs()
    }
}
