//! Constraints limit where a camera may be.

mod collide;
mod confine;
mod enclosure;
mod fit;
mod polygon;

pub use collide::Collide;
pub use confine::Confine;
pub use fit::Fit;
