//! How far a constraint makes a camera give way, over time.

use crate::Seconds;
use crate::stage::math::{Smoother, clamp};
use crate::stage::{Context, Fresh};

/// A demand this close to what is given counts as still pressing, so rounding cannot end a hold.
const PRESSING: f32 = 1e-4;

/// An amount that rises at one pace and, after a hold, falls back at another. 0 is free.
#[derive(Clone, Copy, Debug)]
pub(super) struct Give {
    amount: Smoother<f32>,
    /// For how long the demand has been less than the amount.
    slack: f32,
    /// The length that the amount is a share of, and the last demand, for `step_along`.
    length: f32,
    demand: f32,
}

/// The half-lives of a [`Give`], the wait before it falls, and the step of its clock.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    pub rise: Seconds,
    pub hold: Seconds,
    pub fall: Seconds,
    pub dt: f32,
}

impl Fresh for Give {
    const FRESH: Self = Self {
        amount: Smoother::FRESH,
        slack: 0.0,
        length: 0.0,
        demand: 0.0,
    };
}

impl Give {
    /// Eases toward `demand`, but is never under `least`, which is no more than that.
    #[inline]
    pub fn step(&mut self, demand: f32, least: f32, pace: Pace, cx: &impl Context) -> f32 {
        let amount = match self.amount.value() {
            Some(0.0) if demand == 0.0 => return 0.0,
            Some(amount) if !cx.snap() => self.eased(amount, demand, pace),
            _ => {
                self.slack = 0.0;
                demand
            }
        };
        let least = if pace.rise <= Seconds::ZERO {
            demand
        } else {
            least
        };
        let amount = if amount < least { least } else { amount };
        self.amount.set(amount, demand);
        self.demand = demand;
        amount
    }

    /// As [`step`](Self::step), for a share of a length that changes. At a wall, what holds is the
    /// part that is left: the camera stays where it is while its arm grows or shrinks behind it.
    #[inline]
    pub fn step_along(
        &mut self,
        length: f32,
        demand: f32,
        least: f32,
        pace: Pace,
        cx: &impl Context,
    ) -> f32 {
        let stretch = core::mem::replace(&mut self.length, length) / length;
        if let Some(amount) = self.amount.value()
            && self.demand > 0.0
            && stretch.is_finite()
        {
            let moved = |share: f32| {
                clamp(
                    1.0 - (1.0 - share) * stretch,
                    share.min(demand),
                    share.max(demand),
                )
            };
            self.amount.set(moved(amount), moved(self.demand));
        }
        self.step(demand, least, pace, cx)
    }

    fn eased(&mut self, amount: f32, demand: f32, pace: Pace) -> f32 {
        let dt = pace.dt;
        let pressing = demand > 0.0 && demand >= amount - PRESSING;
        self.slack = if pressing { 0.0 } else { self.slack + dt };
        let (half_life, dt) = if pressing {
            (pace.rise, dt)
        } else if self.slack < pace.hold.as_secs() {
            return amount;
        } else {
            (pace.fall, clamp(self.slack - pace.hold.as_secs(), 0.0, dt))
        };
        // A demand that lasts has moved during the frame. One that starts or ends has jumped.
        if self.demand > 0.0 && demand > 0.0 {
            self.amount.follow(demand, half_life, dt)
        } else {
            self.amount.approach(demand, half_life, dt)
        }
    }
}
