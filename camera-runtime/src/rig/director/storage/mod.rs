//! Inline storage whose size follows from a rig's declaration.

mod set;
mod size;
mod table;

pub(crate) use set::{CameraSet, SetIter};
pub(crate) use size::{Array, MOST_MIXED};
pub use size::{Item, PlainSize, Size, blends, layers};
pub use table::CameraTable;
