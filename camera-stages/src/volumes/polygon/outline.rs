//! Draws a polygon, or the line that runs at a depth inside it.

use super::flat_polygon::{FlatPolygon, lifted};
use camera_rig::stage::{Pen, Vec2};

/// An inner line is drawn in this many pieces, so that those near another edge can be left out.
const PIECES: u8 = 16;

/// The prism is given as its axis, its middle along that, and its reach if it has ends.
pub(super) fn draw<const N: usize>(
    polygon: &FlatPolygon<N>,
    depth: f32,
    (axis, middle, reach): (usize, f32, Option<f32>),
    pen: &mut Pen<'_>,
) {
    let ends = reach.map_or([Some(0.0), None], |reach| [Some(-reach), Some(reach)]);
    for end in ends.into_iter().flatten() {
        let lift = |point| lifted(point, axis, middle + end);
        let mut line = |from, to| pen.line(lift(from), lift(to));
        if depth > 0.0 {
            inset(polygon, depth, &mut line);
        } else {
            polygon.edges().for_each(|[from, to]| line(from, to));
        }
    }
    if let Some(reach) = reach.filter(|_| depth <= 0.0) {
        for [corner, _] in polygon.edges() {
            let [from, to] = [-reach, reach].map(|end| lifted(corner, axis, middle + end));
            pen.line(from, to);
        }
    }
}

fn inset<const N: usize>(polygon: &FlatPolygon<N>, depth: f32, line: &mut impl FnMut(Vec2, Vec2)) {
    let is_deep = |point: Vec2| polygon.depth(point) >= 0.999 * depth;
    // Bisection finds the last deep point between one that is deep and one that may not be.
    let cut = |mut deep: Vec2, mut shallow: Vec2| {
        if is_deep(shallow) {
            return shallow;
        }
        for _ in 0..12 {
            let middle = deep.midpoint(shallow);
            if is_deep(middle) {
                deep = middle;
            } else {
                shallow = middle;
            }
        }
        deep
    };
    let mut curve = |at: &dyn Fn(f32) -> Vec2| {
        for piece in 0..PIECES {
            let [from, to] = [piece, piece + 1].map(|end| at(f32::from(end) / f32::from(PIECES)));
            if is_deep(from) {
                line(from, cut(from, to));
            } else if is_deep(to) {
                line(cut(to, from), to);
            }
        }
    };
    for [before, corner, after, _] in polygon.spans() {
        let [last, next] =
            [corner - before, after - corner].map(|edge| edge.perp().normalize_or_zero());
        if last.perp_dot(next) < 0.0 {
            curve(&|share| corner + last.lerp(next, share).normalize_or_zero() * depth);
        }
        curve(&|share| corner.lerp(after, share) + next * depth);
    }
}
