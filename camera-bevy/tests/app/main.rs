//! The plugin in a real, headless `App`. It is one program, because linking Bevy is slow.

mod aspect;
mod bounds;
mod bsn;
mod common;
#[cfg(all(feature = "egui", feature = "window"))]
mod contexts;
#[cfg(all(feature = "avian3d", feature = "window"))]
mod examples;
mod fixed_steps;
mod gizmos;
#[cfg(feature = "gltf")]
mod gltf;
mod groups;
mod input;
mod level;
mod level_mistakes;
mod logged;
mod messages;
#[cfg(all(feature = "playtest", debug_assertions))]
mod monitor;
#[cfg(feature = "egui")]
mod panel;
#[cfg(any(feature = "avian3d", feature = "rapier3d"))]
mod physics;
mod picture;
mod player;
mod projection;
mod readme;
mod reflected;
mod scene;
mod shake;
mod split;
mod surroundings;
mod targets;
mod time;
mod transform;
#[cfg(feature = "toml")]
mod tuning;
mod up;
