use super::geometry::{bearing, facing, turn_to};
use super::lag;
use super::swing::Swing;
use crate::easing::share_closed;
use camera_rig::stage::glam::Vec3A;
use camera_rig::stage::math::{Spring, ramp, rotate, smoothstep};
use camera_rig::stage::{
    Body, Context, Params, Pose, Quat, SaveReader, SaveWriter, Stage, TargetState, Vec3,
};
use camera_rig::{Angle, Axes, Seconds, ViewKind};

/// Below this many arms a second a direction of travel counts for less, so that jitter does not
/// swing the camera.
const SURE_SPEED: f32 = 0.1;
/// A target that trembles is fast in each frame, but gets nowhere. Smoothed with this half-life, its
/// speed is under the first of these, in arms a second. From the second it counts in full.
const TREMOR_HALF_LIFE: Seconds = Seconds::millis(60.0);
const TREMOR: (f32, f32) = (0.02, 0.035);
/// Between these shares of the arm, a `look_at` target comes too close to give a bearing.
const TOO_CLOSE: (f32, f32) = (0.02, 0.2);
/// The most that a lock-on swings in a second.
const LOCK_ON_SPEED: Angle = Angle::degrees(480.0);

/// What the offset of a [`Follow`] turns with.
///
/// In 2D the last three turn it in the plane of the screen, so that +X points the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Params)]
#[non_exhaustive]
pub enum OffsetFrame {
    /// Nothing: it is in world axes.
    World,
    /// The target's whole rotation.
    Target,
    /// The target's yaw alone. When that flips, the camera goes round the target and not over it.
    Heading,
    /// The direction that the target travels in. It stays as it is when the target stops.
    Velocity,
    /// The direction from the target to the `look_at` target, for a lock-on. It turns by at most
    /// 480° a second, and stays as it is while one is right above the other.
    TowardLookAt,
}

/// Trails its target on a spring.
#[derive(Clone, Debug, Params)]
#[doc(alias("Transposer", "FramingTransposer", "HardLock", "Attach", "Arm"))]
pub struct Follow {
    /// Where the camera belongs, from the target. By default 5 behind and 2 above; in 2D, on it.
    #[param(default = |axes| axes.offset(0, 2, -5), role = eye, known_as = [follow_offset, arm, distance, height])]
    pub offset: [f32; 3],
    /// The point that it faces, from the target, in world axes.
    #[param(known_as = [target_offset])]
    pub pivot: [f32; 3],
    /// What the offset turns with.
    #[param(default = OffsetFrame::World, known_as = [binding_mode])]
    pub frame: OffsetFrame,
    /// How quickly it catches up. However far it lags, its target cannot overtake it, or in 2D leave the screen.
    #[param(default = 100ms, overridden_by = axis_half_lives, known_as = [damping, smoothing, smoothness, position_damping, lag])]
    pub half_life: Seconds,
    /// A half-life for each world axis, in place of `half_life`.
    pub axis_half_lives: Option<[Seconds; 3]>,
    /// How far the target may move each way along each world axis before the camera follows.
    #[param(range = 0..)]
    pub dead_zone: [f32; 3],
    /// It follows the place where the target will be in this time, at its smoothed velocity.
    #[param(default = 0s, known_as = [lookahead, predictive])]
    pub look_ahead: Seconds,
    /// How quickly `look_ahead` and `OffsetFrame::Velocity` take up a change of velocity.
    #[param(default = 300ms)]
    pub velocity_half_life: Seconds,
    /// The point that the offset starts from.
    #[state]
    center: Spring<Vec3>,
    /// The turned offset. It is eased apart, so that only the lag behind the target is bounded.
    #[state]
    arm: Spring<Vec3>,
    #[state]
    velocity: Option<Vec3>,
    /// The velocity without its tremor.
    #[state]
    pace: Vec3,
    /// The middle of the dead zone.
    #[state]
    anchor: Vec3,
    /// The bearing of a frame that follows a direction.
    #[state]
    swing: Swing,
}

impl Follow {
    #[inline(always)]
    fn is_plain(&self) -> bool {
        // One test of all the bits is cheaper than four of floats. `OffsetFrame::World` is 0.
        let [x, y, z] = self.dead_zone;
        let amounts = x.to_bits() | y.to_bits() | z.to_bits() | self.look_ahead.as_secs().to_bits();
        amounts | self.frame as u32 | u32::from(self.axis_half_lives.is_some()) == 0
    }

    /// Gives the middle of the dead zone, the center and the arm.
    ///
    /// It takes no context, so that the plain path does not have to put one in memory.
    #[inline(never)]
    fn follow_with_options(
        &mut self,
        target: &TargetState,
        look_target: &TargetState,
        dt: f32,
        axes: Axes,
        resumes: bool,
    ) -> [Vec3; 3] {
        let starts = self.center.value().is_none();
        if starts {
            self.velocity = None;
            let facing = facing(target, axes);
            if !resumes {
                self.anchor = target.position();
                self.swing = Swing::at(facing.unwrap_or_default());
            } else if let (OffsetFrame::Heading, Some(facing)) = (self.frame, facing) {
                self.swing = Swing::at(facing);
            }
        }
        let room = Vec3::from(self.dead_zone);
        let slack = (self.anchor - target.position()).min(room).max(-room);
        self.anchor = target.position() + slack;

        match self.frame {
            OffsetFrame::World | OffsetFrame::Target => {}
            OffsetFrame::Heading => self.follow_heading(target, dt, axes),
            OffsetFrame::Velocity => {
                self.swing = Swing::at(self.travel_bearing(target, starts, dt, axes));
            }
            OffsetFrame::TowardLookAt => {
                let toward = look_target.position() - target.position();
                let goal = bearing(toward, self.swing.bearing, axes);
                let sureness = self.sureness(toward, axes);
                // Right beside the enemy, only the save knows which way the camera looked.
                if starts && (!resumes || sureness > 0.0) {
                    self.swing = Swing::at(goal);
                } else {
                    self.swing.follow(goal, LOCK_ON_SPEED * sureness, dt);
                }
            }
        }
        let rotation = match self.frame {
            OffsetFrame::World => Quat::IDENTITY,
            OffsetFrame::Target => target.rotation().unwrap_or_default(),
            _ => turn_to(self.swing.bearing, axes),
        };
        let (mut goal, arm) = (self.anchor, rotate(rotation, Vec3::from(self.offset)));
        if self.look_ahead != Seconds::ZERO {
            let last = self.velocity.unwrap_or(target.velocity());
            let velocity = last.lerp(target.velocity(), share_closed(self.velocity_half_life, dt));
            self.velocity = Some(velocity);
            goal += velocity * self.look_ahead.as_secs();
        }
        let follow = |spring: &mut Spring<Vec3>, goal| match self.axis_half_lives {
            Some(half_lives) => spring.follow_per_axis(goal, half_lives, dt),
            None => spring.follow(goal, self.half_life, dt),
        };
        let (center, arm) = (follow(&mut self.center, goal), follow(&mut self.arm, arm));
        [self.anchor, center, arm]
    }

    /// The length of the offset in the plane of play, which is the scale of the game.
    fn reach(&self, axes: Axes) -> f32 {
        axes.in_plane(self.offset.into()).length()
    }

    fn follow_heading(&mut self, target: &TargetState, dt: f32, axes: Axes) {
        let goal = facing(target, axes).unwrap_or(self.swing.bearing);
        let each = self.axis_half_lives.map(|each| each.map(Seconds::as_secs));
        let slowest = each.map(|each| axes.in_plane(each.into()).max_element());
        let half_life = slowest.unwrap_or(self.half_life.as_secs());
        // At a radian in each half-life, the spring cuts the corner by a quarter of the arm. In 2D
        // there is no view to flip.
        if half_life > 1e-9 && !axes.is_2d() {
            self.swing.follow(goal, Angle::radians(1.0 / half_life), dt);
        } else {
            self.swing = Swing::at(goal);
        }
    }

    /// How reliable the bearing to the `look_at` target is, from 0 (too close) to 1.
    fn sureness(&self, toward: Vec3, axes: Axes) -> f32 {
        let (reach, apart) = (self.reach(axes), axes.in_plane(toward).length());
        smoothstep(ramp(TOO_CLOSE.0 * reach, TOO_CLOSE.1 * reach, apart))
    }

    /// Eases as an angle, so that the camera swings round a target that turns back, not over it.
    fn travel_bearing(&mut self, target: &TargetState, starts: bool, dt: f32, axes: Axes) -> Angle {
        let velocity = axes.in_plane(target.velocity());
        let last = self.swing.bearing;
        let goal = bearing(velocity, last, axes);
        let (reach, settled) = (self.reach(axes), share_closed(TREMOR_HALF_LIFE, dt));
        self.pace = if starts {
            velocity
        } else {
            self.pace.lerp(velocity, settled)
        };
        let travels = ramp(TREMOR.0 * reach, TREMOR.1 * reach, self.pace.length());
        let certainty = ramp(0.0, SURE_SPEED * reach, velocity.length()) * travels;
        if starts && certainty == 1.0 {
            return goal;
        }
        let share = share_closed(self.velocity_half_life, dt * certainty);
        (last + (goal - last).wrapped() * share).wrapped()
    }
}

impl Stage for Follow {
    fn warp(&mut self, delta: Vec3) {
        self.center.shift(delta);
        self.anchor += delta;
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        if !self.is_plain() && self.center.value().is_some() {
            save.put("anchor", self.anchor);
            save.put("bearing", self.swing.bearing);
        }
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        if let (Some(anchor), Some(bearing)) = (save.get("anchor"), save.get::<Angle>("bearing")) {
            (self.anchor, self.swing) = (anchor, Swing::at(bearing.wrapped()));
            self.center.set(anchor, anchor);
        }
    }
}

impl Body for Follow {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::ThirdPerson;

    #[inline(always)]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let resumes = cx.is_restored() && self.center.value().is_some();
        if cx.snap() {
            self.center.snap();
            self.arm.snap();
        }
        let (target, offset) = (cx.target().position(), Vec3::from(self.offset));
        let lift = Vec3::from(self.pivot);
        pose.pivot += lift;
        if self.is_plain()
            && matches!(self.arm.value(), Some(arm) if Vec3A::from(arm) == Vec3A::from(offset))
        {
            let center = self.center.follow(target, self.half_life, cx.dt());
            let lag = lag::facing(center - target, lift - offset, pose.lens, cx);
            cx.report_lag(lag);
            pose.position = target + offset + lag;
        } else {
            let (look_target, dt, axes) = (cx.look_target(), cx.dt(), cx.axes());
            let [anchor, center, arm] =
                self.follow_with_options(cx.target(), look_target, dt, axes, resumes);
            // A lead and a lag cancel, so it is their sum that is limited.
            let lag = lag::facing(center - anchor, pose.pivot - anchor - arm, pose.lens, cx);
            cx.report_lag(anchor - target + lag);
            pose.position = anchor + arm + lag;
        }
    }
}
