//! A bearing that goes round to its goal, and never jumps there.

use camera_rig::Angle;
use camera_rig::stage::Fresh;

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
