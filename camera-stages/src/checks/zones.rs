//! The warnings about where zones lie.

use super::shape::{Shape, moved};
use camera_rig::Fade;
use camera_rig::stage::Vec3;

/// A zone as it is declared.
#[derive(Debug)]
pub struct ZoneShapes<'a> {
    shapes: &'a [Shape],
    /// The depth at which the zone has fully faded in.
    depth: f32,
    margin: f32,
    /// Two corners of a box around all that it can hide.
    low: Vec3,
    high: Vec3,
}

impl<'a> ZoneShapes<'a> {
    /// A zone of these volumes. One that does not always claim the view from the start hides nothing.
    pub const fn new(shapes: &'a [Shape], fade: Fade, always_claims: bool) -> Self {
        let (mut low, mut high, mut rest) = (Vec3::MAX, Vec3::MIN, shapes);
        while let [shape, others @ ..] = rest {
            if always_claims && let Some((middle, reach)) = shape.extent() {
                let a = moved(middle, Vec3::ONE, -reach);
                let b = moved(middle, Vec3::ONE, reach);
                low = Vec3::new(low.x.min(a.x), low.y.min(a.y), low.z.min(a.z));
                high = Vec3::new(high.x.max(b.x), high.y.max(b.y), high.z.max(b.z));
            }
            rest = others;
        }
        Self {
            shapes,
            depth: if fade.timed { 0.0 } else { fade.depth },
            margin: fade.margin,
            low,
            high,
        }
    }

    /// Whether no point is deep enough for its fade to finish.
    pub const fn is_shallow(&self) -> bool {
        let mut rest = self.shapes;
        while let [shape, others @ ..] = rest {
            if shape.greatest_depth() >= self.depth {
                return false;
            }
            rest = others;
        }
        !self.depth.is_nan()
    }

    /// Whether each of its volumes lies where one of the first `higher` of `zones` shows whole.
    pub const fn is_hidden(&self, zones: &[Self], higher: usize) -> bool {
        let mut rest = self.shapes;
        while let [shape, others @ ..] = rest {
            if !self.is_under(shape, zones.split_at(higher).0) {
                return false;
            }
            rest = others;
        }
        true
    }

    const fn is_under(&self, shape: &Shape, mut zones: &[Self]) -> bool {
        let Some((Vec3 { x, y, z }, _)) = shape.extent() else {
            return false;
        };
        // This runs for every pair of zones, in rustc's interpreter: a distant one costs no call.
        while let [zone, others @ ..] = zones {
            if x >= zone.low.x
                && x <= zone.high.x
                && z >= zone.low.z
                && z <= zone.high.z
                && y >= zone.low.y
                && y <= zone.high.y
                && zone.covers(shape, self.margin)
            {
                return true;
            }
            zones = others;
        }
        false
    }

    const fn covers(&self, inner: &Shape, margin: f32) -> bool {
        // A timed zone holds on to the view all through its own margin.
        let own = if self.depth == 0.0 { self.margin } else { 0.0 };
        let (margin, mut rest) = ((margin - own).max(0.0), self.shapes);
        while let [shape, others @ ..] = rest {
            if shape.holds(inner, margin, self.depth) {
                return true;
            }
            rest = others;
        }
        false
    }
}
