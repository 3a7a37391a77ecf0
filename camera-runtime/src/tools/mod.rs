//! Layer 5: tools that work on any rig or stage. No frame uses them.

pub mod check;
#[cfg(feature = "conformance")]
pub mod conformance;
pub mod draw;
pub mod explain;
pub mod layout;
pub mod tuning;
