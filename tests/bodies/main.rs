//! What the built-in bodies do, seen through the macro.

#[path = "../common/mod.rs"]
mod common;
#[macro_use]
mod support;

mod ease_shape;
mod first_person;
mod fly;
mod follow;
mod inherit;
mod leading_follow;
mod look;
mod orbits;
mod pops;
mod side_scroller;
mod start_behind;
mod targets;
mod top_down;
mod track;
mod track_lead;
mod tracking_height;
mod two_d;
