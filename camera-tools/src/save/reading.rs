//! Hands a save's values to a rig, and keeps track of those that it did not take.

use super::SavedState;
use super::contents::SavedValue;
use super::report::{Cause, Misfit};
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use camera_runtime::__private::{Datum, Place, Source};

/// A value, and why it is not restored so far.
type SavedEntry<'a> = (&'a SavedValue, Option<Cause>);

pub(super) struct Reading<'a> {
    /// By the id of their camera and their key. The rig's own are under `""`.
    entries: BTreeMap<(String, String), SavedEntry<'a>>,
    /// The ids in lists that the rig did not know.
    lost: Vec<Misfit>,
}

impl<'a> Reading<'a> {
    pub fn of(state: &'a SavedState) -> Self {
        let (mut entries, lost) = (BTreeMap::new(), Vec::new());
        let cameras = state.cameras.iter().map(|(id, it)| (id.as_str(), it));
        for (id, record) in cameras.chain([("", &state.rig)]) {
            for (key, value) in record {
                entries.insert((id.into(), key.clone()), (value, Some(Cause::Unused)));
            }
        }
        Self { entries, lost }
    }

    pub fn misfits(self, has_camera: impl Fn(&str) -> bool) -> Vec<Misfit> {
        let mut misfits = self.lost;
        for ((id, key), (_, cause)) in self.entries {
            let camera = Some(id.as_str()).filter(|id| !id.is_empty());
            let is_gone = camera.is_some_and(|id| !has_camera(id));
            let cause = cause.map(|cause| if is_gone { Cause::NoCamera } else { cause });
            misfits.extend(cause.map(|cause| Misfit::new(camera, &key, cause)));
        }
        misfits
    }

    fn entry(&mut self, place: Place<'_>, key: &str) -> Option<&mut SavedEntry<'a>> {
        let id = place.camera.unwrap_or_default().into();
        self.entries
            .get_mut(&(id, format!("{}{key}", place.prefix)))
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
                let lost = Vec::from_iter(ids.iter().filter(|id| !take(id)));
                let misfit = |id: &String| Misfit::new(Some(id), key, Cause::NoCamera);
                self.lost.extend(lost.into_iter().map(misfit));
            }
            Some((_, cause)) => *cause = Some(Cause::Unfit),
            None => {}
        }
    }
}
