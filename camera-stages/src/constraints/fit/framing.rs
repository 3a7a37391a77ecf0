//! The room that a ball takes in the picture.

use camera_rig::stage::math::{rotate, sqrt};
use camera_rig::stage::{Member, Pose, Vec2, Vec3};
use camera_rig::{Angle, Axes};

/// A ball, as the camera will see it toward one edge of the picture.
#[derive(Clone, Copy)]
pub(super) struct Framing {
    depth: f32,
    /// How far it is from the line of view, toward that edge.
    aside: f32,
    radius: f32,
    /// The picture's size that way, over its height.
    side: f32,
}

impl Framing {
    /// Toward the nearest edge, whichever way the camera is rolled about `forward`.
    #[inline]
    pub fn in_cone(ball: Member, position: Vec3, forward: Vec3, aspect: f32) -> Self {
        let step = ball.center - position;
        let depth = step.dot(forward);
        Self {
            depth,
            aside: step.distance(forward * depth),
            radius: ball.radius,
            side: aspect.min(1.0),
        }
    }

    /// Across the picture, and up it.
    #[inline]
    pub fn on_screen(ball: Member, pose: &Pose, aspect: f32, axes: Axes) -> [Self; 2] {
        let step = ball.center - pose.position;
        let (right, up, depth) = axes.split(rotate(pose.rotation.conjugate(), step));
        [(right, aspect), (up, 1.0)].map(|(aside, side)| Self {
            depth,
            aside: aside.abs(),
            radius: ball.radius,
            side,
        })
    }

    /// The height of an orthographic lens that it fits. `usable` is the share of that height that
    /// it may take each way from the middle.
    #[inline]
    pub fn height_to_fit(self, usable: f32) -> f32 {
        (self.aside + self.radius) / self.side / usable
    }

    /// How far to move back for it to fit a perspective lens that shows `height` at a depth of 1, and
    /// to be no nearer than `nearest`.
    #[inline]
    pub fn retreat_to_fit(self, height: f32, usable: f32, nearest: f32) -> f32 {
        let slope = height * (usable * self.side);
        ((self.radius * sqrt(1.0 + slope * slope) + self.aside) / slope).max(nearest) - self.depth
    }

    /// The height at a depth of 1 of the narrowest perspective lens that it fits after a retreat.
    pub fn slope_to_fit(self, retreat: f32, usable: f32) -> f32 {
        let depth = self.depth + retreat;
        let tangent = depth * depth + self.aside * self.aside - self.radius * self.radius;
        let half_size = Angle::atan2(self.radius, sqrt(tangent.max(0.0)));
        let reach = Angle::atan2(self.aside, depth) + half_size;
        let (sin, cos) = reach.clamp(Angle::ZERO, Angle::degrees(89.0)).sin_cos();
        sin / cos / (usable * self.side)
    }
}

/// How far right and up a camera must slide for the members to leave as much room at one edge as at the
/// other. `slopes` say how fast the edges spread with depth, which under an orthographic lens is 0.
pub(super) fn off_centre(
    members: impl Iterator<Item = Member>,
    pose: &Pose,
    slopes: Vec2,
    axes: Axes,
) -> Vec2 {
    let secants = Vec2::from(slopes.to_array().map(|slope| sqrt(1.0 + slope * slope)));
    let (mut high, mut low) = (Vec2::MIN, Vec2::MIN);
    for member in members {
        let step = rotate(pose.rotation.conjugate(), member.center - pose.position);
        let (right, up, depth) = axes.split(step);
        let aside = Vec2::new(right, up);
        let reach = secants * member.radius - slopes * depth;
        (high, low) = (high.max(reach + aside), low.max(reach - aside));
    }
    0.5 * (high - low)
}
