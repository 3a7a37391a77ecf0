//! The plugin in a real, headless `App`. It is one program, because linking Bevy is slow.

mod common;
mod gizmos;
mod messages;
mod projection;
mod readme;
mod surroundings;
mod targets;
mod time;
mod transform;
