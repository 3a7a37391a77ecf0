//! The line through the middle of a view, and turning a view to a point.

use super::{Context, Pose};
use crate::base::math::{clamp, ramp, smoothstep, sqrt};
use crate::{Angle, Axes, Sweep};
use glam::Vec3;

/// What is further than this many times the camera's distance from its target counts as the sky.
const REACH: f32 = 1000.0;

impl Pose {
    /// The ray of a crosshair. It starts level with the pivot, so that nothing between the camera
    /// and the player counts.
    #[inline]
    pub(crate) fn crosshair_sweep(&self, reach: f32, layers: u32, axes: Axes) -> Sweep {
        let forward = self.forward(axes);
        let from = self.position + forward * (self.pivot - self.position).dot(forward).max(0.0);
        Sweep::new(from, from + forward * reach, 0.0, layers)
    }

    /// What the middle of the view is on, beyond the pivot. Where a sweep of all layers finds
    /// nothing, it is a point far ahead.
    #[inline]
    pub fn crosshair(&self, cx: &mut impl Context) -> Vec3 {
        let distance = |point: Vec3| point.distance(self.position);
        let reach = REACH * distance(self.pivot).max(distance(cx.target().position()));
        let sweep = self.crosshair_sweep(reach, u32::MAX, cx.axes());
        Vec3::from(sweep.from) + self.forward(cx.axes()) * cx.sweep(sweep).unwrap_or(reach)
    }

    /// The yaw and pitch that put a point in the middle of the view, for a camera that turns about
    /// its pivot. They allow for a line of sight that passes beside that, as over a shoulder.
    pub fn angles_toward(&self, point: Vec3, axes: Axes) -> (Angle, Angle) {
        let (beside, above, _) = self.in_view(self.position - self.pivot, axes);
        let (right, up, forward) = axes.split(point - self.pivot);
        // What is left of a distance along the line of sight, with this much of it aside.
        let along =
            |squared: f32, aside: f32| sqrt(clamp(squared - aside * aside, 0.0, f32::INFINITY));
        let level = along(right * right + forward * forward, beside);
        let (bearing, _) = axes.direction_angles(point - self.pivot, axes.heading(self.rotation));
        let pitch =
            Angle::atan2(up, level) - Angle::atan2(above, along(level * level + up * up, above));
        ((bearing - Angle::atan2(beside, level)).wrapped(), pitch)
    }

    /// Turns the camera where it stands until a point is in the middle of the view. It keeps its roll.
    pub fn turn_to(&mut self, point: Vec3, axes: Axes) {
        let (yaw, pitch) = axes.look_angles(self.rotation);
        let (new_yaw, new_pitch) = axes.direction_angles(point - self.position, yaw);
        let level = |yaw, pitch| axes.rotation(yaw, pitch, Angle::ZERO);
        self.rotation = level(new_yaw, new_pitch) * level(yaw, pitch).conjugate() * self.rotation;
    }

    /// How well a yaw moves the crosshair, from 1 at a pitch of 73° to 0 at 84°. Nearer to the
    /// vertical it only spins the picture.
    pub(crate) fn yaw_authority(&self, axes: Axes) -> f32 {
        smoothstep(ramp(0.1, 0.3, axes.in_plane(self.forward(axes)).length()))
    }
}
