//! The built-in stages of `camera-rig`. Depend on that crate instead.
//!
//! They use only the public API, so a game's own stage can do whatever they do.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

// The derive names the library as its users do.
extern crate camera_runtime as camera_rig;

pub mod aims;
pub mod bodies;
#[doc(hidden)]
pub mod checks;
pub mod constraints;
mod easing;
pub mod modifiers;
pub mod volumes;

use camera_rig::stage::Vec3;

/// Moves parameters that are places in the level, for `Stage::shift_origin`.
fn shift<'a>(points: impl IntoIterator<Item = &'a mut [f32; 3]>, delta: Vec3) {
    for point in points {
        *point = (Vec3::from(*point) + delta).into();
    }
}
