//! Turns a blend to the incoming camera's subject before the eye has arrived.

use crate::base::Fresh;
use crate::base::math::{ramp, smoothstep};
use crate::stage::Pose;
use crate::{Angle, Axes};

/// A subject counts as its distance along the ground grows between these shares of the incoming
/// camera's. Any nearer, its bearing would spin the view.
const PASSING: (f32, f32) = (0.1, 0.5);

#[derive(Clone, Copy, Debug, Fresh)]
pub(crate) struct EarlyTurn {
    /// The yaw that it last added in full. It keeps the turn going the same way round.
    yaw: Angle,
}

impl EarlyTurn {
    /// Turns a mix by the share `t` of the way to where it shows the subject as `incoming` does.
    #[inline(never)]
    pub fn turn(&mut self, pose: &mut Pose, incoming: &Pose, t: f32, axes: Axes) {
        let [now, last] = [&*pose, incoming].map(|it| {
            let (yaw, pitch) = axes.look_angles(it.rotation);
            let (bearing, slope) = axes.direction_angles(incoming.subject - it.position, yaw);
            (bearing - yaw, slope - pitch)
        });
        self.yaw += (now.0 - last.0 - self.yaw).wrapped();
        let [level, own] = [pose.position, incoming.position]
            .map(|eye| axes.in_plane(incoming.subject - eye).length());
        // A first-person camera is its own subject, and has nothing to turn to.
        let share = if own > 0.0 {
            t * smoothstep(ramp(PASSING.0 * own, PASSING.1 * own, level))
        } else {
            0.0
        };
        let (yaw, pitch) = axes.look_angles(pose.rotation);
        let level = |yaw, pitch| axes.rotation(yaw, pitch, Angle::ZERO);
        let turned = level(yaw + self.yaw * share, pitch + (now.1 - last.1) * share);
        pose.rotation = turned * level(yaw, pitch).conjugate() * pose.rotation;
    }
}
