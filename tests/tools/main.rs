//! Explaining, drawing, tuning, logging and pictures.

#[path = "../common/mod.rs"]
mod common;

mod draw;
mod explain;
mod logging;
mod managers;
mod paste;
mod stages;
mod svg;
mod tuning;
