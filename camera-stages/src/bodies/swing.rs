//! A bearing that goes round to its goal, and never jumps there.

use camera_rig::stage::Fresh;
use camera_rig::stage::math::Spring;
use camera_rig::{Angle, Seconds};

/// The rate, per second, at which the remaining gap decays.
const DECAY_RATE: f32 = 10.0;
/// This speed, per second, is added to the decay, so that the gap closes in a finite time.
const LAST_SPEED: Angle = Angle::degrees(5.0);
/// This bias sends the swing right for a goal that is exactly opposite, however that was rounded.
const TIE_BREAK: Angle = Angle::radians(1e-3);

/// Follows a goal exactly while that turns slowly enough. Otherwise it falls behind and catches up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Swing {
    pub bearing: Angle,
    goal: Angle,
}

impl Fresh for Swing {
    const FRESH: Self = Self::at(Angle::ZERO);
}

impl Swing {
    pub const fn at(bearing: Angle) -> Self {
        Self {
            bearing,
            goal: bearing,
        }
    }

    /// Turns toward `goal` by at most `speed` a second.
    pub fn follow(&mut self, goal: Angle, speed: Angle, dt: f32) {
        let turned = (goal - core::mem::replace(&mut self.goal, goal)).wrapped();
        let gap = (goal - self.bearing - TIE_BREAK).wrapped() + TIE_BREAK;
        let wanted = turned.abs() + (gap.abs() * DECAY_RATE + LAST_SPEED) * dt;
        let most = wanted.clamp(Angle::ZERO, speed * dt);
        self.bearing = goal - (gap - gap.clamp(-most, most));
    }
}

/// The most that a view turns in a second to keep up with a vehicle that spins.
const SPIN: Angle = Angle::degrees(360.0);

/// The heading of a vehicle, as a camera follows it: on a spring, and never in a whip.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Heading {
    swing: Swing,
    eased: Spring<Angle>,
}

impl Heading {
    pub fn bearing(&self) -> Angle {
        self.eased.value().unwrap_or_default()
    }

    /// A fresh one starts at its goal.
    pub fn follow(&mut self, goal: Angle, half_life: Seconds, dt: f32) -> Angle {
        if self.eased.value().is_none() {
            self.swing = Swing::at(goal);
        }
        let before = self.swing.bearing;
        self.swing.follow(goal, SPIN, dt);
        // The bearing wraps round, and the spring must go with it.
        let turn = self.swing.bearing - before;
        self.eased.shift(turn - turn.wrapped());
        self.eased.follow(self.swing.bearing, half_life, dt)
    }
}
