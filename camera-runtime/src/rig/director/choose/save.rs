//! What a saved game holds of each camera's claim.

use super::Chooser;
use crate::rig::director::storage::{Array, CameraTable, Size};
use crate::stage::{SaveReader, SaveWriter};

impl<S: Size> Chooser<S> {
    /// A camera that is off is left out, unless it `is_known`.
    pub fn write_save(&self, index: usize, is_known: bool, save: &mut SaveWriter<'_>) {
        let is_active = self.switches.active().contains(index);
        if is_active || is_known {
            save.put("active", is_active);
        }
        if self.zones.inside.contains(index) {
            save.put("inside", true);
        }
        if self.claiming.contains(index) {
            let rounds = self.claimed_at.all();
            let is_older = |&other: &usize| rounds[other] < rounds[index];
            save.put("claim", self.claiming.into_iter().filter(is_older).count());
        }
    }

    pub fn read_save(&mut self, index: usize, table: &CameraTable<S>, save: &mut SaveReader<'_>) {
        if let Some(is_active) = save.get("active") {
            self.switches.set_active(index, is_active);
        }
        if table.zones.contains(index) && save.get("inside") == Some(true) {
            self.zones.resume_inside(index);
        }
        if let Some(older) = save.get::<u32>("claim") {
            self.claiming.insert(index);
            // There must be room for the rounds that follow.
            self.claimed_at.all_mut()[index] = older.min(u16::MAX.into());
        }
    }
}
