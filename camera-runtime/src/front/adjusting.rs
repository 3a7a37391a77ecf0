//! What a menu of options asks of a rig.

use crate::rig::director::calls::call;
use crate::{PlayerSettings, Rig};

/// The player's settings in any [`Rig`].
pub trait Adjusting: Rig {
    /// The settings that apply.
    fn player_settings(&self) -> PlayerSettings {
        self.__parts().2.input.shared.settings.chosen
    }

    /// Applies these settings to every camera, from the next call on. They outlast a
    /// [`reset`](Rig::reset).
    ///
    /// A field that is out of range stays as it was, and is reported as
    /// [`InvalidInput`](crate::Issue::InvalidInput). The others apply.
    fn set_player_settings(&mut self, settings: PlayerSettings) {
        call(self, |rig| {
            let is_valid = rig.input().shared.settings.set(settings);
            rig.input().accepts(is_valid, &"set_player_settings");
        });
    }
}

impl<R: Rig> Adjusting for R {}
