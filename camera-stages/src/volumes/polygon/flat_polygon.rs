//! A polygon in its own plane.

use camera_rig::stage::math::{clamp, sqrt};
use camera_rig::stage::{Vec2, Vec3};

/// A vector without its part along a world axis.
#[inline]
pub(crate) fn flat(vector: Vec3, axis: usize) -> Vec2 {
    match axis {
        0 => Vec2::new(vector.y, vector.z),
        1 => Vec2::new(vector.z, vector.x),
        _ => Vec2::new(vector.x, vector.y),
    }
}

/// The inverse of [`flat`], given the part that it left out.
#[inline]
pub(crate) fn lifted(Vec2 { x, y }: Vec2, axis: usize, along: f32) -> Vec3 {
    match axis {
        0 => Vec3::new(along, x, y),
        1 => Vec3::new(y, along, x),
        _ => Vec3::new(x, y, along),
    }
}

/// Corners with no repeats, wound so that the inside is to the left of each edge.
pub(crate) struct FlatPolygon<const N: usize> {
    corners: [Vec2; N],
    len: usize,
}

impl<const N: usize> FlatPolygon<N> {
    pub fn of(points: &[[f32; 3]], flatten: impl Fn(Vec3) -> Vec2) -> Self {
        let (mut corners, mut len) = ([Vec2::ZERO; N], 0);
        let mut last = points.last().map(|&point| flatten(point.into()));
        for corner in points.iter().take(N).map(|&point| flatten(point.into())) {
            if last.replace(corner) != Some(corner) {
                corners[len] = corner;
                len += 1;
            }
        }
        let fan = |pair: &[Vec2]| (pair[0] - corners[0]).perp_dot(pair[1] - corners[0]);
        if corners[..len].windows(2).map(fan).sum::<f32>() < 0.0 {
            corners[..len].reverse();
        }
        Self { corners, len }
    }

    #[inline]
    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let corners = &self.corners[..self.len];
        let mut last = corners.last().copied().unwrap_or_default();
        (corners.iter()).map(move |&corner| [core::mem::replace(&mut last, corner), corner])
    }

    /// Each corner, between the one before it and the one after it.
    #[inline]
    pub fn turns(&self) -> impl Iterator<Item = [Vec2; 3]> {
        let mut before = self.corners[..self.len].iter().rev().nth(1).copied();
        self.edges()
            .map(move |[corner, after]| [before.replace(corner).unwrap_or(corner), corner, after])
    }

    /// The ends of an edge, between the corner before it and the one after it.
    #[inline]
    pub fn span(&self, edge: usize) -> [Vec2; 4] {
        let wrapped = |index: usize| index.checked_sub(self.len).unwrap_or(index);
        let start = wrapped(edge + self.len.saturating_sub(2));
        let corner = |step| self.corners.get(wrapped(start + step)).copied();
        [0, 1, 2, 3].map(|step| corner(step).unwrap_or_default())
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let passes_right = |&[from, to]: &[Vec2; 2]| {
            (from.y > point.y) != (to.y > point.y)
                && ((to - from).perp_dot(point - from) > 0.0) == (to.y > from.y)
        };
        self.edges().filter(passes_right).count() % 2 == 1
    }

    /// The distance to the nearest edge, which is negative outside.
    pub fn depth(&self, point: Vec2) -> f32 {
        let (.., distance) = self.nearest(point);
        if self.contains(point) {
            distance
        } else {
            -distance
        }
    }

    /// The point, or if it is less than `margin` inside, the nearest one that is about that far in.
    pub fn inside(&self, point: Vec2, margin: f32) -> Vec2 {
        let (edge, share, distance) = self.nearest(point);
        if distance >= margin && self.contains(point) {
            return point;
        }
        // The point stays clear of the edge's ends, where the next edge would be as near.
        let [_, from, to, _] = self.span(edge);
        let (way, length) = (to - from).normalize_and_length();
        let end = (8.0 * margin).min(0.5 * length);
        from + way * clamp(share * length, end, length - end) + way.perp() * margin
    }

    /// The nearest edge, the share of the way along it to the nearest point, and the distance.
    pub fn nearest(&self, point: Vec2) -> (usize, f32, f32) {
        let mut best = (0, 0.0, f32::INFINITY);
        for (index, [from, to]) in self.edges().enumerate() {
            let (edge, step) = (to - from, point - from);
            let along = step.dot(edge) / edge.length_squared().max(f32::MIN_POSITIVE);
            let share = clamp(along, 0.0, 1.0);
            let squared = step.distance_squared(edge * share);
            if squared < best.2 {
                best = (index, share, squared);
            }
        }
        (best.0, best.1, sqrt(best.2))
    }
}
