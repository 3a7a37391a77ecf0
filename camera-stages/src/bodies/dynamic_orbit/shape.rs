use camera_rig::Angle;
use camera_rig::stage::math::{lerp, ramp, smoothstep};
use camera_rig::stage::{Fresh, Params, Vec2};

/// The surface that a [`DynamicOrbit`](super::DynamicOrbit) moves on: how far it is from its
/// pivot at each elevation.
///
/// It passes smoothly through three rings, each a `(height, radius)` from the pivot, and ends at
/// the bottom and the top one. Or it is a sphere, which a rig writes as its radius: `shape: 5`.
#[derive(Clone, Copy, Debug, PartialEq, Params)]
#[params(contradiction = Self::contradiction, number = Self::sphere)]
#[non_exhaustive]
pub struct OrbitShape {
    /// The lowest ring.
    #[param(default = |axes| (axes.metres(-2), axes.metres(4)), overridden_by = sphere)]
    pub bottom: [f32; 2],
    /// The ring between the other two.
    #[param(default = |axes| (axes.metres(0), axes.metres(5)), overridden_by = sphere)]
    pub middle: [f32; 2],
    /// The highest ring.
    #[param(default = |axes| (axes.metres(3), axes.metres(3)), overridden_by = sphere)]
    pub top: [f32; 2],
    /// The radius of a sphere to use in place of the rings.
    #[param(range = 0.001..)]
    pub sphere: Option<f32>,
}

impl OrbitShape {
    /// A sphere of this radius.
    pub const fn sphere(radius: f32) -> Self {
        Self {
            sphere: Some(radius),
            ..Self::DEFAULT
        }
    }

    /// The `[height, radius]` of the camera at an elevation.
    pub fn at(&self, elevation: Angle) -> [f32; 2] {
        let rings = Rings::of(self);
        let (elevation, distance) = match self.sphere {
            Some(radius) => (elevation, radius),
            None => {
                let [lowest, highest] = rings.limits();
                (elevation.clamp(lowest, highest), rings.distance(elevation))
            }
        };
        let (sin, cos) = elevation.sin_cos();
        [sin * distance, cos * distance]
    }

    const fn contradiction(&self) -> Option<&'static str> {
        const fn is_below(lower: [f32; 2], upper: [f32; 2]) -> bool {
            lower[0] * upper[1] < upper[0] * lower[1]
        }
        if self.sphere.is_some() {
            None
        } else if self.bottom[1] <= 0.0 || self.middle[1] <= 0.0 || self.top[1] <= 0.0 {
            Some("`bottom`, `middle` and `top` are each `(height, radius)`, with a radius above 0")
        } else if !is_below(self.bottom, self.middle) {
            Some("`bottom` is not below `middle`, as seen from the pivot")
        } else if !is_below(self.middle, self.top) {
            Some("`middle` is not below `top`, as seen from the pivot")
        } else {
            None
        }
    }
}

/// The rings of a shape as elevations and distances, which are worked out only when it changes.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Rings {
    source: [[f32; 2]; 3],
    elevations: [f32; 3],
    distances: [f32; 3],
}

impl Rings {
    #[cold]
    fn of(shape: &OrbitShape) -> Self {
        let source = [shape.bottom, shape.middle, shape.top];
        Self {
            source,
            elevations: source.map(|[height, radius]| Angle::atan2(height, radius).as_radians()),
            distances: source.map(|ring| Vec2::from(ring).length()),
        }
    }

    #[inline]
    pub fn update(&mut self, shape: &OrbitShape) -> &Self {
        // As bits, a ring takes one comparison.
        let bits = |[height, radius]: [f32; 2]| {
            u64::from(height.to_bits()) | u64::from(radius.to_bits()) << 32
        };
        let [bottom, middle, top] = self.source;
        if bits(bottom) != bits(shape.bottom)
            || bits(middle) != bits(shape.middle)
            || bits(top) != bits(shape.top)
        {
            *self = Self::of(shape);
        }
        self
    }

    #[inline]
    pub fn limits(&self) -> [Angle; 2] {
        [self.elevations[0], self.elevations[2]].map(Angle::radians)
    }

    #[inline]
    pub fn distance(&self, elevation: Angle) -> f32 {
        let elevation = elevation.as_radians();
        let outer = if elevation < self.elevations[1] { 0 } else { 2 };
        let share = ramp(self.elevations[1], self.elevations[outer], elevation);
        lerp(self.distances[1], self.distances[outer], smoothstep(share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_passes_through_its_rings_and_ends_at_the_outer_ones() {
        let bottom = Angle::atan2(-2.0, 4.0).as_degrees();
        let rings = [
            (-80.0, [-2.0, 4.0]),
            (bottom, [-2.0, 4.0]),
            (0.0, [0.0, 5.0]),
            (45.0, [3.0, 3.0]),
            (80.0, [3.0, 3.0]),
        ];
        for (degrees, ring) in rings {
            let found = Vec2::from(OrbitShape::DEFAULT.at(Angle::degrees(degrees)));
            assert!(found.abs_diff_eq(ring.into(), 1e-5), "{found} at {degrees}");
        }
    }

    #[test]
    fn it_has_no_kink_at_the_middle_ring() {
        let at = |degrees| Vec2::from(OrbitShape::DEFAULT.at(Angle::degrees(degrees)));
        let (below, above) = (at(0.0) - at(-0.1), at(0.1) - at(0.0));
        let [below, above] = [below, above].map(Vec2::normalize_or_zero);
        assert!(below.distance(above) < 0.01);
    }

    #[test]
    fn rings_out_of_order_contradict_each_other() {
        let mut shape = OrbitShape::DEFAULT;
        assert_eq!(shape.contradiction(), None);
        shape.middle = [2.0, 1.0];
        assert!(shape.contradiction().unwrap().contains("`top`"));
    }
}
