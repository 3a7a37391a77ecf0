//! The playtest itself, and the playtest of every built-in stage.

#[path = "../common/mod.rs"]
mod common;
#[path = "../play/scenery.rs"]
#[allow(dead_code)]
mod scenery;

mod blends;
mod bot;
mod framing;
mod jolts;
mod levels;
mod managers;
mod matrix;
mod meshes;
mod places;
mod puppet;
mod report;
mod rigs;
mod side_view;
mod third_person;
