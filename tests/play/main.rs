//! What a player sees when stages work together.

#[path = "../common/mod.rs"]
mod common;

mod adopting;
mod lag;
mod units;
mod whips;
