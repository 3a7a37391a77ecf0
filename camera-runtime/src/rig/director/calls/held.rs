//! The calls that check a value, and hold it from then on.

use super::Call;
use crate::PlayerSettings;
use crate::base::math::clamp;
use crate::rig::Generated;

/// What a subject's height or the distance to the near plane may be.
const LENGTHS: core::ops::RangeInclusive<f32> = 1e-6..=1e6;
/// A window that is being dragged changes its aspect by less than this factor in a frame.
const AT_ONCE: f32 = 1.05;

impl<R: Generated> Call<'_, R> {
    pub fn set_player_settings(&mut self, settings: PlayerSettings) {
        let valid = self.input().shared.settings.set(settings);
        self.input().accepts(valid, &"set_player_settings");
    }

    pub fn set_lean(&mut self, lean: f32) {
        if self.input().accepts(lean.is_finite(), &"set_lean") {
            self.input().shared.lean = clamp(lean, -1.0, 1.0);
        }
    }

    pub fn set_aspect(&mut self, aspect: f32) {
        if self
            .input()
            .accepts((1e-4..=1e4).contains(&aspect), &"set_aspect")
        {
            let ratio = aspect / core::mem::replace(&mut self.input().shared.aspect, aspect);
            self.director.output.shot.aspect = aspect;
            self.director.output.is_reshaped |= ratio.max(1.0 / ratio) > AT_ONCE;
        }
    }

    pub fn set_viewport(&mut self, size: [u32; 2]) {
        if self.input().accepts(!size.contains(&0), &"set_viewport") {
            self.input().shared.viewport = Some(size);
            self.set_aspect(size[0] as f32 / size[1] as f32);
        }
    }

    pub fn set_subject_height(&mut self, height: f32) {
        if self
            .input()
            .accepts(LENGTHS.contains(&height), &"set_subject_height")
        {
            self.input().shared.subject_height = height;
        }
    }

    pub fn set_near_plane(&mut self, distance: f32) {
        if self
            .input()
            .accepts(LENGTHS.contains(&distance), &"set_near_plane")
        {
            self.input().shared.near_plane = Some(distance);
        }
    }

    pub fn set_stereo(&mut self, stereo: bool) {
        if core::mem::replace(&mut self.input().shared.stereo, stereo) != stereo {
            self.cut();
        }
    }
}
