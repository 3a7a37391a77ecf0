//! The shape of a camera's bounds, from the lines that outline them.

use super::polygon::Polygon;
use crate::Axes;
use crate::stage::Vec3;
use alloc::vec::Vec;

/// Bounds that hold all of some lines. They are exact for one box, sphere or polygon.
#[derive(Clone, Debug, PartialEq)]
pub enum Bounds {
    /// For each of a box's axes: its direction, and the least and the most along it.
    Slabs(Vec<(Vec3, f32, f32)>),
    Ball {
        center: Vec3,
        radius: f32,
    },
    Polygon(Polygon),
}

impl Bounds {
    pub fn around(lines: &[[Vec3; 2]]) -> Option<Self> {
        // No one shape stands for a polygon and other bounds together.
        if Polygon::is_among(lines) {
            return Polygon::of(lines).map(Self::Polygon);
        }
        let points = || lines.iter().flatten().copied();
        let mut ways = Vec::<Vec3>::new();
        for way in lines
            .iter()
            .filter_map(|[from, to]| (*to - *from).try_normalize())
        {
            if ways.len() <= 3 && ways.iter().all(|known| known.dot(way).abs() < 0.9999) {
                ways.push(way);
            }
        }
        if ways.len() > 3 {
            let center = points()
                .reduce(Vec3::min)?
                .midpoint(points().reduce(Vec3::max)?);
            let radius = points()
                .map(|point| point.distance(center))
                .reduce(f32::max)?;
            return Some(Self::Ball { center, radius });
        }
        let slab = |way: Vec3| {
            let along = points().map(|point| point.dot(way));
            (
                way,
                along.clone().fold(f32::MAX, f32::min),
                along.fold(f32::MIN, f32::max),
            )
        };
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
        let [right, up] = to_edges;
        let flat = |step: Vec3| {
            if axes.is_2d() {
                axes.in_plane(step)
            } else {
                step
            }
        };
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
            &Self::Ball { center, radius } => {
                let outward = flat(middle - center);
                let corners = [right + up, right - up, up - right, -up - right];
                let reach = corners.map(|corner| (outward + corner).length());
                (reach.into_iter().fold(0.0, f32::max) - radius).min(outward.length())
            }
        }
    }
}
