//! What a saved game holds of a gaze.

use super::sight::Angles;
use super::{Gaze, GazeState};
use crate::Angle;
use crate::base::Fresh;
use crate::stage::{SaveReader, SaveWriter};

impl Gaze {
    /// For [`Stage::write_save`](crate::stage::Stage::write_save): saves the heading that it keeps
    /// near the vertical, under the key `gaze`.
    pub fn write_save(&self, save: &mut SaveWriter<'_>) {
        let sight = Angles::of(self.last);
        let is_steep = sight.yaw_trust < 1.0 || !sight.has_yaw;
        if is_steep && matches!(self.state, GazeState::Behind | GazeState::Restored) {
            let shown = [sight.yaw - self.yaw_error, sight.pitch - self.pitch_error];
            save.put("gaze", shown.map(Angle::as_radians));
        }
    }

    /// Reads that back.
    pub fn read_save(&mut self, save: &mut SaveReader<'_>) {
        if let Some(shown) = save.get::<[f32; 2]>("gaze") {
            let [yaw_error, pitch_error] = shown.map(|angle| -Angle::radians(angle));
            *self = Self {
                yaw_error,
                pitch_error,
                state: GazeState::Restored,
                ..Self::FRESH
            };
        }
    }
}
