//! The player's look input.

use crate::base::math::{FAR, are_within};
use crate::{Angle, Seconds};
use glam::Vec4;

/// A turn of the view that the player asks for. Positive is right and up.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Look {
    /// Yaw and pitch in radians, then the seconds of full stick deflection on each.
    amounts: [f32; 4],
    /// The square of how far a stick is pushed, for the player's dead zone and curve.
    pub(super) deflection_squared: f32,
}

/// Looks are equal if they ask for the same turn.
impl PartialEq for Look {
    fn eq(&self, other: &Self) -> bool {
        self.amounts == other.amounts
    }
}

impl Look {
    /// A displacement, as from a mouse.
    #[inline(always)]
    pub const fn delta(yaw: Angle, pitch: Angle) -> Self {
        Self {
            amounts: [yaw.as_radians(), pitch.as_radians(), 0.0, 0.0],
            deflection_squared: 0.0,
        }
    }

    /// A rate, as from a stick: `[right, up]` from −1 to 1, held for `real_dt`. The body's
    /// `yaw_speed` and `pitch_speed` say how fast full deflection turns.
    #[inline]
    pub fn stick(deflection: impl Into<[f32; 2]>, real_dt: impl Into<Seconds>) -> Self {
        let [right, up] = deflection.into();
        let dt = real_dt.into().as_secs();
        // Time cannot run backwards; the rig reports this as it does any other bad look.
        let dt = if dt < 0.0 { f32::NAN } else { dt };
        Self {
            amounts: [0.0, 0.0, right * dt, up * dt],
            deflection_squared: right * right + up * up,
        }
    }

    /// The yaw and pitch to turn by, for a body with these speeds per second.
    #[inline(always)]
    pub fn turn(self, yaw_speed: Angle, pitch_speed: Angle) -> (Angle, Angle) {
        let [yaw, pitch, right, up] = self.amounts;
        (
            Angle::radians(yaw) + yaw_speed * right,
            Angle::radians(pitch) + pitch_speed * up,
        )
    }

    #[inline(always)]
    pub(crate) fn scaled(self, [yaw, pitch]: [f32; 2]) -> Self {
        let factors = Vec4::from_array([yaw, pitch, yaw, pitch]);
        Self {
            amounts: (Vec4::from_array(self.amounts) * factors).to_array(),
            ..self
        }
    }

    #[inline(always)]
    #[doc(hidden)]
    pub fn is_valid(self) -> bool {
        are_within(Vec4::from_array(self.amounts), FAR)
    }

    #[inline(always)]
    pub(crate) fn is_zero(self) -> bool {
        are_within(Vec4::from_array(self.amounts), f32::MIN_POSITIVE)
    }
}
