//! The frame that turns with the rig's up.

use super::Moving;
use super::righting::Righting;
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::{
    Smoother, from_rotation_vector, normalize, rotate, to_rotation_vector, turn_between,
};
use crate::{Angle, Axes, Seconds};
use core::f32::consts::TAU;
use glam::{Quat, Vec3};

/// Beyond this, noise would decide the way round, and so whether the player ends up facing backward.
const FLIP: Angle = Angle::degrees(170.0);
/// A turn that is faster, in radians a second, is a step between two frames.
const FASTEST: f32 = 20.0;
/// A portal that tips the frame by more than this leaves a steered camera to right itself.
const TIPPED: Angle = Angle::degrees(10.0);

#[derive(Clone, Copy, Fresh)]
pub(crate) struct Carried {
    pub frame: Moving,
    /// The rotation that it is easing to.
    pub(super) goal: Quat,
    /// The turn from there to where it is. As a rotation vector it can pass half a turn.
    lag: Vec3,
    righting: Righting,
    /// The game's unit direction, once it has given one.
    pub wanted: Option<Vec3>,
    pub(super) has_started: bool,
    has_passed_portal: bool,
}

/// What a frame's turn goes by.
pub(crate) struct TurnInputs {
    pub subject: Vec3,
    pub dt: f32,
    pub half_life: Seconds,
    pub cut: bool,
    /// The rotation of the last steady view.
    pub view: Quat,
    /// The look angles of the camera that shows, if the player steers it in this frame.
    pub steered: Option<(Angle, Angle)>,
    pub axes: Axes,
}

impl Carried {
    /// Turns toward the wanted up, and goes along with the subject. It gives the pitch that steered
    /// cameras must gain to go on looking the same way.
    pub(crate) fn advance(&mut self, now: &TurnInputs) -> Angle {
        let (up, last_goal) = (rotate(self.goal, now.axes.up()), self.goal);
        let wanted = self.wanted.unwrap_or(now.axes.up());
        let is_tipped =
            core::mem::take(&mut self.has_passed_portal) && up.dot(wanted) < TIPPED.sin_cos().1;
        let (mut lag, mut half_turn) = (Smoother::FRESH, Vec3::ZERO);
        lag.set(self.lag, Vec3::ZERO);
        if let Some(angles) = now.steered.filter(|_| is_tipped && !now.axes.is_2d()) {
            let start = self.goal * self.righting.rotation(now.axes);
            (self.goal, self.righting) = Righting::between(start, wanted, angles, now.axes);
        } else if up != wanted {
            let turn = self.turn_to(wanted, now);
            self.goal = normalize(from_rotation_vector(turn) * self.goal);
            if turn.length() > FASTEST * now.dt {
                let left = from_rotation_vector(self.lag) * last_goal * self.goal.conjugate();
                lag.set(rotation_vector_near(left, self.lag - turn), Vec3::ZERO);
            } else {
                lag.shift(-turn);
                half_turn = 0.5 * turn;
            }
        }
        let half_life = if now.cut {
            Seconds::ZERO
        } else {
            now.half_life
        };
        self.lag = lag.follow(Vec3::ZERO, half_life, now.dt);
        let pitch = self.righting.advance(half_life, now.dt);

        let level = self.goal * self.righting.rotation(now.axes);
        self.frame.space.rotation = from_rotation_vector(self.lag) * level;
        // Through the rotation of half way, a step along a curved floor is level.
        self.frame.travel = from_rotation_vector(-half_turn) * self.goal;
        self.frame.go_to(now.subject);
        if !core::mem::replace(&mut self.has_started, true) {
            self.frame.space.here = now.subject;
        }
        pitch
    }

    /// The turn of the goal, as a rotation vector.
    fn turn_to(&self, wanted: Vec3, now: &TurnInputs) -> Vec3 {
        let (axes, up) = (now.axes, rotate(self.goal, now.axes.up()));
        let least = turn_between(up, wanted);
        if least.length() <= FLIP.as_radians() {
            return least;
        }
        let (yaw, _) = axes.look_angles(self.frame.space.rotation.conjugate() * now.view);
        let yaw = if axes.is_2d() { Angle::ZERO } else { yaw };
        let roll_right =
            to_rotation_vector(axes.rotation(Angle::ZERO, Angle::ZERO, Angle::degrees(90.0)));
        let heading = self.goal * axes.rotation(yaw, Angle::ZERO, Angle::ZERO);
        let roll = rotate(heading, 2.0 * roll_right);
        let rest = from_rotation_vector(turn_between(-up, wanted));
        rotation_vector_near(rest * from_rotation_vector(roll), roll)
    }

    pub fn pass(&mut self, portal: &Isometry) {
        self.frame.space = portal.after(&self.frame.space);
        self.frame.travel = portal.turned(self.frame.travel);
        (self.goal, self.lag) = (portal.turned(self.goal), rotate(portal.rotation, self.lag));
        self.has_passed_portal = true;
    }
}

/// A rotation as a vector, the short way or the long one, whichever is nearer to `like`.
fn rotation_vector_near(rotation: Quat, like: Vec3) -> Vec3 {
    let short = to_rotation_vector(rotation);
    let long = short - short.normalize_or_zero() * TAU;
    if long.distance(like) < short.distance(like) {
        long
    } else {
        short
    }
}
