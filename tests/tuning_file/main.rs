//! Loading, checking and saving tuning files.

#[path = "../common/mod.rs"]
mod common;
#[path = "../tools/stages.rs"]
mod stages;

mod checking;
mod game;
mod levels;
mod limits;
mod loading;
mod managers;
mod mistakes;
mod old_curves;
mod origin;
mod promises;
mod properties;
mod released;
mod saving;
mod typing;
