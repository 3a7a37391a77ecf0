use camera_rig::{Surroundings, Sweep};
use parry3d::bounding_volume::{Aabb, BoundingVolume};
use parry3d::math::{Pose, Vector};
use parry3d::query::{Ray, ShapeCastOptions, cast_shapes};
use parry3d::shape::{Ball, SharedShape};

/// Half the width of the yard.
const YARD: f32 = 12.0;

/// A walled yard full of crates, pillars, boulders, thin fences and low beams.
#[derive(Debug)]
pub struct Level {
    solids: Vec<Solid>,
}

#[derive(Debug)]
struct Solid {
    pose: Pose,
    shape: SharedShape,
    bounds: Aabb,
}

// ANCHOR: sweep
impl Surroundings for Level {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        let (from, to) = (Vector::from(sweep.from), Vector::from(sweep.to));
        let (start, ball) = (Pose::from_translation(from), Ball::new(sweep.radius));
        // At a speed of 1, the time of impact is the distance travelled.
        let velocity = Vector::from(sweep.direction());
        let options = ShapeCastOptions::with_max_time_of_impact(sweep.length());
        let hits = self.near(from, to, sweep.radius).filter_map(|solid| {
            let (pose, shape) = (&solid.pose, &*solid.shape);
            cast_shapes(&start, velocity, &ball, pose, Vector::ZERO, shape, options).ok()?
        });
        hits.map(|hit| hit.time_of_impact).reduce(f32::min)
    }
}
// ANCHOR_END: sweep

impl Level {
    /// Scatters the clutter by this seed. The middle of the yard stays clear.
    #[must_use]
    pub fn cluttered(seed: u64) -> Self {
        let mut level = Self { solids: Vec::new() };
        let floor = SharedShape::cuboid(YARD, 0.5, YARD);
        level.add(floor, Vector::new(0.0, -0.5, 0.0), Vector::ZERO);
        for side in [Vector::X, Vector::NEG_X, Vector::Z, Vector::NEG_Z] {
            let size = Vector::splat(YARD) - side.abs() * (YARD - 0.5);
            let wall = SharedShape::cuboid(size.x, size.y, size.z);
            level.add(wall, side * YARD, Vector::ZERO);
        }

        let mut random = fastrand::Rng::with_seed(seed);
        let mut between = |min: f32, max: f32| min + (max - min) * random.f32();
        for index in 0..70 {
            let (shape, height, tilt) = match index % 5 {
                0 => (SharedShape::cuboid(between(0.3, 1.0), 1.0, 0.6), 1.0, 0.2),
                1 => (SharedShape::cylinder(3.0, between(0.05, 0.5)), 3.0, 0.0),
                2 => (SharedShape::ball(between(0.5, 1.2)), 0.8, 0.0),
                3 => (SharedShape::cuboid(between(0.5, 1.5), 1.5, 0.02), 1.5, 0.0),
                _ => (SharedShape::cuboid(2.0, 0.1, 0.4), between(2.2, 3.5), 0.1),
            };
            let (sin, cos) = between(0.0, std::f32::consts::TAU).sin_cos();
            let out = between(2.5, YARD + 1.0);
            let turn = Vector::new(between(-tilt, tilt), between(-3.0, 3.0), 0.0);
            level.add(shape, Vector::new(sin * out, height, cos * out), turn);
        }
        level
    }

    /// How far a point is from the nearest solid: 0 inside one, and at most 1.
    #[must_use]
    pub fn clearance(&self, point: [f32; 3]) -> f32 {
        let point = Vector::from(point);
        self.near(point, point, 1.0)
            .map(|solid| solid.shape.distance_to_point(&solid.pose, point, true))
            .fold(1.0, f32::min)
    }

    /// Whether no solid stands between two points.
    #[must_use]
    pub fn in_sight(&self, from: [f32; 3], to: [f32; 3]) -> bool {
        let (from, to) = (Vector::from(from), Vector::from(to));
        let ray = Ray::new(from, to - from);
        !self
            .near(from, to, 0.0)
            .any(|solid| solid.shape.intersects_ray(&solid.pose, &ray, 1.0))
    }

    fn add(&mut self, shape: SharedShape, position: Vector, turn: Vector) {
        let pose = Pose::new(position, turn);
        let bounds = shape.compute_aabb(&pose);
        self.solids.push(Solid {
            pose,
            shape,
            bounds,
        });
    }

    /// The solids that may be within `margin` of the line between two points.
    fn near(&self, from: Vector, to: Vector, margin: f32) -> impl Iterator<Item = &Solid> {
        let bounds = Aabb::new(from.min(to), from.max(to)).loosened(margin);
        let solids = self.solids.iter();
        solids.filter(move |solid| solid.bounds.intersects(&bounds))
    }
}
