//! The ground of the 2D level.

use super::rig::CAVE;
use camera_rig::Axes;
use camera_rig::stage::Volume;
use macroquad::prelude::*;

/// Ledges that can be jumped onto from below: the left end, the right end and the height of each.
pub const LEDGES: &[[f32; 3]] = &[
    [-24.0, 60.0, 0.0],
    [14.0, 41.5, 21.0],
    [12.0, 17.0, 2.0],
    [19.0, 25.0, 4.0],
    [42.0, 49.0, 2.25],
    [42.0, 48.0, 4.5],
    [42.0, 50.0, 6.75],
    [42.0, 47.0, 9.0],
    [42.0, 51.0, 11.25],
    [42.0, 48.0, 13.5],
    [42.0, 52.0, 15.75],
    [42.0, 47.0, 18.0],
    [42.0, 50.0, 20.25],
    [42.0, 48.0, 22.5],
    [42.0, 51.0, 24.75],
    [42.0, 47.0, 27.0],
    [42.0, 49.0, 29.25],
    [42.0, 48.0, 31.0],
    [38.0, 48.0, 32.5],
    [33.0, 38.0, 30.0],
    [36.0, 41.5, 27.75],
    [33.0, 38.0, 25.5],
    [36.0, 41.5, 23.25],
];

pub fn is_open(point: Vec2, radius: f32) -> bool {
    CAVE.depth(point.extend(0.0).to_array().into(), Axes::XY_Y_UP) >= radius
}

/// The highest ledge that a drop from one height to another passes.
pub fn ledge_between(x: f32, from: f32, to: f32) -> Option<f32> {
    let is_passed =
        |&&[left, right, y]: &&[f32; 3]| (left..=right).contains(&x) && (to..=from).contains(&y);
    LEDGES
        .iter()
        .filter(is_passed)
        .map(|ledge| ledge[2])
        .reduce(f32::max)
}
