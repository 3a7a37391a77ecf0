//! What stages draw with.

use super::Pose;
use crate::base::isometry::Isometry;
use crate::{Angle, Axes};
use core::f32::consts::TAU;
use core::fmt;
use glam::Vec3;

/// The lines in a whole circle.
const SIDES: f32 = 32.0;

/// What a debug line is a part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LineKind {
    /// The edge of a zone.
    Zone,
    /// The inner edge of a zone's fade band, within which the zone shows whole.
    FadeBand,
    /// The view of one camera, before blends and modifiers.
    Frustum,
    /// The view of the shot itself. Leave it out when you draw through that shot.
    Shot,
    /// The point that a fixed camera stands at.
    Stand,
    /// A rail that a camera rides.
    Track,
    /// A ring that a camera moves on, or keeps to.
    Orbit,
    /// The way of a collision sweep, and its sphere.
    Sweep,
    /// The limit of where a camera may be.
    Bounds,
    /// Anything else.
    Other,
}

/// Takes the lines of [`Stage::draw`](crate::stage::Stage::draw), in the space that the stage runs in.
///
/// It drops a line that has no length or is not finite, so a stage need not check its parameters.
pub struct Pen<'a> {
    sink: &'a mut dyn FnMut(LineKind, Vec3, Vec3),
    kind: LineKind,
    axes: Axes,
    pose: Option<Pose>,
    /// From the stage's space into the world.
    space: Isometry,
}

impl<'a> Pen<'a> {
    /// A pen for a stage that runs in `space`, and whose camera has this pose in the world.
    #[doc(hidden)]
    pub fn __new(
        sink: &'a mut dyn FnMut(LineKind, Vec3, Vec3),
        axes: Axes,
        pose: Option<Pose>,
        space: Isometry,
    ) -> Self {
        let pose = pose.map(|pose| pose.moved(&space.inverse()));
        Self {
            sink,
            kind: LineKind::Other,
            axes,
            pose,
            space,
        }
    }

    /// The game's coordinate system.
    pub const fn axes(&self) -> Axes {
        self.axes
    }

    /// The pose of the stage's camera, if that ran in the last update. For a rig's own modifier it
    /// is the blended pose.
    pub const fn pose(&self) -> Option<Pose> {
        self.pose
    }

    /// Says what the lines that follow are. A stage starts with [`LineKind::Other`].
    pub const fn set_kind(&mut self, kind: LineKind) {
        self.kind = kind;
    }

    /// Draws a line.
    pub fn line(&mut self, from: Vec3, to: Vec3) {
        if from.is_finite() && to.is_finite() && from != to {
            (self.sink)(self.kind, self.space.point(from), self.space.point(to));
        }
    }

    /// Draws a line from each point to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>) {
        points.into_iter().reduce(|from, to| {
            self.line(from, to);
            to
        });
    }

    /// Draws a circle in the plane of play: level in 3D, and facing the camera in 2D.
    pub fn ring(&mut self, center: Vec3, radius: f32) {
        self.arc(center, self.plane().map(|axis| axis * radius), 1.0);
    }

    /// Draws a sphere as three circles. In 2D it is one.
    pub fn sphere(&mut self, center: Vec3, radius: f32) {
        self.ring(center, radius);
        if !self.axes.is_2d() {
            for axis in self.plane() {
                self.arc(center, [axis * radius, self.axes.up() * radius], 1.0);
            }
        }
    }

    /// Draws the edges of a box, given the steps from its middle to three of its sides.
    pub fn cuboid(&mut self, center: Vec3, mut to_sides: [Vec3; 3]) {
        // The floor and the ceiling are then closed paths, which a map can fill.
        let level = |step: &Vec3| self.axes.in_plane(*step).length_squared();
        to_sides.sort_unstable_by(|a, b| level(b).total_cmp(&level(a)));
        let [a, b, c] = to_sides;
        self.rectangle(center + c, [a, b]);
        if c != Vec3::ZERO {
            self.rectangle(center - c, [a, b]);
            for corner in corners(center, [a, b]) {
                self.line(corner - c, corner + c);
            }
        }
    }

    /// Draws a rectangle, given the steps from its middle to two of its edges.
    pub fn rectangle(&mut self, center: Vec3, to_edges: [Vec3; 2]) {
        self.path(corners(center, to_edges).into_iter().cycle().take(5));
    }

    /// Draws `turns` of a circle, from 0 to 1. The arc starts at `center + start` and heads for
    /// `center + side`.
    pub fn arc(&mut self, center: Vec3, [start, side]: [Vec3; 2], turns: f32) {
        self.path((0..=(turns * SIDES) as u8).map(|step| {
            let (sin, cos) = Angle::radians(f32::from(step) % SIDES * (TAU / SIDES)).sin_cos();
            center + start * cos + side * sin
        }));
    }

    /// The two directions of the plane of play: right, and then forward (in 2D, up).
    pub const fn plane(&self) -> [Vec3; 2] {
        match self.axes.is_2d() {
            true => [self.axes.right(), self.axes.up()],
            false => [self.axes.right(), self.axes.forward()],
        }
    }
}

fn corners(center: Vec3, [a, b]: [Vec3; 2]) -> [Vec3; 4] {
    [a + b, a - b, -a - b, b - a].map(|step| center + step)
}

impl fmt::Debug for Pen<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pen")
            .field("kind", &self.kind)
            .finish_non_exhaustive()
    }
}
