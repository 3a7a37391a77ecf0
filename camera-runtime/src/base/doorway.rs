//! Lets sweeps pass back through the portal that a camera still trails behind.

use super::isometry::Isometry;
use super::portal::Portal;
use crate::base::math::rotate;
use crate::{Axes, Sweep};
use glam::Vec3;

/// The camera is through once it is this share of its arm past the portal.
const THROUGH: f32 = 0.15;
/// A subject that is this many arms from the exit has left it, and its camera must come too.
const LEFT: f32 = 2.0;

/// A slab round the plane of an exit. In front of it is the world, and behind it the entry's side.
#[derive(Clone, Copy, Debug)]
pub struct Doorway {
    /// A point on the front face, and the direction out of it.
    front: Vec3,
    normal: Vec3,
    thickness: f32,
    /// From the exit's side to the entry's.
    back: Isometry,
    /// How far the camera was from the subject.
    arm: f32,
}

impl Doorway {
    /// The doorway of a portal, if a subject that is there comes out of it. All is on the exit's side.
    ///
    /// A portal does not say where its plane is. That is square to one of its axes: one that the
    /// subject moves along and is near 0 on, and most likely forward.
    pub fn of(portal: &Portal, [subject, velocity, eye]: [Vec3; 3], axes: Axes) -> Option<Self> {
        let ((exit, rotation), arm) = (portal.to, subject.distance(eye));
        let way = velocity
            .try_normalize()
            .or_else(|| (subject - eye).try_normalize())?;
        let likelihood = |&(axis, odds): &(Vec3, f32)| {
            odds * way.dot(axis).abs() / ((subject - exit).dot(axis).abs() + 0.2 * arm)
        };
        let normals = [(axes.forward(), 3.0), (axes.up(), 1.0), (axes.right(), 1.0)];
        let normals = normals.map(|(axis, odds)| (rotate(rotation, axis), odds));
        let by_likelihood = |a: &_, b: &_| likelihood(a).total_cmp(&likelihood(b));
        let (axis, _) = normals.into_iter().max_by(by_likelihood)?;
        let normal = axis * way.dot(axis).signum();
        let past = (subject - exit).dot(normal);
        (past.abs() < arm).then_some(Self {
            front: subject - normal * past.min(0.0),
            normal,
            thickness: past.abs(),
            back: portal.motion_in(axes)?.inverse(),
            arm,
        })
    }

    fn depth(&self, point: Vec3) -> f32 {
        (point - self.front).dot(self.normal)
    }

    pub fn is_needed(&self, subject: Vec3, eye: Vec3) -> bool {
        self.depth(eye) < THROUGH * self.arm && subject.distance(self.front) < LEFT * self.arm
    }

    pub fn shift(&mut self, delta: Vec3) {
        self.front += delta;
        self.back.shift(delta);
    }

    /// Makes the parts of a sweep that are clear of the slab, each on its own side.
    pub fn sweep(&self, sweep: Sweep, mut cast: impl FnMut(Sweep) -> Option<f32>) -> Option<f32> {
        let (from, to) = (Vec3::from(sweep.from), Vec3::from(sweep.to));
        // The walls that the portal is set in must not stop the sphere.
        let margin = sweep.radius + 0.002 * self.arm;
        let (start, end) = (self.depth(from), self.depth(to));
        let behind = |depth: f32| -depth - self.thickness - margin;
        let exit_side = where_positive(start - margin, end - margin);
        let entry_side = where_positive(behind(start), behind(end));
        let mut parts = [(exit_side, Isometry::WORLD), (entry_side, self.back)];
        if end > start {
            parts.reverse();
        }
        parts.into_iter().find_map(|(shares, side)| {
            let [from, to] = shares?.map(|share| side.point(from.lerp(to, share)));
            let part = Some(Sweep::new(from, to, sweep.radius, sweep.layers));
            let part = part.filter(|part| part.length() > 1e-6)?;
            let distance = cast(part).filter(|&it| it <= part.length() || it.is_nan())?;
            Some(shares?[0] * sweep.length() + if distance < 0.0 { 0.0 } else { distance })
        })
    }
}

/// The shares of the way between which a value that goes from `start` to `end` is positive.
fn where_positive(start: f32, end: f32) -> Option<[f32; 2]> {
    let crossing = start / (start - end);
    match (start > 0.0, end > 0.0) {
        (true, true) => Some([0.0, 1.0]),
        (true, false) => Some([0.0, crossing]),
        (false, true) => Some([crossing, 1.0]),
        (false, false) => None,
    }
}
