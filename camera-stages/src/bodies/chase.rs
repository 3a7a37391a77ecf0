use super::geometry::{bearing, facing, turn_to};
use super::lag;
use super::swing::Heading;
use crate::easing::share_closed;
use camera_rig::stage::math::{Spring, level_off, ramp, rotate, smoothstep};
use camera_rig::stage::{
    Body, Context, Fresh, Params, Pose, SaveReader, SaveWriter, Stage, TargetState, Vec3,
};
use camera_rig::{Angle, Axes, Seconds, ViewKind};

/// Below this many arms a second, a direction of travel counts for less.
const CRAWL: f32 = 0.6;
/// A slide counts for less as the cosine of its angle falls between these, and then it is reversing.
const SIDEWAYS: (f32, f32) = (0.3, -0.3);
/// A spring has settled after this many half-lives.
const SETTLED: f32 = 10.0;
/// It tips with a vehicle's nose by no more than this.
const STEEPEST: Angle = Angle::degrees(45.0);

/// Chases a vehicle: it swings behind the nose, leans into a drift, and stays behind in reverse.
///
/// Give the target a rotation. Without one, it swings behind the direction of travel. In 2D the view
/// does not turn, and `offset` turns in the plane of the screen, so that +X points the way.
#[derive(Clone, Debug, Params)]
#[doc(alias("Vehicle", "Car", "Racing"))]
pub struct Chase {
    /// Where the camera belongs, from a vehicle that faces forward. By default 6 behind and 2.4 above.
    #[param(default = |axes| axes.offset(0, 2.4, -6), role = eye, known_as = [follow_offset, arm, distance, height])]
    pub offset: [f32; 3],
    /// The point that it faces, from the target, in world axes. By default 1.2 above it.
    #[param(default = |axes| axes.offset(0, 1.2, 0))]
    pub pivot: [f32; 3],
    /// How quickly it catches up with the vehicle's travel.
    #[param(default = 100ms, known_as = [damping, smoothing, smoothness, lag])]
    pub half_life: Seconds,
    /// How far that lag may take it from where it belongs, at any speed.
    #[param(default = |axes| axes.metres(1.5), range = 0..)]
    pub max_stretch: f32,
    /// How quickly it swings round behind.
    #[param(default = 180ms, known_as = [yaw_damping, rotation_damping])]
    pub swing_half_life: Seconds,
    /// How much of a slide it follows: at 0 it looks where the nose points, and at 1 where the vehicle goes.
    #[param(default = 0.4, range = 0..=1)]
    pub drift: f32,
    /// The share of the vehicle's pitch that it takes up, so that it looks up a hill. It never rolls.
    #[param(default = 0.6, range = 0..=1)]
    pub slope_share: f32,
    #[state]
    center: Spring<Vec3>,
    #[state]
    heading: Heading,
    #[state]
    pitch: Spring<Angle>,
    /// Where it is swinging to. A target with no rotation keeps that as it stops.
    #[state]
    goal: Angle,
}

impl Chase {
    fn wanted_bearing(&self, target: &TargetState, dt: f32, axes: Axes) -> Angle {
        let velocity = axes.in_plane(target.velocity());
        let crawl = CRAWL * Vec3::from(self.offset).length();
        let pace = smoothstep(ramp(0.0, crawl, velocity.length()));
        let Some(nose) = facing(target, axes) else {
            let share = match self.center.value() {
                Some(_) => share_closed(self.half_life, dt * pace),
                None => pace,
            };
            let gap = (bearing(velocity, self.goal, axes) - self.goal).wrapped();
            return (self.goal + gap * share).wrapped();
        };
        let slide = (bearing(velocity, nose, axes) - nose).wrapped();
        let forward = smoothstep(ramp(SIDEWAYS.1, SIDEWAYS.0, slide.sin_cos().1));
        nose + slide * (self.drift * pace * forward)
    }
}

impl Stage for Chase {
    fn warp(&mut self, delta: Vec3) {
        self.center.shift(delta);
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        save.put("bearing", self.goal);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.goal = save.get("bearing").unwrap_or(Angle::ZERO).wrapped();
    }
}

impl Body for Chase {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::ThirdPerson;

    #[inline]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if cx.snap() {
            (self.center, self.pitch) = (Spring::FRESH, Spring::FRESH);
            self.heading = Heading::FRESH;
        }
        let (axes, mut dt, target) = (cx.axes(), cx.dt(), cx.target());
        self.goal = self.wanted_bearing(target, dt, axes);
        let heading = self.heading.follow(self.goal, self.swing_half_life, dt);
        let mut turn = turn_to(heading, axes);
        if !axes.is_2d() {
            let nose = target.rotation().map(|it| axes.look_angles(it).1);
            let pitch = nose.unwrap_or_default().clamp(-STEEPEST, STEEPEST) * self.slope_share;
            let pitch = self.pitch.follow(pitch, self.swing_half_life, dt);
            turn *= axes.rotation(Angle::ZERO, pitch, Angle::ZERO);
        }
        let (position, arm) = (target.position(), rotate(turn, self.offset.into()));
        if self.center.value().is_none() {
            // It starts as if it had long been following, or a cut at speed would make it lurch.
            dt = SETTLED * self.half_life.as_secs();
            let long_ago = position - target.velocity() * dt;
            self.center.set(long_ago, long_ago);
        }
        let lag = self.center.follow(position, self.half_life, dt) - position;
        // At speed the lag along the ground is at its limit, and that must not let bumps through.
        let (level, most) = (axes.in_plane(lag), self.max_stretch);
        let limited =
            |lag: Vec3| lag.normalize_or_zero() * level_off(lag.length(), 0.5 * most, most);
        let lag = (limited(level) + limited(lag - level)).clamp_length_max(most.max(0.0));
        pose.pivot += Vec3::from(self.pivot);
        let lag = lag::facing(lag, pose.pivot - position - arm, pose.lens, cx);
        cx.report_lag(lag);
        pose.position = position + arm + lag;
    }
}
