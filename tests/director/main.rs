//! Choosing, blending and fading, through the macro.

#[path = "../common/mod.rs"]
mod common;

mod blends;
mod choosing;
mod culprits;
mod curves;
mod events;
mod failures;
mod hidden;
mod lone;
mod managers;
mod pools;
mod properties;
mod shapes;
mod shots;
mod subject;
mod targets;
mod teleports;
mod zones;

use camera_rig::prelude::*;

/// A blend at a steady speed, along a straight line, whose weights are easy to work out.
const fn linear(seconds: f32) -> Blend {
    Blend::over(Seconds::new(seconds))
        .curve(Easing::Linear)
        .shape(BlendShape::Linear)
}

/// A target that no test here looks at.
fn anyone() -> Target {
    common::at(0.0, 0.0, -1000.0)
}
