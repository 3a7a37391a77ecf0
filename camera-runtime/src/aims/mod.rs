//! Aims decide where a camera looks.

mod look_at;

pub use look_at::LookAt;
