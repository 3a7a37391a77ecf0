//! Keeps a frozen pose moving for a moment, so that freezing it is no jolt.

use crate::Viewpoint;
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::{in_reach, normalize, rotate, share_left};
use crate::stage::Pose;
use crate::{Angle, Axes, Seconds};
use core::f32::consts::LN_2;
use glam::{Quat, Vec3};

/// A coasting view turns no further than this.
const MOST_TURN: Angle = Angle::degrees(20.0);

/// A view coasts as far as it would go in this many times the blend's time.
const SPAN: f32 = 4.0;

/// How the view moved in the last frame.
#[derive(Clone, Copy, Default)]
pub(crate) struct ViewStep {
    pub step: Vec3,
    pub yaw: Angle,
    pub pitch: Angle,
    /// The game time of that frame.
    pub dt: f32,
    /// How fast the rig's subject moves.
    pub subject_speed: f32,
}

impl ViewStep {
    /// The step from one view to the next, within a frame of reference that is turned by `horizon`.
    pub fn between(
        mut views: [Viewpoint; 2],
        dt: f32,
        subject_speed: f32,
        horizon: Option<Quat>,
        axes: Axes,
    ) -> Self {
        if let Some(horizon) = horizon {
            let inward = Isometry::about(views[0].position.into(), horizon.conjugate());
            views.iter_mut().for_each(|view| view.carry(&inward));
        }
        let [from, to] = views.map(|view| axes.look_angles(Quat::from_array(view.rotation)));
        Self {
            step: Vec3::from(views[1].position) - Vec3::from(views[0].position),
            yaw: (to.0 - from.0).wrapped(),
            pitch: to.1 - from.1,
            dt,
            subject_speed,
        }
    }
}

/// The way that a frozen pose still has to go, and how quickly it slows.
#[derive(Clone, Copy, Fresh)]
pub(super) struct Coast {
    step: Vec3,
    yaw: Angle,
    pitch: Angle,
    half_life: Seconds,
}

impl Coast {
    /// Goes on from `pose` at the speed of the last frame, and slows over about `time`.
    ///
    /// That frame may have held a jump, at a wall or by a flick of the mouse. So it goes no further
    /// than half the view's height and the subject's own way, and slows sooner if it has to.
    pub fn after(last: ViewStep, pose: &Pose, time: f32) -> Self {
        let (step, yaw, pitch, dt) = (last.step, last.yaw, last.pitch, last.dt);
        let height = pose.lens.height_at(pose.position.distance(pose.subject));
        let reach = 0.5 * height + last.subject_speed * time;
        // The number of such frames that the whole way is worth. `min` drops the NaN of 0 / 0.
        let frames = (SPAN * time / dt)
            .min(reach / step.length())
            .min(MOST_TURN.as_radians() / (yaw.abs() + pitch.abs()).as_radians());
        if dt <= 0.0 || !frames.is_finite() || !in_reach(step * frames) {
            return Self::FRESH;
        }
        Self {
            step: step * frames,
            yaw: yaw * frames,
            pitch: pitch * frames,
            half_life: Seconds::new(LN_2 * frames * dt),
        }
    }

    /// In a rig with `up`, it goes on within the view's frame, whose rotation is `horizon`.
    #[inline]
    pub fn advance(&mut self, pose: &mut Pose, dt: f32, horizon: Option<Quat>, axes: Axes) {
        if self.half_life <= Seconds::ZERO {
            return;
        }
        let share = 1.0 - share_left(self.half_life, dt);
        let (step, yaw, pitch) = (self.step * share, self.yaw * share, self.pitch * share);
        (self.step, self.yaw, self.pitch) = (self.step - step, self.yaw - yaw, self.pitch - pitch);
        pose.shift(horizon.map_or(step, |horizon| rotate(horizon, step)));
        if !axes.is_2d() {
            let turn = |yaw, pitch| axes.rotation(yaw, pitch, Angle::ZERO);
            let yaw = turn(yaw, Angle::ZERO);
            let yaw = horizon.map_or(yaw, |horizon| horizon * yaw * horizon.conjugate());
            pose.rotation = normalize(yaw * pose.rotation * turn(Angle::ZERO, pitch));
        }
    }
}
