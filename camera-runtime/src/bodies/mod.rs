//! Bodies decide where a camera is.

mod follow;
mod geometry;
mod orbit;
mod tracking;
mod tripod;

pub use follow::{Follow, OffsetFrame};
pub use orbit::Orbit;
pub use tracking::Tracking;
pub use tripod::Tripod;
