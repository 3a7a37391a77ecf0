//! The compile-time checks of the built-in volumes. A const cannot call a trait's method, so these
//! name each type, and a user's volume goes without them.

mod geometry;
mod shape;
mod zones;

pub use geometry::NoGeometry;
pub use zones::ZoneShapes;
