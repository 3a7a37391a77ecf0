//! The modifiers and the pipeline around them, through the macro.

mod ageing;
mod cases;
#[path = "../common/mod.rs"]
mod common;
mod composition;
mod effects;
mod glance;
mod impulses;
mod jolt;
mod names;
mod no_pops;
mod order;
mod sliding;
mod stereo;
mod support;
mod two_subjects;
mod weights;
