//! Modifiers change the blended pose: first its framing, then its feel.

mod damping;

pub use damping::Damping;
