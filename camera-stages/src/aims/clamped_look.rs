use super::LookAt;
use camera_rig::stage::math::{ramp, smoothstep};
use camera_rig::stage::{Aim, Context, Params, Pose, SaveReader, SaveWriter, Stage, Vec3};
use camera_rig::{Angle, Seconds};

/// Within this angle of straight behind, the gaze crosses over from one limit to the other.
const CROSSING: Angle = Angle::degrees(20.0);
/// The fastest that the gaze turns, per second, while it crosses over.
const CROSSING_SPEED: Angle = Angle::degrees(480.0);
const HALF_TURN: Angle = Angle::degrees(180.0);

/// Looks at the `look_at` target as far as its limits allow, like a security camera.
///
/// When the target passes behind it, it swings from one limit to the other by way of its rest
/// direction.
#[derive(Clone, Debug, Params)]
pub struct ClampedLook {
    /// The point to look at, from the target, in world axes.
    pub offset: [f32; 3],
    /// How quickly the gaze catches up with that point.
    #[param(default = 0s)]
    pub half_life: Seconds,
    /// How far right its rest direction is turned.
    pub yaw: Angle,
    /// How far up its rest direction is turned.
    #[param(range = -90deg..=90deg)]
    pub pitch: Angle,
    /// How far it may turn left or right from rest.
    #[param(default = 45deg, range = 0deg..=180deg)]
    pub max_yaw: Angle,
    /// How far it may turn up or down from rest.
    #[param(default = 30deg, range = 0deg..=180deg)]
    pub max_pitch: Angle,
    #[state]
    free: LookAt,
    /// The last yaws from rest: without its limits, and within them.
    #[state]
    last: Option<(Angle, Angle)>,
}

impl ClampedLook {
    fn limited_yaw(&self, from_rest: Angle) -> Angle {
        let from_behind = HALF_TURN - from_rest.abs();
        let crossing = CROSSING.clamp(Angle::ZERO, HALF_TURN - self.max_yaw);
        let share = ramp(0.0, crossing.as_radians(), from_behind.as_radians());
        from_rest.clamp(-self.max_yaw, self.max_yaw) * smoothstep(share)
    }

    /// The yaw from rest in this frame, with a speed limit, since crossing over speeds the gaze up.
    fn paced_yaw(&mut self, free: Angle, cx: &impl Context) -> Angle {
        let mut yaw = self.limited_yaw(free);
        if let Some((last_free, last)) = self.last.filter(|_| !cx.snap()) {
            let most = (free - last_free).wrapped().abs().as_radians();
            let most = Angle::radians(most.max(CROSSING_SPEED.as_radians() * cx.dt()));
            // With no yaw limit, the gaze goes all the way round and never crosses over.
            if self.max_yaw < HALF_TURN {
                yaw = yaw.clamp(last - most, last + most);
            }
        }
        self.last = Some((free, yaw));
        yaw
    }
}

impl Stage for ClampedLook {
    fn warp(&mut self, delta: Vec3) {
        self.free.warp(delta);
    }

    fn write_save(&self, save: &mut SaveWriter<'_>) {
        self.free.write_save(save);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.free.read_save(save);
    }
}

impl Aim for ClampedLook {
    const READS_ROTATION: bool = false;

    #[inline]
    fn aim(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        (self.free.offset, self.free.half_life) = (self.offset, self.half_life);
        self.free.aim(pose, cx);
        let axes = cx.axes();
        if axes.is_2d() {
            return;
        }
        let (yaw, (_, pitch)) = (axes.heading(pose.rotation), axes.look_angles(pose.rotation));
        let yaw = self.yaw + self.paced_yaw((yaw - self.yaw).wrapped(), cx);
        let pitch = pitch.clamp(self.pitch - self.max_pitch, self.pitch + self.max_pitch);
        pose.rotation = axes.rotation(yaw, pitch, Angle::ZERO);
    }
}
