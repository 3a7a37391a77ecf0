//! What a saved game holds of a sequence.

use super::{Playback, SequenceMut, duration, length};
use crate::base::Fresh;
use crate::rig::managers::SequenceEnd;
use crate::stage::{SaveReader, SaveWriter};

/// A time that is short of a take's start by this share has only been rounded.
const ROUNDING: f64 = f32::EPSILON as f64;

impl<C> SequenceMut<'_, C> {
    /// A sequence comes back in its take, with a cut.
    pub(crate) fn write_save(&self, scene: u32, save: &mut SaveWriter<'_>) {
        let playback = &self.playback;
        if playback.is_paused {
            save.put("paused", true);
        }
        if playback.take.is_some() || playback.seek.is_some() {
            save.put("scene", scene);
        }
        if let Some(time) = playback.seek.filter(|time| time.is_finite()) {
            save.put("seek", time);
        } else if let Some(take) = playback.take {
            let played = duration(&self.takes[..take.min(self.takes.len())]);
            save.put("time", (played + playback.into) as f32);
            if playback.is_over {
                save.put("finished", true);
            }
        }
    }
    pub(crate) fn read_save(&mut self, scene: u32, save: &mut SaveReader<'_>) {
        self.playback.is_paused = save.get("paused").unwrap_or(false);
        self.playback.seek = save.get("seek");
        let mut saved = save.get::<f32>("time");
        if save.get::<u32>("scene").is_some_and(|it| it != scene) && !self.takes.is_empty() {
            // No time in another scene is the right one. From its end, the game hears that it has finished.
            save.report_misfit("scene");
            *self.playback = Playback::FRESH;
            saved = Some(duration(self.takes) as f32);
        }
        let Some(saved) = saved else {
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
