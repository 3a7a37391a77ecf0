//! What a saved game needs of a rig, as a serde value. This needs the feature `serde`.
//!
//! ```
//! use camera_rig::prelude::*;
//! use camera_rig::save::SavedState;
//!
//! camera_rig! { rig Game { camera Main { body: DynamicOrbit } } }
//!
//! let mut rig = Game::new();
//! rig.cameras.main.body.set_zoom(2.0);
//! let text = serde_json::to_string(&SavedState::of(&rig))?;
//!
//! let mut loaded = Game::new();
//! let misfits = serde_json::from_str::<SavedState>(&text)?.restore(&mut loaded)?;
//! assert!(misfits.is_empty());
//! assert_eq!(loaded.cameras.main.body.goal_zoom(), 2.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contents;
mod reading;
mod report;

pub use report::{Misfit, RestoreError};

use crate::migrations::{Retired, retired};
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use camera_runtime::__private::Plan;
use camera_runtime::tree::RigTree;
use camera_runtime::{__private, Rig};
use contents::Record;
use reading::Reading;
use serde::{Deserialize, Deserializer, Serialize};

/// Rises only if a key changes its meaning. An older release reports a new key, and goes on.
const VERSION: u32 = 2;

/// What the game and the player have done to a rig: its switches, push stack and request, the
/// seed, each camera's look angles, zoom and the like, a sequence's time, a mix's weights, a
/// choice's scores and which stages are enabled. It holds no other parameters, and no settings.
///
/// It is keyed by ids, so it opens in a later build whose rig has other cameras. For an exact
/// snapshot within one run, clone the rig.
// A format such as postcard stores these fields by position, so they never change. New state is a
// new key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Parsed")]
pub struct SavedState {
    version: u32,
    rig: Record,
    cameras: BTreeMap<String, Record>,
    checksum: u32,
}

/// A save as it is read. Whoever edits one takes out its checksum, which only a format with named
/// fields allows. In any other, damage could pass for that.
#[derive(Deserialize)]
#[serde(rename = "SavedState", expecting = "a camera's saved state")]
struct Parsed {
    version: u32,
    rig: Record,
    cameras: BTreeMap<String, Record>,
    #[serde(default, deserialize_with = "present")]
    checksum: Option<u32>,
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    u32::deserialize(deserializer).map(Some)
}

impl From<Parsed> for SavedState {
    fn from(parsed: Parsed) -> Self {
        let sum = || contents::checksum(&parsed.rig, &parsed.cameras);
        Self {
            version: parsed.version,
            checksum: parsed.checksum.unwrap_or_else(sum),
            rig: parsed.rig,
            cameras: parsed.cameras,
        }
    }
}

impl SavedState {
    /// The state of a rig as it is now, with all calls since its last update.
    pub fn of(rig: &impl Rig) -> Self {
        let mut state = Self {
            version: VERSION,
            rig: Record::new(),
            cameras: BTreeMap::new(),
            checksum: 0,
        };
        let ids = ids(rig, VERSION);
        let ids = Vec::from_iter(ids.iter().map(String::as_str));
        __private::save(rig, &ids, &mut contents::Writing(&mut state));
        state.checksum = contents::checksum(&state.rig, &state.cameras);
        state
    }

    /// [Resets](Rig::reset) a rig and gives it this state. Its next update is a cut. Fill its
    /// pools and set its parameters first. Look input stays muted if it is.
    ///
    /// It gives what no longer fits the rig, such as the state of a camera that is gone. The rest
    /// is restored.
    ///
    /// # Errors
    /// If the save is damaged, or of a newer version. The rig is then as it was.
    pub fn restore<R: Rig>(&self, rig: &mut R) -> Result<Vec<Misfit>, RestoreError> {
        if self.version > VERSION {
            let version = self.version;
            return Err(RestoreError::Newer { version });
        }
        if self.version == 0 || !contents::is_intact(self) {
            return Err(RestoreError::Damaged);
        }
        let (mut reading, ids) = (Reading::of(self), ids(rig, self.version));
        let ids = Vec::from_iter(ids.iter().map(String::as_str));
        __private::restore(rig, &ids, self.version, &mut reading);
        let mut misfits = reading.misfits(|id| ids.contains(&id));
        let is_too_old = |row: &Retired| self.version > row.last_version;
        misfits.retain(|misfit| retired_row(R::__PLAN, misfit).is_none_or(is_too_old));
        Ok(misfits)
    }
}

/// What a save of this version calls each camera. Version 1 had a slot's number, and never its name.
fn ids<R: Rig>(rig: &R, version: u32) -> Vec<String> {
    let id = |(index, camera): (usize, &R::Camera)| match rig.named_id(index) {
        Some(id) if version > 1 => id.to_string(),
        _ => camera.to_string(),
    };
    R::CAMERAS.iter().enumerate().map(id).collect()
}

/// The row of migrations for a value, if it is state that a constraint kept in an earlier release.
/// The rig works that out afresh, so nothing is lost.
fn retired_row(plan: &'static Plan, misfit: &Misfit) -> Option<&'static Retired> {
    let (name, key) = misfit.key.strip_prefix("constraints.")?.split_once('.')?;
    let camera = plan.declaration(plan.parse_id(misfit.camera.as_ref()?).ok()?);
    let (_, stage) = camera.constraints.iter().find(|it| it.0 == name)?;
    retired(stage, key)
}
