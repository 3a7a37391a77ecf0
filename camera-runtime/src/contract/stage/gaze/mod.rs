//! Looks at a point that may come close, with a limit on how fast the view turns.
//!
//! The *sight* is the step from the camera to the point. While it turns slowly the view follows it
//! exactly. When it turns faster than the limit, the view keeps an *error* in yaw and pitch, which
//! then decays. A frame takes the first of three methods that applies, and each costs more than the
//! one before: `try_exact`, the quick test in `turn`, and `turn_limited`.

mod save;
mod sight;

use super::{Context, Pose};
use crate::Angle;
use crate::base::Fresh;
use crate::base::math::rarely;
use glam::{Quat, Vec2, Vec3, Vec3A};
use sight::{
    Angles, NEAR_PIVOT, UPRIGHT, carried, is_shallow, keeps_distance, squares, steadied, tilt,
    within_reach,
};

/// The most that a passing point turns the view in a second: in all, and up or down.
const TURN_SPEED: Angle = Angle::degrees(540.0);
const PITCH_SPEED: Angle = Angle::degrees(420.0);
/// The rate, per second, at which the remaining error decays.
const ERROR_DECAY: f32 = 14.0;
/// The error also shrinks by this much a second, since decay alone would never end.
const FINAL_SPEED: Angle = Angle::degrees(5.0);
/// If the point passes straight through the camera, either way round would do. This bias makes the
/// view turn right, however the numbers were rounded.
const TIE_BREAK: Angle = Angle::radians(1e-3);
/// A step of the sight that is this many times as long as any recent one is a jump of the point.
/// The view takes a jump at once.
const JUMP: f32 = 10.0;
/// Nor is it one within this many of the subject's heights a second, over at most these seconds.
const DASH: f32 = 12.0;
const LONGEST_FRAME: f32 = 1.0 / 30.0;
/// A jump that turns the view by less than this may only be the first frame of a run, so it counts
/// as a recent step.
const WIDE_JUMP: Angle = Angle::degrees(20.0);
/// The share of the longest recent step, squared, that is forgotten in a second.
const PEAK_DECAY: f32 = 8.0;

/// Near the vertical, a step is a jump only if it is over this share of the sight's length, squared.
const FAR_STEP: f32 = 0.04;

/// `try_exact` wants the level part of a sight, squared, to exceed this multiple of the square of its
/// height. A point that is near the pivot then counts as the pivot in full.
const HEIGHT_MARGIN: f32 = 1.3;

/// Below this ratio of the squares of its level part and its height, a sight is within 18° of the
/// vertical, where its yaw may need steadying.
const NEAR_VERTICAL: f32 = 0.1;

/// A level part whose square is below this has no direction.
const NO_LENGTH: f32 = 1e-10;

/// Looks at a point, and does not whip round when that passes close by, under or through.
///
/// It is exact until the point would turn it faster than 540° a second, or 420° up or
/// down. Then it falls behind, and catches up. Near the vertical it keeps its heading. It takes at
/// once a cut, a jump of the point, and any turn of a body round its own pivot.
///
/// Keep one as `#[state]`, and call it once a frame. It needs no `warp`, and is not for 2D.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct Gaze {
    /// The last sight, steadied and in the upright axes.
    last: Vec3,
    /// The square of the longest recent step of the sight.
    peak_step: f32,
    /// How far the view is behind that sight.
    yaw_error: Angle,
    pitch_error: Angle,
    #[fresh(GazeState::Fresh)]
    state: GazeState,
    /// Whether the arm held the pivot off in the last frame too. One frame proves nothing: a pivot
    /// that passes through the camera also lines up with the arm for a moment.
    was_held: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum GazeState {
    /// It has no error.
    Exact,
    Behind,
    /// It has not run yet, or has just snapped.
    Fresh,
    /// As `Fresh`, but a save has given it the angles to start from.
    Restored,
}

impl Default for Gaze {
    fn default() -> Self {
        Self::FRESH
    }
}

/// The values that a gaze reads from the context. They are copied out, because passing the context
/// to a function that is not inlined would force it into memory in every frame.
#[derive(Clone, Copy)]
struct GazeFrame {
    dt: f32,
    snap: bool,
    is_restored: bool,
    /// The longest step that the first frame of a dash may be.
    stride: f32,
}

impl GazeFrame {
    #[inline(always)]
    fn of(cx: &impl Context) -> Self {
        Self {
            // Look input moves a camera in a pause too.
            dt: cx.dt().max(cx.real_dt()),
            snap: cx.snap(),
            is_restored: cx.is_restored(),
            stride: DASH * cx.subject_height() * cx.dt().min(LONGEST_FRAME),
        }
    }
}

impl Gaze {
    /// The rotation that looks along the step from a camera to any point.
    #[inline]
    pub fn along(&mut self, sight: Vec3, cx: &impl Context) -> Quat {
        self.turn_in(sight, Vec3::ZERO, false, cx)
    }

    /// For an aim: turns the pose to `point + lag`, and makes that its subject. `lag` is how far
    /// smoothing has left the point behind. It counts in full up to half the point's distance, and
    /// then levels off.
    #[inline(always)]
    pub fn aim(&mut self, pose: &mut Pose, point: Vec3, mut lag: Vec3, cx: &impl Context) {
        let (arm, axes) = (&cx.notes().arm, cx.axes());
        let (mut sight, own_lag) = arm.sight_and_lag(point - pose.position);
        pose.subject = point;
        let mut trails = false;
        if lag != Vec3::ZERO {
            trails = NEAR_PIVOT * NEAR_PIVOT * lag.length_squared() > sight.length_squared();
            lag = within_reach(lag, sight);
            (sight, pose.subject) = (sight + lag, point + lag);
        }
        let (offset, lag) = (pose.subject - pose.pivot, own_lag - lag);
        let offset_squared = if trails {
            f32::INFINITY
        } else {
            NEAR_PIVOT * NEAR_PIVOT * offset.length_squared()
        };
        pose.rotation = match self.try_exact(sight, lag, offset_squared, cx) {
            Some(rotation) => rotation,
            None => {
                rarely();
                let offset = axes.upright_vector(point - pose.pivot);
                let ahead = axes.upright_vector(sight + point - pose.subject);
                let carried = if arm.follows {
                    carried(offset.into(), ahead.into())
                } else {
                    0.0
                };
                let is_held = arm.is_held && carried >= 1.0 && !trails;
                self.turn_in(sight, lag * carried, is_held, cx)
            }
        };
    }

    /// The rotation of a camera that faces its pivot.
    #[inline(always)]
    pub(crate) fn face_pivot(&mut self, pose: &Pose, cx: &impl Context) -> Quat {
        let arm = &cx.notes().arm;
        let (sight, lag) = arm.sight_and_lag(pose.pivot - pose.position);
        match self.try_exact(sight, lag, 0.0, cx) {
            Some(rotation) => rotation,
            None => {
                rarely();
                self.turn_in(sight, lag, arm.is_held, cx)
            }
        }
    }

    /// The rotation that faces the pivot, worked out with no state, for constraints that run before
    /// the gaze does. Straight above the pivot there is no heading, so it takes that of `last`.
    #[inline]
    pub(crate) fn pivot_rotation(pose: &Pose, last: Quat, cx: &impl Context) -> Quat {
        let (sight, lag, axes) = (pose.pivot - pose.position, cx.notes().arm.lag, cx.axes());
        if is_shallow(axes.upright_vector(sight + lag)) {
            return axes.look_rotation(sight, last);
        }
        let mut gaze = Self::FRESH;
        gaze.yaw_error = -axes.heading(last);
        let (sight, lag) = (axes.upright_vector(sight), axes.upright_vector(lag));
        axes.world_rotation(gaze.turn_limited(sight, lag, true, GazeFrame::of(cx)))
    }

    /// The rotation for the usual frame, or `None` if this is not one.
    ///
    /// In the usual frame the camera hangs on its arm, has no error, and looks nearly level. The
    /// pivot then cannot pass the camera, so the view can follow exactly. `offset_squared` is the least
    /// that the level part of the sight, squared, must be for the point to count as the pivot.
    #[inline(always)]
    fn try_exact(
        &mut self,
        sight: Vec3,
        lag: Vec3,
        offset_squared: f32,
        cx: &impl Context,
    ) -> Option<Quat> {
        let unlagged = cx.axes().upright_vector(sight + lag);
        let sight = cx.axes().upright_vector(sight);
        let (level, height) = squares(sight);
        let is_usual = cx.notes().arm.is_held
            && self.was_held
            && self.state == GazeState::Exact
            && level > offset_squared + HEIGHT_MARGIN * height + NO_LENGTH
            && is_shallow(unlagged)
            && keeps_distance(sight, unlagged);
        if !is_usual {
            return None;
        }
        self.last = sight;
        Some(cx.axes().world_rotation(UPRIGHT.level_look_rotation(sight)))
    }

    /// Calls `turn` for any other frame, and converts between the game's axes and the upright ones.
    #[inline(always)]
    fn turn_in(&mut self, sight: Vec3, lag: Vec3, is_held: bool, cx: &impl Context) -> Quat {
        let axes = cx.axes();
        let (sight, lag) = (axes.upright_vector(sight), axes.upright_vector(lag));
        axes.world_rotation(self.turn(sight.into(), lag.into(), is_held, GazeFrame::of(cx)))
    }

    /// Follows the sight exactly if it has no error, is not steep, and has turned by less than the
    /// limit. Otherwise it hands on to `turn_limited`.
    ///
    /// The vectors come as `Vec3A` so that they are copies, and the caller's can stay in registers.
    #[inline(never)]
    fn turn(&mut self, sight: Vec3A, lag: Vec3A, is_held: bool, now: GazeFrame) -> Quat {
        let (sight, lag, GazeFrame { dt, snap, .. }) = (Vec3::from(sight), Vec3::from(lag), now);
        let is_held = core::mem::replace(&mut self.was_held, is_held) && is_held;
        if snap && !(now.is_restored && self.state == GazeState::Restored) {
            self.state = GazeState::Fresh;
        }
        let (step, (level, height)) = (sight.distance_squared(self.last), squares(sight));
        let most = PITCH_SPEED.as_radians() * dt;
        let is_fresh = self.state == GazeState::Fresh;
        let keeps_up = self.state == GazeState::Exact && (is_held || step <= most * most * level);
        if (is_fresh || keeps_up)
            && level > NEAR_VERTICAL * height + NO_LENGTH
            && is_shallow(sight + lag)
            && keeps_distance(sight, sight + lag)
        {
            if is_fresh {
                *self = Self {
                    last: sight,
                    state: GazeState::Exact,
                    was_held: self.was_held,
                    ..Self::FRESH
                };
            } else {
                self.remember(sight, step, dt);
            }
            return UPRIGHT.level_look_rotation(sight);
        }
        self.turn_limited(sight, lag, is_held, now)
    }

    /// Keeps the sight for the next frame, and the longest recent step, by which a jump is told
    /// from fast movement.
    #[inline(always)]
    fn remember(&mut self, sight: Vec3, step: f32, dt: f32) {
        let peak_step = self.peak_step * (1.0 - PEAK_DECAY * dt);
        self.peak_step = if peak_step > step { peak_step } else { step };
        self.last = sight;
    }

    /// The general method, which works in yaw and pitch.
    ///
    /// It takes out of the sight any lag that would swing a steep view, and compares the angles
    /// with the last frame's. A jump of the point, or a body's turn round its own pivot, is taken
    /// at once. Any other turn is limited by `follow`. An angle that the sight does not have, such
    /// as the yaw straight down, stays as it was. Last, the view tilts so that it is on the point
    /// again.
    #[cold]
    #[inline(never)]
    fn turn_limited(&mut self, sight: Vec3, lag: Vec3, is_held: bool, now: GazeFrame) -> Quat {
        let dt = now.dt;
        let steady = steadied(sight, lag);
        let (was, goal) = (Angles::of(self.last), Angles::of(steady));
        let (yaw, pitch) = (was.yaw - self.yaw_error, was.pitch - self.pitch_error);
        let mut step = steady.distance_squared(self.last);
        if matches!(self.state, GazeState::Fresh | GazeState::Restored) {
            (self.yaw_error, self.pitch_error) = (Angle::ZERO, Angle::ZERO);
            if self.state == GazeState::Restored && goal.yaw_trust < 1.0 {
                self.yaw_error = (goal.yaw - yaw).wrapped();
            }
            (self.peak_step, step) = (0.0, 0.0);
        } else {
            let is_far = was.has_pitch && step > FAR_STEP * self.last.length_squared();
            let jumped = step > (JUMP * JUMP * self.peak_step).max(now.stride * now.stride)
                && (was.yaw_trust == 1.0 || is_far);
            let is_free = jumped || (is_held && keeps_distance(steady, sight + lag) && was.has_yaw);
            self.follow(&was, &goal, is_free, dt);
            // A wide jump is not remembered as a step, or a second jump would look like fast movement.
            let turned = (goal.yaw - was.yaw).wrapped().abs() + (goal.pitch - was.pitch).abs();
            if jumped && turned > WIDE_JUMP {
                step = 0.0;
            }
        }
        if !goal.has_yaw {
            self.yaw_error = -yaw.wrapped();
        }
        if !goal.has_pitch {
            self.pitch_error = -pitch;
        }
        self.remember(steady, step, dt);
        let is_exact = self.yaw_error == Angle::ZERO && self.pitch_error == Angle::ZERO;
        self.state = match is_exact && goal.has_yaw {
            true => GazeState::Exact,
            false => GazeState::Behind,
        };

        let rotation = match self.state {
            GazeState::Exact => UPRIGHT.look_rotation(steady, Quat::IDENTITY),
            _ => UPRIGHT.rotation(
                goal.yaw - self.yaw_error,
                goal.pitch - self.pitch_error,
                Angle::ZERO,
            ),
        };
        if steady == sight {
            rotation
        } else {
            tilt(steady, sight) * rotation
        }
    }

    /// Updates the errors after the sight has turned.
    ///
    /// The view turns as far as the sight did, plus a part of its error, but never faster than the
    /// limit. What it could not turn is the new error. A turn that `is_free` adds nothing to it.
    fn follow(&mut self, was: &Angles, goal: &Angles, is_free: bool, dt: f32) {
        let (mut yawed, mut pitched) = ((goal.yaw - was.yaw).wrapped(), goal.pitch - was.pitch);
        if is_free {
            (yawed, pitched) = (Angle::ZERO, Angle::ZERO);
            if !was.has_yaw {
                self.yaw_error = Angle::ZERO;
            }
        }
        let step = |gap: Angle, turned: Angle, speed: Angle| {
            let wanted = turned.abs() + (gap.abs() * ERROR_DECAY + FINAL_SPEED) * dt;
            let most = wanted.clamp(Angle::ZERO, speed * dt);
            gap.clamp(-most, most).as_radians()
        };
        let mut gap = self.yaw_error + yawed;
        if gap != Angle::ZERO {
            gap = (gap - TIE_BREAK).wrapped() + TIE_BREAK;
        }
        let pitch_gap = self.pitch_error + pitched;
        let turn = Vec2::new(
            step(gap, yawed, TURN_SPEED * goal.yaw_trust),
            step(pitch_gap, pitched, PITCH_SPEED),
        );
        let turn = turn.clamp_length_max(TURN_SPEED.as_radians() * dt);
        self.yaw_error = gap - Angle::radians(turn.x);
        self.pitch_error = pitch_gap - Angle::radians(turn.y);
    }
}
