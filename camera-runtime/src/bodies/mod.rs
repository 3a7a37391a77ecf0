//! Bodies decide where a camera is.

mod follow;
mod tripod;

pub use follow::Follow;
pub use tripod::Tripod;
