//! Levels the frame after a portal has tipped it, while a steered camera looks on the same way.
//!
//! The frame rolls about the line of sight, and pitches as far as the camera's own pitch makes good.
//! The least turn could take the line of sight through the frame's pole, where the view would spin.

use crate::base::Fresh;
use crate::base::math::{
    from_rotation_vector, normalize, rotate, share_left, to_rotation_vector, turn_between,
};
use crate::{Angle, Axes, Seconds};
use glam::{Quat, Vec3};

/// What is left of the turn from a level frame back to the tipped one.
#[derive(Clone, Copy, Fresh)]
pub(super) struct Righting {
    /// The look angles that the camera ends with.
    yaw: Angle,
    pitch: Angle,
    /// How far its own pitch is above that, and how far its picture is rolled, at first.
    excess: Angle,
    roll: Angle,
    /// The share of those two that is left.
    left: f32,
}

impl Righting {
    /// The level frame for a camera with these look angles in a tipped one, and the way there.
    pub fn between(
        tipped: Quat,
        up: Vec3,
        (yaw, pitch): (Angle, Angle),
        axes: Axes,
    ) -> (Quat, Self) {
        let level = |yaw, pitch| axes.rotation(yaw, pitch, Angle::ZERO);
        let view = tipped * level(yaw, pitch);
        let any = from_rotation_vector(turn_between(rotate(tipped, axes.up()), up)) * tipped;
        let (bearing, last_pitch) = axes.look_angles(any.conjugate() * view);
        let goal = normalize(any * level(bearing - yaw, Angle::ZERO));
        let rolled = to_rotation_vector((goal * level(yaw, last_pitch)).conjugate() * view);
        let one_radian =
            to_rotation_vector(axes.rotation(Angle::ZERO, Angle::ZERO, Angle::radians(1.0)));
        let righting = Self {
            yaw,
            pitch: last_pitch,
            excess: pitch - last_pitch,
            roll: Angle::radians(rolled.dot(one_radian)),
            left: 1.0,
        };
        (goal, righting)
    }

    /// The frame's rotation within the level one.
    pub fn rotation(&self, axes: Axes) -> Quat {
        if self.left == 0.0 {
            return Quat::IDENTITY;
        }
        let view = axes.rotation(self.yaw, self.pitch, self.roll * self.left);
        view * axes
            .rotation(self.yaw, self.pitch + self.excess * self.left, Angle::ZERO)
            .conjugate()
    }

    /// Lets `dt` pass, and gives the pitch that the camera gains.
    pub fn advance(&mut self, half_life: Seconds, dt: f32) -> Angle {
        let (before, left) = (self.left, self.left * share_left(half_life, dt));
        self.left = if left < 1e-4 { 0.0 } else { left };
        self.excess * (self.left - before)
    }
}
