//! Hands a save's values to a rig, and keeps track of those that it did not take.

use super::SavedState;
use super::contents::{Record, SavedValue};
use super::report::{Cause, Misfit};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;
use camera_runtime::__private::{Datum, Place, Source};

/// A value, and why it is not restored so far.
type SavedEntry<'a> = (&'a SavedValue, Option<Cause>);

pub(super) struct Reading<'a> {
    /// By the id of their camera, and then by key.
    /// The rig's own are under `""`.
    entries: BTreeMap<&'a str, BTreeMap<&'a str, SavedEntry<'a>>>,
    /// The ids in lists that the rig did not know.
    lost: Vec<Misfit>,
}

impl<'a> Reading<'a> {
    pub fn of(state: &'a SavedState) -> Self {
        let unread = |record: &'a Record| {
            let entries = record.iter();
            let entries = entries.map(|(key, value)| (key.as_str(), (value, Some(Cause::Unused))));
            entries.collect()
        };
        let cameras = state.cameras.iter();
        let cameras = cameras.map(|(id, record)| (id.as_str(), unread(record)));
        Self {
            entries: cameras.chain([("", unread(&state.rig))]).collect(),
            lost: Vec::new(),
        }
    }

    pub fn misfits(self, has_camera: impl Fn(&str) -> bool) -> Vec<Misfit> {
        let mut misfits = self.lost;
        for (id, entries) in self.entries {
            let camera = Some(id).filter(|id| !id.is_empty());
            for (key, (_, cause)) in entries {
                misfits.extend(cause.map(|cause| match camera {
                    Some(id) if !has_camera(id) => Misfit::new(camera, key, Cause::NoCamera),
                    _ => Misfit::new(camera, key, cause),
                }));
            }
        }
        misfits
    }

    fn entry(&mut self, place: Place<'_>, key: &str) -> Option<&mut SavedEntry<'a>> {
        let entries = self.entries.get_mut(place.camera.unwrap_or_default())?;
        entries.get_mut(format!("{}{key}", place.prefix).as_str())
    }
}

impl Source for Reading<'_> {
    fn get(&mut self, place: Place<'_>, key: &str) -> Option<Datum<'_>> {
        let (value, cause) = self.entry(place, key)?;
        let datum = match value {
            SavedValue::Flag(flag) => Some(Datum::Flag(*flag)),
            SavedValue::Whole(whole) => Some(Datum::Whole(*whole)),
            SavedValue::Numbers(numbers) => Some(Datum::Numbers(numbers)),
            SavedValue::Ids(_) => None,
        };
        *cause = datum.is_none().then_some(Cause::Unfit);
        datum
    }

    fn report_misfit(&mut self, place: Place<'_>, key: &str) {
        if let Some((_, cause)) = self.entry(place, key) {
            *cause = Some(Cause::Unfit);
        }
    }

    fn each_id(&mut self, key: &str, take: &mut dyn FnMut(&str) -> bool) {
        let (camera, prefix) = (None, &"");
        match self.entry(Place { camera, prefix }, key) {
            Some((SavedValue::Ids(ids), cause)) => {
                *cause = None;
                let lost = ids.iter().filter(|id| !take(id));
                let lost: Vec<_> = lost
                    .map(|id| Misfit::new(Some(id), key, Cause::NoCamera))
                    .collect();
                self.lost.extend(lost);
            }
            Some((_, cause)) => *cause = Some(Cause::Unfit),
            None => {}
        }
    }
}
