//! Inline storage whose size follows from a rig's declaration.

mod set;
mod size;
mod table;

pub(crate) use set::{CameraSet, Members};
pub(crate) use size::{Array, MOST_LAYERS};
pub use size::{Size, Sizes};
pub use table::CameraTable;
