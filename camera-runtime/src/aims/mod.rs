//! Aims decide where a camera looks.

mod facing;
mod look_at;

pub use facing::Facing;
pub use look_at::LookAt;
