//! How far a group makes its camera give way, over time.

use crate::easing::trail;
use camera_rig::Seconds;
use camera_rig::stage::math::Smoother;
use camera_rig::stage::{Context, Fresh};

/// A demand this close to the amount still counts as pressing, whatever the rounding.
const PRESSING: f32 = 1e-4;
/// A rising demand pushes by half where it is this share of the amount away.
const CUSHION: f32 = 0.1;

/// An amount that rises with one half-life, and falls with another. At 0 the camera is free.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Give {
    amount: Smoother<f32>,
    last_demand: f32,
}

impl Give {
    /// Eases the amount toward `demand`.
    #[inline]
    pub fn step(&mut self, demand: f32, [rise, fall]: [Seconds; 2], cx: &impl Context) -> f32 {
        let eased = match self.amount.value() {
            Some(0.0) if demand == 0.0 => return 0.0,
            Some(amount) if !cx.snap() => {
                let is_pressing = demand > 0.0 && demand >= amount - PRESSING;
                let half_life = if is_pressing { rise } else { fall };
                let (gap, risen) = (amount - self.last_demand, demand - self.last_demand);
                // A demand that lasts has moved during the frame. One that starts or ends has jumped.
                match self.last_demand > 0.0 && demand > 0.0 {
                    // One that is catching up pushes before it arrives, or it would hit with a jolt.
                    true if rise <= Seconds::ZERO && risen > 0.0 => {
                        let left = (1.0 - risen / (gap + CUSHION * amount)).max(0.0);
                        demand + trail(gap * left, 0.0, fall, cx.dt())
                    }
                    true => self.amount.follow(demand, half_life, cx.dt()),
                    false => self.amount.approach(demand, half_life, cx.dt()),
                }
            }
            _ => demand,
        };
        let least = if rise <= Seconds::ZERO { demand } else { 0.0 };
        let amount = if eased < least { least } else { eased };
        self.amount.set(amount, demand);
        self.last_demand = demand;
        amount
    }
}
