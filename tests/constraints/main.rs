//! The constraints and the aims, through the macro.

mod aims;
mod collide;
mod confine;
mod fit;

#[path = "../common/mod.rs"]
mod common;
