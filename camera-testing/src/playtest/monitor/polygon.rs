//! Bounds that are a polygon, or a prism.

use camera_runtime::stage::{Vec2, Vec3};

#[derive(Clone, Debug, PartialEq)]
pub struct Polygon {
    /// The two world axes that it lies in, and the one that it faces.
    basis: [Vec3; 3],
    edges: Vec<[Vec2; 2]>,
    /// The least and the most along the axis that it faces, for a prism with ends.
    ends: Option<[f32; 2]>,
}

impl Polygon {
    pub fn new(points: &[[f32; 3]], axis: usize, ends: Option<[f32; 2]>) -> Self {
        let basis = [1, 2, 0].map(|step| Vec3::AXES[(axis + step) % 3]);
        let corners = points.iter().map(|&point| flat(basis, point.into()));
        let next = corners.clone().cycle().skip(1);
        let edges = corners.zip(next).filter(|(from, to)| from != to);
        Self {
            basis,
            edges: edges.map(Into::into).collect(),
            ends,
        }
    }

    /// How far a wall reaches into a view, given its middle and the steps to its right and top
    /// edges. It is negative for a view that is clear of them all.
    pub fn overshoot(&self, middle: Vec3, to_edges: [Vec3; 2]) -> f32 {
        let along = self.basis[2];
        let past_end = self.ends.map_or(f32::MIN, |[least, most]| {
            let size: f32 = to_edges.iter().map(|edge| edge.dot(along).abs()).sum();
            let room = 0.5 * (most - least) - size;
            (middle.dot(along) - least.midpoint(most)).abs() - room.max(0.0)
        });
        let to_edges = to_edges.map(|edge| flat(self.basis, edge));
        past_end.max(self.intrusion(flat(self.basis, middle), to_edges))
    }

    /// Whether no view of this size that shows the subject is found to fit.
    pub fn is_cramped(&self, subject: Vec3, to_edges: [Vec3; 2]) -> bool {
        let [right, up] = to_edges.map(|edge| flat(self.basis, edge));
        let shares = || (-8..=8_i8).map(|step| f32::from(step) / 8.0);
        let mut steps = shares().flat_map(|x| shares().map(move |y| right * x + up * y));
        let fits = |step| self.intrusion(flat(self.basis, subject) + step, [right, up]) <= 0.0;
        right + up != Vec2::ZERO && !steps.any(fits)
    }

    fn intrusion(&self, middle: Vec2, [right, up]: [Vec2; 2]) -> f32 {
        let reach = |way: Vec2| right.dot(way).abs() + up.dot(way).abs();
        let (mut is_inside, mut gap, mut nearest) = (false, f32::MAX, f32::MAX);
        for edge in &self.edges {
            let [from, to] = edge.map(|end| end - middle);
            let line = to - from;
            is_inside ^= (from.y > 0.0) != (to.y > 0.0) && from.x - from.y / line.y * line.x > 0.0;
            let closest = from + line * (-from.dot(line) / line.length_squared()).clamp(0.0, 1.0);
            nearest = nearest.min(closest.length());
            // The widest gap along any direction that could part the view from this edge.
            let ways = [line.perp(), right.perp(), up.perp(), closest].into_iter();
            let gaps = ways.filter_map(Vec2::try_normalize).map(|way| {
                let [a, b] = [from.dot(way), to.dot(way)];
                a.min(b).max(-a.max(b)) - reach(way)
            });
            gap = gap.min(gaps.fold(f32::MIN, f32::max));
        }
        if is_inside { -gap } else { nearest.max(-gap) }
    }
}

fn flat(basis: [Vec3; 3], point: Vec3) -> Vec2 {
    Vec2::new(point.dot(basis[0]), point.dot(basis[1]))
}
