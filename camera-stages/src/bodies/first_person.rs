use super::controls::Idle;
use super::geometry::view_rotation;
use super::look_angles::{LookAngles, LookRules, crossed_limits, direct_look};
use crate::easing::share_closed;
use camera_rig::stage::math::{Smoother, level_off, rotate};
use camera_rig::stage::{Body, Context, Fresh, Handover, Params, Pose, Quat, Stage, Vec3};
use camera_rig::{Angle, Seconds, ViewKind};

/// The shares of the eye's height at which its lag starts to level off, and that it stays within.
const LAG: (f32, f32) = (0.18, 0.27);

/// Looks out of its target's eyes, where the player steers.
///
/// Only the height of the eye is smoothed, for stairs and crouching. In 2D the view does not turn.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::contradiction)]
#[doc(alias("Pov", "POV", "PanTilt"))]
pub struct FirstPerson {
    /// The eye, from the target, in world axes unless it is `relative`. By default 1.7 above it.
    #[param(default = |axes| axes.offset(0, 1.7, 0), role = eye, known_as = [eye_height, height])]
    pub offset: [f32; 3],
    /// How quickly the eye catches up with a change of height. In a lift or a fall, it lags by at most
    /// about a quarter of the eye height.
    #[param(default = 83ms)]
    pub height_half_life: Seconds,
    /// The yaw that the view starts at.
    #[param(default = 0deg, known_as = [pan])]
    pub yaw: Angle,
    /// The pitch that the view starts at.
    #[param(default = 0deg, range = -90deg..=90deg, known_as = [tilt])]
    pub pitch: Angle,
    /// How far the view may turn up or down.
    #[param(default = 85deg, range = 0deg..=90deg)]
    pub max_pitch: Angle,
    /// Whether it rides in its target, as a driver's head does. The eye and the view then turn and tip with
    /// the target, and the look angles count from its nose.
    #[param(known_as = [reference_frame, frame])]
    pub relative: bool,
    /// The leftmost and the rightmost yaw, if it may not go all the way round.
    #[param(range = -360deg..=360deg)]
    pub yaw_limits: Option<[Angle; 2]>,
    /// After this time without look input it returns to `yaw` and `pitch`.
    #[param(known_as = [recentering])]
    pub recenter_after: Option<Seconds>,
    /// How quickly it returns.
    #[param(default = 250ms)]
    pub recenter_half_life: Seconds,
    /// How far a stick at full deflection turns the view sideways in a second.
    #[param(default = 180deg, known_as = [sensitivity])]
    pub yaw_speed: Angle,
    /// How far it turns the view up in a second. A negative speed inverts the stick.
    #[param(default = 120deg)]
    pub pitch_speed: Angle,
    #[state]
    angles: LookAngles,
    #[state]
    feet: Smoother<Vec3>,
    /// Where the feet were, and whether in the air.
    #[state(default = { (Vec3::ZERO, false) })]
    last: (Vec3, bool),
    /// The eye's height is eased separately from the feet, so that a crouch is eased in full.
    #[state]
    stature: Smoother<f32>,
    #[state]
    idle: Idle,
    /// The heading of a target that it rides in.
    #[state]
    base: Angle,
}

impl FirstPerson {
    const fn contradiction(&self) -> Option<&'static str> {
        crossed_limits(self.yaw_limits)
    }

    /// The rotation of a target that it rides in.
    #[inline]
    fn seat(&self, cx: &impl Context) -> Option<Quat> {
        cx.target()
            .rotation()
            .filter(|_| self.relative && !cx.axes().is_2d())
    }

    #[inline]
    fn recenter(&mut self, delay: Seconds, cx: &impl Context) {
        if cx.snap() || cx.has_look_input() || !cx.player_settings().automatic_movement {
            self.idle = Idle::FRESH;
        } else {
            let share = share_closed(self.recenter_half_life, self.idle.wait(delay, cx.dt()));
            let rules = self.rules();
            self.angles
                .turn(self.angles.toward(rules.start, share, &rules), &rules);
        }
    }

    #[inline]
    fn rules(&self) -> LookRules {
        LookRules {
            start: (self.yaw, self.pitch),
            speeds: (self.yaw_speed, self.pitch_speed),
            yaw_limits: self.yaw_limits,
            pitch_limits: [-self.max_pitch, self.max_pitch],
        }
    }
}

impl Stage for FirstPerson {
    fn warp(&mut self, delta: Vec3) {
        self.feet.shift(delta);
        self.last.0 += delta;
    }
}

impl Body for FirstPerson {
    const FACES_PIVOT: bool = false;
    const VIEW: ViewKind = ViewKind::FirstPerson;
    const ADOPTS: bool = true;

    #[inline]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if cx.snap() {
            self.feet.snap();
            self.stature.snap();
        }
        if let Some(delay) = self.recenter_after {
            self.recenter(delay, cx);
        }
        let (axes, feet, offset) = (cx.axes(), cx.target().position(), Vec3::from(self.offset));
        let (half_life, dt) = (self.height_half_life, cx.dt());
        let stature = self.stature.follow(axes.split(offset).1, half_life, dt);
        // A jump or a fall is smooth already, and an eye that lagged over the head would hit lintels.
        let is_airborne = !cx.target().is_grounded();
        let (last_feet, was_airborne) = core::mem::replace(&mut self.last, (feet, is_airborne));
        if is_airborne || was_airborne {
            self.feet.shift(feet - last_feet);
        }
        let mut lag = axes.split(self.feet.follow(feet, half_life, dt) - feet).1;
        // A target that is itself the eye gives no length to measure lag by.
        let scale = stature.abs();
        if scale > 0.0 {
            lag = level_off(lag, LAG.0 * scale, LAG.1 * scale);
        }
        let (right, _, forward) = axes.split(feet + offset);
        let height = axes.split(feet).1 + stature + lag;
        let (yaw, pitch) = self.angles.get(&self.rules());
        pose.position = axes.compose(right, height, forward);
        pose.rotation = view_rotation(yaw, pitch, axes);
        self.base = Angle::ZERO;
        if let Some(seat) = self.seat(cx) {
            // An eye that lagged would sink through the seat.
            (pose.position, pose.rotation) = (feet + rotate(seat, offset), seat * pose.rotation);
            self.base = axes.heading(seat);
        }
        pose.pivot_on_eye(cx.subject_height());
    }

    fn adopt(&mut self, from: &Handover, cx: &mut impl Context) {
        let mut from = *from;
        if let Some(seat) = self.seat(cx) {
            (from.pose.rotation, from.look_angles) = (seat.conjugate() * from.pose.rotation, None);
        }
        self.angles.adopt(&from, cx.axes(), &self.rules());
    }

    fn look_base(&self) -> Angle {
        self.base
    }

    direct_look!();
}
