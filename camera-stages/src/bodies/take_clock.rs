//! The time of a body that moves by itself.

use camera_rig::Seconds;
use camera_rig::stage::{Fresh, SaveReader, SaveWriter};

/// It goes by the take of a sequence, and else counts from when its camera starts to run.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct TakeClock {
    time: f32,
    /// Whether a sequence has set the time for the coming frame.
    pub is_set: bool,
}

impl TakeClock {
    pub const fn set(&mut self, time: Seconds) {
        (self.time, self.is_set) = (time.as_secs(), true);
    }

    pub const fn start(&mut self) {
        if !self.is_set {
            self.time = 0.0;
        }
    }

    /// The seconds at the end of this frame. Call it once a frame.
    pub fn advance(&mut self, dt: f32) -> f32 {
        if !core::mem::take(&mut self.is_set) {
            self.time += dt;
        }
        self.time
    }

    pub fn write_save(self, key: &str, save: &mut SaveWriter<'_>) {
        if self.time != 0.0 {
            save.put(key, self.time);
        }
    }

    pub fn read_save(&mut self, key: &str, save: &mut SaveReader<'_>) {
        self.time = save.get(key).unwrap_or(0.0);
    }
}
