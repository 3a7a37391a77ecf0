//! Shapes in the plane.

use alloc::vec::Vec;
use camera_runtime::stage::Vec2;
use core::borrow::Borrow;

#[derive(Clone, Copy)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self {
            min: Vec2::new(x, y),
            max: Vec2::new(x + width, y + height),
        }
    }

    /// The smallest rectangle around some points, or else the origin.
    pub fn around(points: impl IntoIterator<Item = impl Borrow<Vec2>>) -> Self {
        let corners = points.into_iter().map(|it| (*it.borrow(), *it.borrow()));
        let corners = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (min, max) = corners.unwrap_or_default();
        Self { min, max }
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn center(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn grown(self, margin: f32) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }
}

/// The least of 1, 2, 5, 10, 20 and so on, from a thousandth up, that is at least `size`.
pub fn round_up(size: f64) -> f64 {
    let tens = core::iter::successors(Some(1.0), |thousandths| Some(thousandths * 10.0));
    let mut steps = tens.flat_map(|ten| [1.0, 2.0, 5.0].map(|step| step * ten / 1000.0));
    steps
        .find(|&step| step >= size || size.is_nan())
        .unwrap_or(size)
}

/// The multiples of `step` from `start` to `end`.
pub fn multiples(step: f64, start: f64, end: f64) -> impl Iterator<Item = f64> {
    let counts = (start / step) as i64 - 1..=(end / step) as i64 + 1;
    let values = counts.map(move |count| count as f64 * step);
    values.filter(move |value| (start - 1e-3 * step..=end + 1e-3 * step).contains(value))
}

/// The area inside a closed path.
pub fn area(points: &[Vec2]) -> f32 {
    let triangle = |pair: &[Vec2]| (pair[0] - points[0]).perp_dot(pair[1] - points[0]);
    0.5 * points.windows(2).map(triangle).sum::<f32>().abs()
}

/// Whether a point is inside a closed path: a ray from it crosses the path an odd number of times.
pub fn encloses(path: &[Vec2], point: Vec2) -> bool {
    let crosses = |pair: &&[Vec2]| {
        let (a, b) = (pair[0] - point, pair[1] - point);
        (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(b) > 0.0) == (b.y > 0.0)
    };
    path.windows(2).filter(crosses).count() % 2 == 1
}

/// The corners of the convex hull, in order.
pub fn hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut corners = Vec::new();
    for _ in 0..2 {
        let start = corners.len();
        for &point in &points {
            while let [.., a, b] = corners[start..]
                && Vec2::perp_dot(b - a, point - a) <= 0.0
            {
                corners.pop();
            }
            corners.push(point);
        }
        corners.pop();
        points.reverse();
    }
    corners
}

/// A path with only those points that keep it within `tolerance` of where it was.
pub fn simplified(points: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    /// Longer stretches are halved, so that no path takes quadratic time.
    const LONGEST: usize = 2048;
    let mut kept: Vec<_> = points.first().copied().into_iter().collect();
    let mut stretches = Vec::from_iter((points.len() > 1).then_some(points));
    while let Some(stretch) = stretches.pop() {
        let (first, last) = (stretch[0], stretch[stretch.len() - 1]);
        let gaps = stretch.iter().map(|&it| gap(it, first, last)).enumerate();
        let (worst, widest) = gaps.fold((0, 0.0), |a, b| if b.1 > a.1 { b } else { a });
        let is_long = stretch.len() > LONGEST;
        let split = if is_long { stretch.len() / 2 } else { worst };
        if widest > tolerance && (1..stretch.len() - 1).contains(&split) {
            stretches.extend([&stretch[split..], &stretch[..=split]]);
        } else {
            kept.push(last);
        }
    }
    kept
}

/// The distance from a point to the line between two others.
fn gap(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let (step, line) = (point - from, to - from);
    let along = step.dot(line) / line.length_squared().max(f32::MIN_POSITIVE);
    step.distance(line * along.clamp(0.0, 1.0))
}
