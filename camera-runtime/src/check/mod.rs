//! The checks that need values, and so run in consts and not in the macro.

mod findings;
mod message;

pub use findings::Findings;
pub use message::{Verdict, check};
