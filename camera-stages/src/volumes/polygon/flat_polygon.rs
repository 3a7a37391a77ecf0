//! A polygon in its own plane.

use camera_rig::stage::glam::Vec4;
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
#[derive(Clone)]
pub(crate) struct FlatPolygon<const N: usize> {
    corners: [Vec2; N],
    len: usize,
    /// No edge is longer than this.
    longest: f32,
    /// The greatest coordinate, without its sign.
    pub extent: f32,
}

impl<const N: usize> FlatPolygon<N> {
    pub fn of(points: &[[f32; 3]], flatten: impl Fn(Vec3) -> Vec2) -> Self {
        let (mut corners, mut len) = ([Vec2::ZERO; N], 0);
        for (corner, &point) in corners.iter_mut().zip(points) {
            *corner = flatten(point.into());
        }
        let count = points.len().min(N);
        let start = corners[..count].last().copied().unwrap_or_default();
        let (mut last, mut area, mut most) = (start, 0.0, Vec4::ZERO);
        for index in 0..count {
            let (corner, edge) = (corners[index], corners[index] - last);
            if edge != Vec2::ZERO {
                area += (last - start).perp_dot(edge);
                most = most.max(Vec4::new(edge.x, edge.y, corner.x, corner.y).abs());
                (corners[len], last) = (corner, corner);
                len += 1;
            }
        }
        if area < 0.0 {
            corners[..len].reverse();
        }
        Self {
            corners,
            len,
            longest: Vec2::new(most.x, most.y).length(),
            extent: most.z.max(most.w),
        }
    }

    #[inline]
    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let corners = &self.corners[..self.len];
        let mut last = corners.last().copied().unwrap_or_default();
        (corners.iter()).map(move |&corner| [core::mem::replace(&mut last, corner), corner])
    }

    /// The ends of each edge, between the corner before it and the one after it.
    #[inline]
    pub fn spans(&self) -> impl Iterator<Item = [Vec2; 4]> {
        (0..self.len).map(|edge| self.span(edge))
    }

    /// The same for the edge that ends at the corner with this index.
    #[inline]
    pub fn span(&self, edge: usize) -> [Vec2; 4] {
        let last = self.len.saturating_sub(1);
        let back = |index: usize| index.checked_sub(1).unwrap_or(last);
        let (from, after) = (back(edge), if edge < last { edge + 1 } else { 0 });
        [back(from), from, edge, after].map(|index| self.corners[index])
    }

    /// The edges that may come within `reach` of a point.
    #[inline]
    pub fn edges_near(&self, point: Vec2, reach: f32) -> impl Iterator<Item = usize> {
        let furthest = (reach + self.longest) * (reach + self.longest);
        let corners = self.corners[..self.len].iter().enumerate();
        corners.filter_map(move |(edge, end)| {
            (end.distance_squared(point) <= furthest).then_some(edge)
        })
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
        let near = self.edges_near(point, margin);
        if self.contains(point) && self.nearest_of(near, point).2 >= margin {
            return point;
        }
        let (edge, share, _) = self.nearest(point);
        // The point stays clear of the edge's ends, where the next edge would be as near.
        let [_, from, to, _] = self.span(edge);
        let (way, length) = (to - from).normalize_and_length();
        let end = (8.0 * margin).min(0.5 * length);
        from + way * clamp(share * length, end, length - end) + way.perp() * margin
    }

    /// The nearest edge, the share of the way along it to the nearest point, and the distance.
    pub fn nearest(&self, point: Vec2) -> (usize, f32, f32) {
        // No edge is further than the nearest corner.
        let corners = self.corners[..self.len].iter();
        let squares = corners.map(|it| it.distance_squared(point));
        let least = squares.fold(f32::MAX, |least, it| if it < least { it } else { least });
        self.nearest_of(self.edges_near(point, sqrt(least)), point)
    }

    /// The same among some of the edges.
    pub fn nearest_of(&self, edges: impl Iterator<Item = usize>, point: Vec2) -> (usize, f32, f32) {
        let mut best = (0, 0.0, f32::INFINITY);
        for index in edges {
            let [_, from, to, _] = self.span(index);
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
