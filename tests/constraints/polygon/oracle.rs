//! Slow and plain geometry, which shares no method with the library's.

use camera_rig::stage::Vec2;
use std::f32::consts::TAU;

pub fn edges(corners: &[[f32; 2]]) -> impl Iterator<Item = [Vec2; 2]> {
    (0..corners.len()).map(|at| [corners[at], corners[(at + 1) % corners.len()]].map(Vec2::from))
}

/// By the angle that the edge winds round the point.
pub fn contains(corners: &[[f32; 2]], point: Vec2) -> bool {
    let angles = edges(corners).map(|[a, b]| (a - point).angle_to(b - point));
    angles.sum::<f32>().abs() > 0.5 * TAU
}

/// Whether a view is inside, to within a hundredth: no edge is left after clipping to it.
pub fn fits(corners: &[[f32; 2]], middle: Vec2, half: Vec2) -> bool {
    let enters = |[a, b]: [Vec2; 2]| {
        let [low, high] = [-1.0, 1.0].map(|side| (middle + (half - 0.01) * side - a) / (b - a));
        low.min(high).max_element().max(0.0) < low.max(high).min_element().min(1.0)
    };
    contains(corners, middle) && !edges(corners).any(enters)
}

pub fn meet([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let [along, other] = [d - c, b - a].map(|way| (c - a).perp_dot(way) / (b - a).perp_dot(d - c));
    (0.0..=1.0).contains(&along) && (0.0..=1.0).contains(&other)
}

/// Whether no wall is between two points, except within a hair of the second.
pub fn sees(corners: &[[f32; 2]], from: Vec2, to: Vec2) -> bool {
    let ways = (0..16).map(|step| Vec2::from_angle(step as f32 * TAU / 16.0));
    let mut ends = ways.flat_map(|way| [0.05, 0.002].map(|hair| to + way * hair));
    ends.any(|end| !edges(corners).any(|edge| meet(edge, [from, end])))
}
