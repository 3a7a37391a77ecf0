//! The player's settings as a rig holds them.

use super::{Motion, PlayerSettings};
use crate::base::Fresh;
use crate::base::math::sqrt;
use crate::{Lens, Look};

/// Settings that are all in range.
#[derive(Clone, Copy, Debug, Fresh)]
pub(crate) struct AppliedSettings {
    #[fresh(PlayerSettings::DEFAULT)]
    pub chosen: PlayerSettings,
    /// The factors on yaw and pitch. An inverted axis has a negative one, so that look input needs
    /// one product and no test.
    #[fresh([1.0; 2])]
    pub gain: [f32; 2],
}

impl AppliedSettings {
    /// Takes each field that is in range, and returns false if one is not. One bad line in a file
    /// of options must not cost the player the others.
    pub fn set(&mut self, mut new: PlayerSettings) -> bool {
        const GAINS: core::ops::RangeInclusive<f32> = 0.0..=100.0;
        let (old, mut valid) = (self.chosen, true);
        for (new, old, range) in [
            (&mut new.fov_scale, old.fov_scale, 0.25..=4.0),
            (&mut new.yaw_sensitivity, old.yaw_sensitivity, GAINS),
            (&mut new.pitch_sensitivity, old.pitch_sensitivity, GAINS),
            (&mut new.stick_dead_zone, old.stick_dead_zone, 0.0..=0.95),
            (&mut new.stick_curve, old.stick_curve, 0.1..=10.0),
            (&mut new.shake, old.shake, 0.0..=1.0),
            (&mut new.sway, old.sway, 0.0..=1.0),
        ] {
            if !range.contains(new) {
                (*new, valid) = (old, false);
            }
        }
        let signed = |gain: f32, inverted| if inverted { -gain } else { gain };
        self.gain = [
            signed(new.yaw_sensitivity, new.invert_yaw),
            signed(new.pitch_sensitivity, new.invert_pitch),
        ];
        self.chosen = new;
        valid
    }

    /// The factor on the weight of a modifier of this kind.
    #[inline]
    pub fn strength(&self, motion: Motion) -> f32 {
        match motion {
            Motion::Essential => 1.0,
            Motion::Shake => self.chosen.shake,
            Motion::Sway => self.chosen.sway,
            Motion::Automatic => f32::from(self.chosen.automatic_movement),
        }
    }

    /// Comparing the bits takes the fewest instructions, and every frame pays for it.
    #[inline(always)]
    pub const fn changes_lenses(&self) -> bool {
        self.chosen.fov_scale.to_bits() != 1.0_f32.to_bits()
    }

    /// What the player gets for a usable lens.
    pub fn lens(&self, declared: Lens) -> Lens {
        let scaled = |fov| Lens::perspective(self.chosen.fov(fov)).made_usable();
        declared.fov().and_then(scaled).unwrap_or(declared)
    }

    /// A valid look after a stick's dead zone and curve, unless nothing is left of it.
    #[inline(always)]
    pub fn past_dead_zone(&self, look: Look) -> Option<Look> {
        let deflection_squared = look.deflection_squared;
        // Past full deflection, as in the corner of a square gate, there is nothing left to shape.
        if deflection_squared > 0.0 && deflection_squared < 1.0 {
            let factor = self.stick_factor(sqrt(deflection_squared));
            return (factor > 0.0).then(|| look.scaled([factor; 2]));
        }
        Some(look)
    }

    /// The dead zone is round, so that it does not bend a diagonal toward an axis.
    #[inline]
    fn stick_factor(&self, deflection: f32) -> f32 {
        let travel = (deflection - self.chosen.stick_dead_zone).max(0.0)
            / (1.0 - self.chosen.stick_dead_zone);
        if self.chosen.stick_curve == 1.0 {
            travel / deflection
        } else {
            libm::powf(travel, self.chosen.stick_curve) / deflection
        }
    }
}
