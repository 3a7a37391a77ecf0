//! Exact sweeps of a sphere against boxes.

use camera_runtime::{Surroundings, Sweep};

/// A box along the world's axes.
#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub min: [f32; 3],
    pub max: [f32; 3],
}

#[derive(Clone, Debug)]
pub struct Solids(pub Vec<Solid>);

impl Surroundings for Solids {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        let (from, to, radius) = (sweep.from, sweep.to, sweep.radius);
        let low = [0, 1, 2].map(|i| from[i].min(to[i]) - radius);
        let high = [0, 1, 2].map(|i| from[i].max(to[i]) + radius);
        let mut first = None::<f64>;
        for solid @ Solid { min, max } in &self.0 {
            // This is written out, because tests run it unoptimised, millions of times.
            let is_apart = low[0] > max[0]
                || high[0] < min[0]
                || low[1] > max[1]
                || high[1] < min[1]
                || low[2] > max[2]
                || high[2] < min[2];
            if !is_apart && let Some(share) = solid.first_touch(sweep) {
                first = Some(first.map_or(share, |known| known.min(share)));
            }
        }
        first.map(|share| share as f32 * sweep.length())
    }
}

impl Solid {
    /// Two for each face.
    pub fn triangles(&self) -> impl Iterator<Item = [[f32; 3]; 3]> {
        // Each bit of a corner's number picks an end of one axis.
        let corner =
            |bits: usize| [0, 1, 2].map(|axis| [self.min, self.max][bits >> axis & 1][axis]);
        let faces = [[1, 2, 4], [2, 4, 1], [4, 1, 2]]
            .into_iter()
            .flat_map(|[side, a, b]| [[0, a, b], [side, a, b]]);
        faces.flat_map(move |[start, a, b]| {
            [a, b].map(|by| [start, start + by, start + a + b].map(corner))
        })
    }

    /// The share of the sweep after which the sphere first touches the box.
    ///
    /// The squared distance to a box is one quadratic until the centre crosses the plane of a
    /// face, so this solves one stretch of the way after another.
    fn first_touch(&self, sweep: Sweep) -> Option<f64> {
        let mut start = 0.0;
        while start < 1.0 {
            let (mut end, mut a, mut b) = (1.0, 0.0, 0.0);
            let mut c = -f64::from(sweep.radius) * f64::from(sweep.radius);
            for axis in 0..3 {
                let from = f64::from(sweep.from[axis]);
                let step = f64::from(sweep.to[axis]) - from;
                let (min, max) = (f64::from(self.min[axis]), f64::from(self.max[axis]));
                let (near, far) = if step < 0.0 { (max, min) } else { (min, max) };
                let (enters, leaves) = ((near - from) / step, (far - from) / step);
                let (face, until) = if step == 0.0 {
                    (Some(from.clamp(min, max)), 1.0)
                } else if start < enters {
                    (Some(near), enters)
                } else if start < leaves {
                    (None, leaves)
                } else {
                    (Some(far), 1.0)
                };
                end = until.min(end);
                if let Some(face) = face {
                    let gap = from + step * start - face;
                    (a, b, c) = (a + step * step, b + gap * step, c + gap * gap);
                }
            }
            if c <= 0.0 {
                return Some(start);
            }
            let touch = start + c / ((b * b - a * c).sqrt() - b);
            if b < 0.0 && touch <= end {
                return Some(touch);
            }
            start = end;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sphere_meets_a_face_an_edge_and_a_corner_where_pythagoras_says() {
        let mut cube = Solids(
            [Solid {
                min: [-1.0; 3],
                max: [1.0; 3],
            }]
            .into(),
        );
        let cases = [
            ([5.0, 0.0, 0.0], 0.0, Some(4.0)),
            ([5.0, 0.0, 0.0], 0.5, Some(3.5)),
            ([5.0, 1.3, 0.0], 0.5, Some(3.6)),
            ([5.0, 1.2, 1.4], 0.6, Some(3.6)),
            ([5.0, 1.4, 1.4], 0.5, None),
            ([0.5, 0.0, 0.0], 0.0, Some(0.0)),
            ([-1.2, 0.0, 0.0], 0.5, Some(0.0)),
        ];
        for (from, radius, expected) in cases {
            let found = cube.sweep(Sweep::new(from, [-5.0, from[1], from[2]], radius, 1));
            let rounded = found.map(|distance| (distance * 1e4).round() / 1e4);
            assert_eq!(rounded, expected, "from {from:?}");
        }
    }
}
