//! The checks that need values or types, and so run in consts and not in the macro.

pub mod fallbacks;
mod findings;
mod geometry;
mod message;
mod probe;
mod roles;
mod settings;
mod shape;
mod warning;
mod wiring;
mod zones;

pub use findings::Findings;
pub use message::{Verdict, check};
pub use probe::Probe;
pub use roles::{Role, in_slot};
pub(crate) use settings::misfit;
pub use settings::{lens, weight};
pub use warning::Warning;
pub use zones::Outline;
