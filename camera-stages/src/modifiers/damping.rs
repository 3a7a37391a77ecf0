use super::flatness::in_view;
use super::turns::{yaw_axis, yawed};
use crate::easing::trail;
use camera_rig::stage::glam::Vec3A;
use camera_rig::stage::{Context, Modifier, Params, Pose, Quat, Stage, Vec2, Vec3, math};
use camera_rig::{Angle, Axes, Seconds, ViewKind, Views};
use core::f32::consts::{FRAC_PI_2, PI};

/// Lag is exact until the subject is the first share of the way to the picture's edge, and never
/// takes it past the second.
const ACROSS: (f32, f32) = (0.7, 0.95);
/// From the first of these radians off the middle to the second, a subject ceases to count as in view.
const IN_VIEW: (f32, f32) = (0.8, 1.15);
const NO_SUBJECT: Views = Views::of(&[ViewKind::FirstPerson, ViewKind::Other]);

/// Smooths all that ran before it. List it before sharp effects, or it mutes them.
///
/// Look input passes through it, so it runs on real time where the game gives that.
#[derive(Clone, Debug, Params)]
#[doc(alias("Smooth"))]
pub struct Damping {
    /// How quickly the position catches up.
    #[param(default = 80ms, known_as = [half_life, position, smoothness])]
    pub position_half_life: Seconds,
    /// How quickly the rotation catches up.
    #[param(default = 50ms, known_as = [rotation])]
    pub rotation_half_life: Seconds,
    /// A jump longer than this is followed at once, as a cut is. Movement that a blend or the
    /// target's speed explains is no jump.
    #[param(default = |axes| axes.metres(25), range = 0..)]
    pub cut_distance: f32,
    /// The position and rotation that came in last.
    #[state(default = { (Vec3A::ZERO, Quat::IDENTITY) })]
    last: (Vec3A, Quat),
    /// `None` until it has seen a pose.
    #[state]
    lag: Option<Lag>,
    /// Whether there is no lag, and no turn to skip.
    #[state]
    settled: bool,
    /// Whether a warp has left the camera behind, so that its next turn is a jump.
    #[state]
    skips_turn: bool,
    /// The target's position and speed when it last ran.
    #[state(default = { (Vec3::ZERO, 0.0) })]
    target: (Vec3, f32),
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
        self.last.0 += Vec3A::from(delta);
        self.target.0 += delta;
    }
}

impl Modifier for Damping {
    const XR_SAFE: bool = true;
    const SMOOTHS: bool = true;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let lag = self.advance(pose, cx).unwrap_or_default();
        (self.lag, self.settled) = (Some(lag), lag == Lag::default());
        if self.settled || weight <= 0.0 {
            return;
        }
        let undamped = *pose;
        pose.position += lag.position * weight;
        if lag.turn != Angle::ZERO {
            pose.rotation = yawed(lag.turn * weight, cx.axes()) * pose.rotation;
        }
        pose.rotation *= math::from_rotation_vector(lag.tilt * weight);
        // Half way to a camera that has no subject, the mixed subject is a point in the air.
        let has_subject = math::ramp(0.3, 0.0, cx.view_share(NO_SUBJECT));
        if !cx.axes().is_2d() && has_subject > 0.0 && pose.lens.fov().is_some() {
            let sizes = [cx.subject_height(), cx.aspect()];
            pose.rotation = keep_in_view(*pose, undamped, has_subject, sizes, cx.axes());
        }
    }

    fn left_behind(&mut self, step: Vec3) {
        self.last.0 -= Vec3A::from(step);
        (self.skips_turn, self.settled) = (true, false);
    }

    #[inline]
    fn is_at_rest(&self, pose: &Pose, cx: &mut impl Context) -> bool {
        let (position, rotation) = self.last;
        self.settled
            && self.target == (cx.target().position(), 0.0)
            && position == Vec3A::from(pose.position)
            && rotation == pose.rotation
    }
}

impl Damping {
    /// The lag after this frame, or `None` if the pose is followed at once.
    #[inline]
    fn advance(&mut self, pose: &Pose, cx: &impl Context) -> Option<Lag> {
        let skips_turn = core::mem::take(&mut self.skips_turn);
        let target = (cx.target().position(), cx.target().velocity().length());
        let (position, rotation) =
            core::mem::replace(&mut self.last, (pose.position.into(), pose.rotation));
        let last_target = core::mem::replace(&mut self.target, target);
        let (lag, dt) = (self.lag?, cx.real_dt());
        let moved = pose.position - Vec3::from(position);
        // In a blend only the target shows a jump. The lower speed counts, as a jump raises the new
        // one.
        let step = if cx.is_blending() {
            target.0 - last_target.0
        } else {
            moved
        };
        let longest = self.cut_distance + target.1.min(last_target.1) * cx.dt();
        if cx.snap() || step.length_squared().min(moved.length_squared()) > longest * longest {
            return None;
        }
        let rotation = if skips_turn { pose.rotation } else { rotation };
        let (turned, tilted) = turn_and_tilt(rotation, pose.rotation, cx.axes());
        Some(Lag {
            position: trail(lag.position, moved, self.position_half_life, dt),
            turn: trail(lag.turn, turned, self.rotation_half_life, dt),
            tilt: trail(lag.tilt, tilted, self.rotation_half_life, dt),
        })
    }
}

/// The rotation with which a lagging perspective pose still shows its subject. An aim lags too, and on a short
/// arm the two would add up to more than the picture.
#[inline(never)]
fn keep_in_view(
    pose: Pose,
    undamped: Pose,
    weight: f32,
    [height, aspect]: [f32; 2],
    axes: Axes,
) -> Quat {
    let subject = undamped.subject;
    let seen = |pose: &Pose| {
        let (across, ahead) = in_view(pose.rotation, subject - pose.position, axes);
        let level = Vec2::new(across.x, ahead).length();
        [Angle::atan2(across.x, ahead), Angle::atan2(across.y, level)].map(Angle::as_radians)
    };
    let (before, after, half) = (seen(&undamped), seen(&pose), 0.5 * pose.lens.height_at(1.0));

    // A subject at the eye, as in first person, has no direction. One beside it was never in view.
    let distance = |pose: &Pose| subject.distance(pose.position);
    let nearest = distance(&undamped).min(distance(&pose));
    let was_seen = math::ramp(0.1 * height, 0.5 * height, nearest)
        * math::ramp(IN_VIEW.1, IN_VIEW.0, Vec2::from(before).length());
    // From straight behind or above, either way round is as good, and to choose would be a jump.
    let counts = weight
        * was_seen
        * math::ramp(PI, 0.75 * PI, after[0].abs())
        * math::ramp(FRAC_PI_2, 0.8 * FRAC_PI_2, after[1].abs());
    let [right, up] = [(0, half * aspect), (1, half)].map(|(axis, half)| {
        let edge = Angle::atan2(half, 1.0).as_radians();
        let knee = before[axis].abs().max(ACROSS.0 * edge);
        let kept = math::level_off(after[axis], knee, knee + (ACROSS.1 - ACROSS.0) * edge);
        Angle::radians((after[axis] - kept) * counts)
    });
    match right == Angle::ZERO && up == Angle::ZERO {
        true => pose.rotation,
        false => yawed(right, axes) * pose.rotation * axes.rotation(Angle::ZERO, up, Angle::ZERO),
    }
}

/// The turn about up, and then the rotation vector in the camera's frame, from `from` to `to`.
#[inline]
fn turn_and_tilt(from: Quat, to: Quat, axes: Axes) -> (Angle, Vec3) {
    if from == to {
        return (Angle::ZERO, Vec3::ZERO);
    }
    // The cosine and sine of half the heading, times the cosine of half the tilt.
    let twist = |rotation: Quat| Vec2::new(rotation.w, rotation.xyz().dot(yaw_axis(axes)));
    let uprightness = |twist: Vec2| 2.0 * twist.length_squared() - 1.0;
    let (before, after) = (twist(from), twist(to));
    // Upside down a heading means nothing, so there the tilt takes all of the movement.
    let share = math::ramp(-0.7, 0.0, uprightness(before).min(uprightness(after)));
    let turn = Angle::atan2(before.perp_dot(after), before.dot(after));
    let turn = (turn * 2.0).wrapped() * share;
    let tilt = (yawed(turn, axes) * from).conjugate() * to;
    (turn, math::to_rotation_vector(tilt))
}
