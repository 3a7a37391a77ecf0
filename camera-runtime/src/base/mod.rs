//! Layer 1: the maths, and the plain types that a game hands to a rig.

pub mod axes;
pub mod control;
pub mod doorway;
mod fresh;
pub mod group;
pub mod impulse;
pub mod isometry;
pub mod issue;
pub mod lens;
pub mod look;
pub mod math;
pub mod portal;
pub mod settings;
pub mod surroundings;
pub mod target;
pub mod text;
pub mod tick;
pub mod units;

pub use camera_macros::Fresh;
pub use fresh::Fresh;
