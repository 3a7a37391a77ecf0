//! What a saved game holds of a sequence.

use super::{SequenceMut, duration, length};
use crate::rig::managers::SequenceEnd;
use crate::stage::{SaveReader, SaveWriter};

/// A time that is short of a take's start by this share has only been rounded.
const ROUNDING: f64 = f32::EPSILON as f64;

impl<C> SequenceMut<'_, C> {
    /// A sequence comes back in its take, with a cut. Only one that is paused as it `blends` must
    /// be played up to its time again, as for a seek.
    pub(crate) fn write_save(&self, blends: bool, save: &mut SaveWriter<'_>) {
        let playback = &*self.playback;
        if playback.is_paused {
            save.put("paused", true);
        }
        if let Some(time) = playback.seek.filter(|time| time.is_finite()) {
            return save.put("seek", time);
        }
        let Some(take) = playback.take else {
            return;
        };
        let time = duration(&self.takes[..take.min(self.takes.len())]) + playback.into;
        if playback.is_paused && blends {
            let laps = f64::from(playback.has_lapped);
            return save.put("seek", (time + laps * duration(self.takes)) as f32);
        }
        save.put("time", time as f32);
        if playback.is_over {
            save.put("finished", true);
        }
    }

    pub(crate) fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.playback.is_paused = save.get("paused").unwrap_or(false);
        self.playback.seek = save.get("seek");
        let Some(saved) = save.get::<f32>("time") else {
            return;
        };
        let was_over = save.get("finished").unwrap_or(false);
        let Some((_, before_last)) = self.takes.split_last() else {
            // The game has yet to write its takes.
            self.playback.seek = Some(saved);
            return;
        };
        let (mut time, whole) = (f64::from(saved.max(0.0)), duration(self.takes));
        let (slack, repeats) = (ROUNDING * time, self.end == SequenceEnd::Repeat);
        let is_over = was_over && !repeats && time + slack >= whole;
        if saved < 0.0 || (time - slack > whole && !is_over) {
            save.report_misfit("time");
            time = if repeats {
                time % whole
            } else {
                time.min(whole)
            };
        }
        let mut take = 0;
        while let Some(length) = before_last.get(take).map(length)
            && time + slack >= length
        {
            (take, time) = (take + 1, time - length);
        }
        let playback = &mut *self.playback;
        (playback.take, playback.into) = (Some(take), time.max(0.0));
        (playback.is_over, playback.is_restored) = (is_over, true);
    }
}
