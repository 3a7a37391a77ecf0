//! An up that turns, and portals.

#[path = "../common/mod.rs"]
mod common;

mod fixed;
mod laps;
mod playing;
mod portals;
mod properties;
#[allow(dead_code)]
#[path = "../director/properties/scenario.rs"]
mod scenario;
mod tools;

use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3};

const RADIUS: f32 = 10.0;

/// The turn of a subject that has gone this far round the planet, from +Y toward −Z.
fn turn_after(distance: f64) -> Quat {
    let angle = (distance / f64::from(RADIUS)) % core::f64::consts::TAU;
    Quat::from_rotation_x(-angle as f32)
}

fn place_after(distance: f64) -> Vec3 {
    turn_after(distance) * Vec3::Y * RADIUS
}

/// A planet round the origin.
fn planet(sweep: Sweep) -> Option<f32> {
    let (from, reach) = (Vec3::from(sweep.from), RADIUS + sweep.radius);
    let (outside, nearest) = (
        from.length_squared() - reach * reach,
        -from.dot(sweep.direction().into()),
    );
    let distance = nearest - (nearest * nearest - outside).sqrt();
    if outside <= 0.0 {
        Some(0.0)
    } else {
        (distance >= 0.0).then_some(distance)
    }
}

/// Runs round the planet, and knows how far.
#[derive(Clone, Copy)]
struct Runner {
    speed: f64,
    dt: f32,
    distance: f64,
}

impl Runner {
    fn new(speed: f64, rate: f32) -> Self {
        Self {
            speed,
            dt: 1.0 / rate,
            distance: 0.0,
        }
    }

    fn place(self) -> Vec3 {
        place_after(self.distance)
    }

    fn step<R: Turning<Targets: From<Target>>>(&mut self, rig: &mut R) -> Shot<R::Camera> {
        self.distance += self.speed * f64::from(self.dt);
        rig.set_up_direction(self.place());
        rig.update_in(&mut planet, self.dt, Target::at(self.place()))
    }

    fn run<R: Turning<Targets: From<Target>>>(
        &mut self,
        rig: &mut R,
        seconds: f32,
    ) -> Shot<R::Camera> {
        for _ in 0..(seconds / self.dt).round() as u32 {
            self.step(rig);
        }
        rig.shot()
    }

    /// A point as right, up and back from the runner.
    fn offset_of(self, point: [f32; 3]) -> Vec3 {
        turn_after(self.distance).conjugate() * (Vec3::from(point) - self.place())
    }
}

/// The degrees between the middle of a view and a point.
fn off_centre<C: Copy>(shot: &Shot<C>, point: Vec3) -> f32 {
    let (forward, sight) = (
        Vec3::from(shot.forward()),
        point - Vec3::from(shot.position),
    );
    forward
        .cross(sight)
        .length()
        .atan2(forward.dot(sight))
        .to_degrees()
}
