//! Every built-in stage goes through the conformance suite, and the suite catches faulty ones.

mod aims;
mod bodies;
mod constraints;
mod coverage;
mod faulty;
mod modifiers;
mod volumes;

use camera_rig::Axes;
use camera_rig::volumes::BoxVolume;

/// A box with this centre and half size, each given as right, up and forward.
fn box_in(axes: Axes, [x, y, z]: [f32; 3], [width, height, depth]: [f32; 3]) -> BoxVolume {
    let mut volume = BoxVolume::defaults(axes);
    volume.center = axes.compose(x, y, z).into();
    volume.half_size = axes.compose(width, height, depth).abs().into();
    volume
}
