//! The values in a save, and the sum that shows them to be whole.

use super::SavedState;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use camera_runtime::__private::{Datum, Place, Sink};
use crc32fast::Hasher;
use serde::{Deserialize, Serialize};

/// A number nearer to 0 is saved as 0. Text formats do not all keep −0, or the last bit of a tiny one.
const TINY: f32 = 1e-20;

/// The values of one camera, or the rig's own, by their keys.
pub(super) type Record = BTreeMap<String, SavedValue>;

/// It names its kind, so that a value can be skipped in any format. The kinds never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SavedValue {
    Flag(bool),
    Whole(i64),
    Numbers(Vec<f32>),
    Ids(Vec<String>),
}

pub(super) struct Writing<'a>(pub &'a mut SavedState);

impl Sink for Writing<'_> {
    fn put(&mut self, place: Place<'_>, key: &str, datum: Datum<'_>) {
        let value = match datum {
            Datum::Flag(flag) => SavedValue::Flag(flag),
            Datum::Whole(whole) => SavedValue::Whole(whole),
            // JSON would write `null`, and the whole save would not open.
            Datum::Numbers(numbers) if !are_finite(numbers) => return,
            Datum::Numbers(numbers) => {
                let plain = |&number: &f32| if number.abs() < TINY { 0.0 } else { number };
                SavedValue::Numbers(numbers.iter().map(plain).collect())
            }
        };
        let record = match place.camera {
            Some(id) => self.0.cameras.entry(id.into()).or_default(),
            None => &mut self.0.rig,
        };
        record.insert(format!("{}{key}", place.prefix), value);
    }

    fn push_id(&mut self, key: &str, id: &str) {
        let list = self.0.rig.entry(key.into());
        if let SavedValue::Ids(ids) = list.or_insert(SavedValue::Ids(Vec::new())) {
            ids.push(id.into());
        }
    }
}

fn are_finite(numbers: &[f32]) -> bool {
    numbers.iter().all(|number| number.is_finite())
}

pub(super) fn is_intact(state: &SavedState) -> bool {
    let records = state.cameras.values().chain([&state.rig]);
    let is_bad =
        |value: &SavedValue| matches!(value, SavedValue::Numbers(numbers) if !are_finite(numbers));
    !records.flat_map(Record::values).any(is_bad)
        && state.checksum == checksum(&state.rig, &state.cameras)
}

/// The CRC-32 of the values, in a form that depends on no format and no platform.
pub(super) fn checksum(rig: &Record, cameras: &BTreeMap<String, Record>) -> u32 {
    let mut sum = Sum(Hasher::new());
    sum.record(rig);
    for (id, record) in cameras {
        sum.text(id);
        sum.record(record);
    }
    sum.0.finalize()
}

struct Sum(Hasher);

impl Sum {
    /// Each item starts with a letter for its kind, and with its value or its length.
    fn item(&mut self, kind: u8, number: i64) {
        self.0.update(&[kind]);
        self.0.update(&number.to_le_bytes());
    }

    fn text(&mut self, text: &str) {
        self.item(b't', text.len() as i64);
        self.0.update(text.as_bytes());
    }

    fn record(&mut self, record: &Record) {
        self.item(b'r', record.len() as i64);
        for (key, value) in record {
            self.text(key);
            match value {
                SavedValue::Flag(flag) => self.item(b'f', (*flag).into()),
                SavedValue::Whole(whole) => self.item(b'w', *whole),
                SavedValue::Numbers(numbers) => {
                    self.item(b'n', numbers.len() as i64);
                    for number in numbers {
                        self.0.update(&number.to_le_bytes());
                    }
                }
                SavedValue::Ids(ids) => {
                    self.item(b'i', ids.len() as i64);
                    ids.iter().for_each(|id| self.text(id));
                }
            }
        }
    }
}
