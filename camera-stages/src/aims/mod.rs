//! Aims decide where a camera looks.

mod clamped_look;
mod facing;
mod look_at;
mod match_target;

pub use clamped_look::ClampedLook;
pub use facing::Facing;
pub use look_at::LookAt;
pub use match_target::MatchTarget;
