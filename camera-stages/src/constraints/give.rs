//! How far a constraint makes a camera give way, over time.

use camera_rig::Seconds;
use camera_rig::stage::math::{Smoother, clamp};
use camera_rig::stage::{Context, Fresh};

/// A demand this close to the amount still counts as pressing, so rounding cannot end a hold.
const PRESSING: f32 = 1e-4;

/// An amount that rises at one rate and, after a hold, falls at another. At 0 the camera is free.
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
pub(super) struct GiveTimes {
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
    /// Eases the amount toward `demand`, and keeps it at or above `least`, which is at most `demand`.
    #[inline]
    pub fn step(&mut self, demand: f32, least: f32, times: GiveTimes, cx: &impl Context) -> f32 {
        let amount = match self.amount.value() {
            Some(0.0) if demand == 0.0 => return 0.0,
            Some(amount) if !cx.snap() => self.eased(amount, demand, times),
            _ => {
                self.slack = 0.0;
                demand
            }
        };
        let least = if times.rise <= Seconds::ZERO {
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
        times: GiveTimes,
        cx: &impl Context,
    ) -> f32 {
        let stretch = core::mem::replace(&mut self.length, length) / length;
        if let Some(amount) = self.amount.value()
            && self.demand > 0.0
            && stretch.is_finite()
        {
            let moved = |share: f32| {
                let stretched = 1.0 - (1.0 - share) * stretch;
                clamp(stretched, share.min(demand), share.max(demand))
            };
            self.amount.set(moved(amount), moved(self.demand));
        }
        self.step(demand, least, times, cx)
    }

    fn eased(&mut self, amount: f32, demand: f32, times: GiveTimes) -> f32 {
        let dt = times.dt;
        let pressing = demand > 0.0 && demand >= amount - PRESSING;
        self.slack = if pressing { 0.0 } else { self.slack + dt };
        let (half_life, dt) = if pressing {
            (times.rise, dt)
        } else if self.slack < times.hold.as_secs() {
            return amount;
        } else {
            let since_hold = self.slack - times.hold.as_secs();
            (times.fall, clamp(since_hold, 0.0, dt))
        };
        // A demand that lasts has moved during the frame. One that starts or ends has jumped.
        if self.demand > 0.0 && demand > 0.0 {
            self.amount.follow(demand, half_life, dt)
        } else {
            self.amount.approach(demand, half_life, dt)
        }
    }
}
