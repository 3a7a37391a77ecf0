use super::geometry::{bearing, facing, share_closed, turn_to};
use crate::stage::math::{Smoother, Spring, ramp};
use crate::stage::{Body, Context, Params, Pose, Quat, Stage, TargetState, Vec3};
use crate::{Angle, Axes, Seconds, ViewKind};

/// Below this speed a direction of travel counts for less, so that jitter does not swing the camera.
const SURE_SPEED: f32 = 0.5;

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
    /// The target's yaw alone.
    Heading,
    /// The direction that the target travels in. It stays as it is when the target stops.
    Velocity,
    /// The direction from the target to the `look_at` target, for a lock-on.
    TowardLookAt,
}

/// Trails its target on a spring.
#[derive(Clone, Debug, Params)]
pub struct Follow {
    /// Where the camera belongs, from the target. By default 5 behind and 2 above; in 2D, on it.
    #[param(default = |axes| axes.offset(0, 2, -5))]
    pub offset: [f32; 3],
    /// The point that it faces and that `Collide` sweeps from, from the target, in world axes.
    /// Lift it off the ground for a target whose position is at its feet.
    pub pivot: [f32; 3],
    /// What the offset turns with.
    #[param(default = OffsetFrame::World)]
    pub frame: OffsetFrame,
    /// How quickly it catches up.
    #[param(default = 100ms)]
    pub half_life: Seconds,
    /// A half-life for each world axis, in place of `half_life`.
    pub axis_half_lives: Option<[Seconds; 3]>,
    /// How far the target may move each way along each world axis before the camera follows.
    #[param(range = 0..)]
    pub dead_zone: [f32; 3],
    /// It follows the place where the target will be in this time, at its smoothed velocity.
    #[param(default = 0s)]
    pub look_ahead: Seconds,
    /// How quickly `look_ahead` and `OffsetFrame::Velocity` take up a change of velocity.
    #[param(default = 300ms)]
    pub velocity_half_life: Seconds,
    #[state]
    position: Spring<Vec3>,
    #[state]
    velocity: Smoother<Vec3>,
    /// The middle of the dead zone.
    #[state]
    anchor: Vec3,
    /// The bearing of a frame that follows a direction.
    #[state]
    bearing: Angle,
}

impl Follow {
    #[inline(always)]
    fn is_plain(&self) -> bool {
        // One test of all the bits is cheaper than four of floats. `OffsetFrame::World` is 0.
        let [x, y, z] = self.dead_zone;
        let amounts = x.to_bits() | y.to_bits() | z.to_bits() | self.look_ahead.as_secs().to_bits();
        amounts | self.frame as u32 | u32::from(self.axis_half_lives.is_some()) == 0
    }

    /// It takes no context, so that the plain path does not have to put one in memory.
    #[inline(never)]
    fn follow_with_options(
        &mut self,
        target: &TargetState,
        look_target: &TargetState,
        dt: f32,
        axes: Axes,
    ) -> Vec3 {
        let starts = self.position.value().is_none();
        if starts {
            self.velocity.snap();
            self.anchor = target.position();
            self.bearing = facing(target, axes).unwrap_or_default();
        }
        let room = Vec3::from(self.dead_zone);
        let slack = (self.anchor - target.position()).min(room).max(-room);
        self.anchor = target.position() + slack;

        let rotation = match self.frame {
            OffsetFrame::World => Quat::IDENTITY,
            OffsetFrame::Target => target.rotation().unwrap_or_default(),
            OffsetFrame::Heading => self.turn(facing(target, axes).unwrap_or(self.bearing), axes),
            OffsetFrame::Velocity => self.turn(self.travel_bearing(target, starts, dt, axes), axes),
            OffsetFrame::TowardLookAt => {
                let toward = look_target.position() - target.position();
                self.turn(bearing(toward, self.bearing, axes), axes)
            }
        };
        let mut goal = self.anchor + rotation * Vec3::from(self.offset);
        if self.look_ahead != Seconds::ZERO {
            let half_life = self.velocity_half_life;
            let velocity = self.velocity.approach(target.velocity(), half_life, dt);
            goal += velocity * self.look_ahead.as_secs();
        }
        match self.axis_half_lives {
            Some(half_lives) => self.position.follow_per_axis(goal, half_lives, dt),
            None => self.position.follow(goal, self.half_life, dt),
        }
    }

    fn turn(&mut self, bearing: Angle, axes: Axes) -> Quat {
        self.bearing = bearing;
        turn_to(bearing, axes)
    }

    /// Eases as an angle, so that the camera swings round a target that turns back, not over it.
    fn travel_bearing(&self, target: &TargetState, starts: bool, dt: f32, axes: Axes) -> Angle {
        let velocity = axes.in_plane(target.velocity());
        let goal = bearing(velocity, self.bearing, axes);
        let certainty = ramp(0.0, SURE_SPEED, velocity.length());
        if starts && certainty == 1.0 {
            return goal;
        }
        let share = share_closed(self.velocity_half_life, dt * certainty);
        (self.bearing + (goal - self.bearing).wrapped() * share).wrapped()
    }
}

impl Stage for Follow {
    fn warp(&mut self, delta: Vec3) {
        self.position.shift(delta);
        self.anchor += delta;
    }
}

impl Body for Follow {
    const VIEW: ViewKind = ViewKind::ThirdPerson;

    #[inline(always)]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if cx.snap() {
            self.position.snap();
        }
        pose.pivot += Vec3::from(self.pivot);
        pose.position = if self.is_plain() {
            let goal = cx.target().position() + Vec3::from(self.offset);
            self.position.follow(goal, self.half_life, cx.dt())
        } else {
            self.follow_with_options(cx.target(), cx.look_target(), cx.dt(), cx.axes())
        };
    }
}
