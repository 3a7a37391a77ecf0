//! Tools that work on any rig of `camera-rig`. Depend on that crate instead.
//!
//! No frame uses them. Only those behind a feature allocate.

#![cfg_attr(not(feature = "toml"), no_std)]
#![forbid(unsafe_code)]

#[cfg(feature = "serde")]
extern crate alloc;

pub mod draw;
mod explain;
mod migrations;
mod rig_tools;
#[cfg(feature = "serde")]
pub mod save;
pub mod tuning;
#[cfg(feature = "toml")]
pub mod tuning_file;

pub use rig_tools::RigTools;
