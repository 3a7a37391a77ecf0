//! Strategy, racing, co-op and pixel art, and the parameters that their games ask for.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code)]
#[path = "../play/scenery.rs"]
mod scenery;

mod cutscenes;
mod groups;
mod lenses;
mod overview;
mod pixel_art;
mod timing;
mod vehicles;
