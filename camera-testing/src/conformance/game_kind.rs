//! The games that a stage is tried in.

use camera_runtime::stage::math::rotate;
use camera_runtime::stage::{Pose, Quat, Vec3};
use camera_runtime::{Angle, Axes, Lens};
use core::fmt;

/// The kind of game that a stage runs in.
#[derive(Clone, Copy)]
pub struct GameKind {
    pub axes: Axes,
    pub lens: Lens,
}

impl GameKind {
    pub const ALL: [Self; 3] = [
        Self::new(Axes::Y_UP_RH, Lens::DEFAULT),
        Self::new(Axes::Y_UP_RH, Lens::orthographic(10.0)),
        Self::new(Axes::XY_Y_UP, Lens::orthographic(10.0)),
    ];

    const fn new(axes: Axes, lens: Lens) -> Self {
        Self { axes, lens }
    }

    /// The world vector for a scene's (right, up, forward). In 2D, forward goes up the screen.
    pub fn vector(self, Vec3 { x, y, z }: Vec3) -> Vec3 {
        if self.axes.is_2d() {
            self.axes.compose(x, y + z, 0.0)
        } else {
            self.axes.compose(x, y, z)
        }
    }

    pub fn rotation(self, heading: Angle, pitch: Angle) -> Quat {
        if self.axes.is_2d() {
            self.axes.rotation(Angle::ZERO, Angle::ZERO, heading)
        } else {
            self.axes.rotation(heading, pitch, Angle::ZERO)
        }
    }

    /// A pose that an over-the-shoulder body might give, with its subject well off centre.
    pub fn third_person(self, subject: Vec3, heading: Angle) -> Pose {
        let axes = self.axes;
        let mut pose = Pose::at(subject + axes.up() * 1.47);
        if axes.is_2d() {
            pose.position += axes.compose(-1.93, 0.71, 0.0);
        } else {
            let arm = self.rotation(heading, Angle::degrees(-13.0));
            pose.shoulder = rotate(arm, axes.right()) * 0.57;
            pose.position += pose.shoulder - rotate(arm, axes.forward()) * 4.3;
            pose.rotation = self.rotation(heading * 1.2, Angle::degrees(-6.0));
        }
        pose
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, lens {:?}", self.axes, self.lens)
    }
}
