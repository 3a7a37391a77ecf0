//! Every built-in stage goes through the conformance suite, and the suite catches faulty ones.

mod aims;
mod bodies;
mod constraints;
mod coverage;
mod faulty;
mod framing;
mod modifiers;
mod third_person;
mod volumes;

use camera_rig::Axes;
use camera_rig::volumes::{BoxVolume, PolygonVolume};

/// A box with this centre and half size, each given as right, up and forward.
fn box_in(axes: Axes, [x, y, z]: [f32; 3], [width, height, depth]: [f32; 3]) -> BoxVolume {
    let mut volume = BoxVolume::defaults(axes);
    volume.center = axes.compose(x, y, z).into();
    volume.half_size = axes.compose(width, height, depth).abs().into();
    volume
}

/// A polygon with these corners, each given as right, and then forward (in 2D, up).
fn polygon_in(axes: Axes, corners: &[[f32; 2]]) -> PolygonVolume {
    let mut volume = PolygonVolume::defaults(axes);
    for &[right, ahead] in corners {
        let point = axes.in_plane(axes.compose(right, ahead, ahead));
        volume.points.push(point.into()).unwrap();
    }
    volume
}
