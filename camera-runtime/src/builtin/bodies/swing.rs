//! A bearing that goes round to its goal, and never jumps there.

use crate::Angle;
use crate::stage::Fresh;

/// What is owed is paid at this many times itself a second, and a little more so as to end.
const PAYING: f32 = 10.0;
const LAST_SPEED: Angle = Angle::degrees(5.0);
/// A goal that is exactly opposite is to the right, however it was rounded.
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
        let wanted = turned.abs() + (gap.abs() * PAYING + LAST_SPEED) * dt;
        let most = wanted.clamp(Angle::ZERO, speed * dt);
        self.bearing = goal - (gap - gap.clamp(-most, most));
    }
}
