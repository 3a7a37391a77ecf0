//! The regions that a stage can keep a view in.

use glam::Vec3;

/// A region of the world, from [`Stage::bounds`](super::Stage::bounds).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bounds<'a> {
    /// A box.
    Box {
        /// Its middle.
        center: Vec3,
        /// The steps from there to three of its sides.
        to_sides: [Vec3; 3],
    },
    /// A sphere.
    Sphere {
        /// Its middle.
        center: Vec3,
        /// Its radius.
        radius: f32,
    },
    /// A polygon, drawn out into a prism.
    Polygon {
        /// Its corners, in order round the edge.
        points: &'a [[f32; 3]],
        /// The world axis that the prism runs along: 0, 1 or 2.
        axis: usize,
        /// The least and the most along that axis, if the prism has ends.
        ends: Option<[f32; 2]>,
    },
}
