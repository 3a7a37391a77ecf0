//! The checks that need values, and so run in consts and not in the macro.

mod findings;
mod message;
mod roles;
mod settings;

pub use findings::Findings;
pub use message::{Verdict, check};
pub use roles::in_slot;
pub use settings::{lens, weight};
