//! What a player sees when stages work together.

#[path = "../common/mod.rs"]
mod common;

mod adopting;
mod aiming;
mod automatic;
mod bounds;
mod commands;
mod cushions;
mod eye;
mod eye_elsewhere;
mod ground;
mod hitches;
mod lag;
mod pixels;
mod scenery;
mod scenes;
mod screens;
mod speed;
mod steering;
mod unasked;
mod units;
mod walls;
mod warps;
mod whips;
