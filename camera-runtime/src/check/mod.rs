//! Layer 4: the checks of a whole rig that need values or types, and so run in consts and not in the macro.

pub mod fallbacks;
mod kinds;
mod probe;
mod settings;
mod warning;
mod wiring;
mod words;

pub use kinds::{StageKind, of_kind};
pub use settings::*;
pub use warning::{Mistake, Warning};
pub use words::{Gated, ParamNames};
