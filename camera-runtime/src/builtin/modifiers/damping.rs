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
    #[state(default = { (Vec3A::ZERO, Quat::IDENTITY) })]
    last: (Vec3A, Quat),
    /// `None` until it has seen a pose.
    #[state]
    lag: Option<Lag>,
    /// Whether there is no lag, and no warp to take in.
    #[state]
    settled: bool,
    /// How far the targets warped since the last frame.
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
        self.settled = false;
    }

    fn shift_origin(&mut self, delta: Vec3) {
        self.last.0 += Vec3A::from(delta);
    }
}

impl Modifier for Damping {
    const XR_SAFE: bool = true;
    const SMOOTHS: bool = true;

    #[inline(always)]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let lag = self.advance(pose, cx).unwrap_or_default();
        (self.lag, self.settled) = (Some(lag), lag == Lag::default());
        if self.settled || weight <= 0.0 {
            return;
        }
        pose.position += lag.position * weight;
        if lag.turn != Angle::ZERO {
            pose.rotation = yawed(lag.turn * weight, cx.axes()) * pose.rotation;
        }
        pose.rotation *= math::from_rotation_vector(lag.tilt * weight);
    }

    #[inline(always)]
    fn is_at_rest(&self, pose: &Pose, _: &mut impl Context) -> bool {
        let (position, rotation) = self.last;
        self.settled && position == Vec3A::from(pose.position) && rotation == pose.rotation
    }
}

impl Damping {
    /// The lag after this frame, or `None` if the pose is followed at once.
    #[inline(always)]
    fn advance(&mut self, pose: &Pose, cx: &impl Context) -> Option<Lag> {
        let warped = self.warped.take();
        let (position, rotation) =
            core::mem::replace(&mut self.last, (pose.position.into(), pose.rotation));
        let (lag, dt) = (self.lag?, cx.real_dt());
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
