use super::easing::trail;
use super::turns::yawed;
use crate::stage::glam::Vec3A;
use crate::stage::math;
use crate::stage::{Context, Modifier, Params, Pose, Quat, Stage, Vec3};
use crate::{Angle, Axes, Seconds};

/// Smooths all that ran before it. Put it ahead of sharp effects, or it mutes them.
///
/// Look input passes through it, so it runs on real time where the game gives that.
#[derive(Clone, Debug, Params)]
pub struct Damping {
    /// How quickly the position catches up.
    #[param(default = 80ms)]
    pub position_half_life: Seconds,
    /// How quickly the rotation catches up.
    #[param(default = 50ms)]
    pub rotation_half_life: Seconds,
    /// A jump longer than this is followed at once, as a cut is.
    #[param(default = 25, range = 0..)]
    pub cut_distance: f32,
    /// The position and rotation that came in last.
    #[state]
    last: Option<(Vec3A, Quat)>,
    #[state]
    lag: Option<Lag>,
    /// How far the targets warped since then.
    #[state]
    warped: Option<Vec3>,
}

/// The way from the incoming pose back to the smoothed one. The rotation is a turn about up and
/// a tilt in the camera's own frame, so that a level camera never rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Lag {
    position: Vec3,
    turn: Angle,
    tilt: Vec3,
}

impl Stage for Damping {
    fn warp(&mut self, delta: Vec3) {
        self.warped = Some(self.warped.unwrap_or(Vec3::ZERO) + delta);
    }

    fn shift_origin(&mut self, delta: Vec3) {
        if let Some((position, _)) = &mut self.last {
            *position += Vec3A::from(delta);
        }
    }
}

impl Modifier for Damping {
    const XR_SAFE: bool = true;
    const SMOOTHS: bool = true;

    #[inline(always)]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        self.lag = self.advance(pose, cx).filter(|lag| *lag != Lag::default());
        let Some(lag) = self.lag.filter(|_| weight > 0.0) else {
            return;
        };
        pose.position += lag.position * weight;
        if lag.turn != Angle::ZERO {
            pose.rotation = yawed(lag.turn * weight, cx.axes()) * pose.rotation;
        }
        pose.rotation *= math::from_rotation_vector(lag.tilt * weight);
    }

    #[inline(always)]
    fn is_at_rest(&self, pose: &Pose, _: &mut impl Context) -> bool {
        let is_last = |(position, rotation)| {
            position == Vec3A::from(pose.position) && rotation == pose.rotation
        };
        self.lag.is_none() && self.warped.is_none() && self.last.is_some_and(is_last)
    }
}

impl Damping {
    /// The lag after this frame, or `None` if the pose is followed at once.
    #[inline(always)]
    fn advance(&mut self, pose: &Pose, cx: &impl Context) -> Option<Lag> {
        let warped = self.warped.take();
        let (position, rotation) = self.last.replace((pose.position.into(), pose.rotation))?;
        let mut moved = pose.position - Vec3::from(position);
        if let Some(delta) = warped {
            moved -= delta;
            // A fixed camera stays behind, and would sweep round to its target's new place.
            let stride = cx.target().velocity().length() * cx.dt();
            if moved.length() > 0.1 * delta.length() + 2.0 * stride {
                return None;
            }
        }
        if cx.snap() || moved.length_squared() > self.cut_distance * self.cut_distance {
            return None;
        }
        let (turned, tilted) = turn_and_tilt(rotation, pose.rotation, cx.axes());
        let (lag, dt) = (self.lag.unwrap_or_default(), cx.real_dt());
        Some(Lag {
            position: trail(lag.position, moved, self.position_half_life, dt),
            turn: trail(lag.turn, turned, self.rotation_half_life, dt),
            tilt: trail(lag.tilt, tilted, self.rotation_half_life, dt),
        })
    }
}

/// The turn about up, and then the rotation vector in the camera's frame, from `from` to `to`.
#[inline(always)]
fn turn_and_tilt(from: Quat, to: Quat, axes: Axes) -> (Angle, Vec3) {
    if from == to {
        return (Angle::ZERO, Vec3::ZERO);
    }
    // Upside down a heading means nothing, so there the tilt takes all of the movement.
    let upright = |rotation: Quat| (rotation * axes.up()).dot(axes.up());
    let share = math::ramp(-0.7, 0.0, upright(from).min(upright(to)));
    let turn = (axes.heading(to) - axes.heading(from)).wrapped() * share;
    let tilt = (yawed(turn, axes) * from).conjugate() * to;
    (turn, math::to_rotation_vector(tilt))
}
