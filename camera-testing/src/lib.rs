//! What tests a rig or a stage of `camera-rig`. Depend on that crate instead.

#![cfg_attr(not(any(test, feature = "playtest")), no_std)]
#![forbid(unsafe_code)]

#[cfg(feature = "svg")]
extern crate alloc;

#[cfg(feature = "conformance")]
pub mod conformance;
#[cfg(feature = "playtest")]
pub mod playtest;
#[cfg(feature = "svg")]
mod shares;
#[cfg(feature = "svg")]
pub mod svg;
