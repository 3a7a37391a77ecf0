//! What a player sees when stages work together.

#[path = "../common/mod.rs"]
mod common;

mod bounds;
mod commands;
mod hitches;
mod pixels;
mod scenery;
mod steering;
mod walls;
mod warps;
