//! One shape round the bounds of the cameras that show.

use super::polygon::Polygon;
use super::to_corners;
use camera_runtime::Axes;
use camera_runtime::stage::{Bounds, Vec3};

/// A shape that encloses several bounds. It is exact for one box, sphere or polygon.
#[derive(Clone, Debug, PartialEq)]
pub enum Region {
    /// For each of a box's axes: its direction, and the least and the most along it.
    Slabs(Vec<(Vec3, f32, f32)>),
    /// A centre and a radius.
    Ball(Vec3, f32),
    Polygon(Polygon),
}

impl Region {
    pub fn around(all: &[Bounds<'_>]) -> Option<Self> {
        // Boxes give their corners, with a radius of 0.
        let (mut balls, mut ways, mut is_round) = (Vec::new(), Vec::<Vec3>::new(), false);
        for bounds in all {
            match *bounds {
                // No one shape stands for a polygon and other bounds together.
                Bounds::Polygon { points, axis, ends } => {
                    return (all.len() == 1)
                        .then(|| Self::Polygon(Polygon::new(points, axis, ends)));
                }
                Bounds::Sphere { center, radius } => {
                    balls.push((center, radius));
                    is_round = true;
                }
                Bounds::Box { center, to_sides } => {
                    let [a, b, c] = to_sides;
                    for step in to_corners([a, b]) {
                        balls.extend([step + c, step - c].map(|step| (center + step, 0.0)));
                    }
                    for way in to_sides.into_iter().filter_map(Vec3::try_normalize) {
                        if ways.iter().all(|known| known.dot(way).abs() < 0.9999) {
                            ways.push(way);
                        }
                    }
                }
            }
        }
        let slab = |way: Vec3| {
            let (mut least, mut most) = (f32::MAX, f32::MIN);
            for &(point, radius) in &balls {
                least = least.min(point.dot(way) - radius);
                most = most.max(point.dot(way) + radius);
            }
            (way, least, most)
        };
        if is_round || ways.len() > 3 {
            let slabs = Vec3::AXES.map(slab);
            let center = Vec3::from(slabs.map(|(_, least, most)| least.midpoint(most)));
            let reach = |(point, radius): &(Vec3, f32)| point.distance(center) + radius;
            let radius = balls.iter().map(reach).fold(0.0, f32::max);
            return Some(Self::Ball(center, radius));
        }
        (!ways.is_empty()).then(|| Self::Slabs(ways.into_iter().map(slab).collect()))
    }

    /// Whether there is no room round the subject for a view, which may then show what is outside.
    pub fn is_cramped(&self, subject: Vec3, to_edges: [Vec3; 2]) -> bool {
        matches!(self, Self::Polygon(polygon) if polygon.is_cramped(subject, to_edges))
    }

    /// How far out a view is, given its middle and the steps to its right and top edges. It is
    /// negative inside. A view that is too large for a box or a ball counts as just inside when
    /// it is centred.
    pub fn overshoot(&self, middle: Vec3, to_edges: [Vec3; 2], axes: Axes) -> f32 {
        let ([right, up], is_2d) = (to_edges, axes.is_2d());
        let flat = |step| if is_2d { axes.in_plane(step) } else { step };
        match self {
            Self::Polygon(polygon) => polygon.overshoot(middle, to_edges),
            Self::Slabs(slabs) => {
                let slabs = slabs.iter().filter(|(way, ..)| flat(*way).length() > 0.5);
                let past = slabs.map(|&(way, least, most)| {
                    let room = 0.5 * (most - least) - right.dot(way).abs() - up.dot(way).abs();
                    (middle.dot(way) - 0.5 * (least + most)).abs() - room.max(0.0)
                });
                past.fold(f32::MIN, f32::max)
            }
            &Self::Ball(center, radius) => {
                let outward = flat(middle - center);
                let reach = to_corners(to_edges).map(|corner| (outward + corner).length());
                (reach.into_iter().fold(0.0, f32::max) - radius).min(outward.length())
            }
        }
    }
}
