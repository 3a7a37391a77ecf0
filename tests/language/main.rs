//! The language through the macro: what it must accept, and without a word.

// A warning of a rig is a deprecation, so one given wrongly fails this build.
#![deny(deprecated)]

mod conditions;
mod fixes;
mod in_macros;
mod layout;
mod nearly_wrong;
mod placement;
mod quiet;
mod short_forms;
mod snapshots;
mod spelling;
mod values;
mod wrapped;

use camera_rig::prelude::*;

/// All of a new rig but its name: its structure and every parameter.
fn contents<R: Rig>() -> String {
    format!("{}\n{:#?}", R::LAYOUT, R::default()).replace(R::LAYOUT.name(), "")
}

/// The ids of a rig's cameras.
fn ids<R: Rig>() -> Vec<String> {
    R::CAMERAS.iter().map(ToString::to_string).collect()
}

/// The first shot of a rig, with every target at the origin.
fn first_shot<R: Rig>() -> Shot<R::Camera> {
    let targets = R::targets_from(|_| Some(Target::at([0.0; 3]))).unwrap();
    R::default().update(0.1, targets)
}
