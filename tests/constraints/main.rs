//! The constraints and the aims, through the macro.

mod aims;
mod collide;
mod confine;
mod fit;
mod polygon;
mod fit_members;

#[path = "../common/mod.rs"]
mod common;
