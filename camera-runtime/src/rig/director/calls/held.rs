//! The calls that check a value, and hold it from then on.

use super::Call;
use crate::rig::Generated;
use crate::stage::Shared;

/// A window that is being dragged changes its aspect by less than this factor in a frame.
const AT_ONCE: f32 = 1.05;

impl<R: Generated> Call<'_, R> {
    /// Changes what stages share if the argument of a call is valid, and else reports that call.
    pub fn hold(
        &mut self,
        valid: bool,
        call: &'static &'static str,
        set: impl FnOnce(&mut Shared),
    ) {
        if self.input().accepts(valid, call) {
            set(&mut self.input().shared);
        }
    }

    pub fn set_aspect(&mut self, aspect: f32) {
        let is_valid = (1e-4..=1e4).contains(&aspect);
        if self.input().accepts(is_valid, &"set_aspect") {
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

    pub fn set_stereo(&mut self, stereo: bool) {
        if core::mem::replace(&mut self.input().shared.stereo, stereo) != stereo {
            self.cut();
        }
    }
}
