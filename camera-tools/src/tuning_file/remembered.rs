//! The paths that each rig's last file set.
//!
//! A rig owns no allocation, so it holds only a number for a set that is kept here. A set is kept
//! once, however many rigs and loads share it, and holds no values.

use super::common::*;
use crate::tuning::Path;
use camera_runtime::Rig;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

struct Sets {
    /// The set with the number 1 comes first.
    all: Vec<Arc<[Path]>>,
    numbers: BTreeMap<Arc<[Path]>, u32>,
}

fn sets() -> MutexGuard<'static, Sets> {
    static SETS: Mutex<Sets> = Mutex::new(Sets {
        all: Vec::new(),
        numbers: BTreeMap::new(),
    });
    SETS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn recall(rig: &impl Rig) -> Arc<[Path]> {
    let index = (rig.__parts().2.memory.loaded as usize).checked_sub(1);
    let set = index.and_then(|index| sets().all.get(index).cloned());
    set.unwrap_or_default()
}

pub fn remember(rig: &mut impl Rig, paths: Vec<Path>) {
    let Sets { all, numbers } = &mut *sets();
    let number = numbers.entry(paths.into()).or_insert_with_key(|set| {
        all.push(set.clone());
        all.len() as u32
    });
    rig.__parts_mut().2.memory.loaded = *number;
}
