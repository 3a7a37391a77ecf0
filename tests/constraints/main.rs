//! The constraints and the aims, through the macro.

mod aims;
mod collide;
mod confine;
mod fit;
mod fit_members;
mod polygon;

#[path = "../common/mod.rs"]
mod common;
