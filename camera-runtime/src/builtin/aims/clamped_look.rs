use super::LookAt;
use crate::stage::math::{ramp, smoothstep};
use crate::stage::{Aim, Context, Params, Pose, Stage, Vec3};
use crate::{Angle, Seconds};

/// Within this angle of straight behind, the gaze crosses over from one limit to the other.
const CROSSING: Angle = Angle::degrees(20.0);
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
}

impl ClampedLook {
    fn limited_yaw(&self, from_rest: Angle) -> Angle {
        let from_behind = HALF_TURN - from_rest.abs();
        let crossing = CROSSING.clamp(Angle::ZERO, HALF_TURN - self.max_yaw);
        let share = ramp(0.0, crossing.as_radians(), from_behind.as_radians());
        from_rest.clamp(-self.max_yaw, self.max_yaw) * smoothstep(share)
    }
}

impl Stage for ClampedLook {
    fn warp(&mut self, delta: Vec3) {
        self.free.warp(delta);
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
        let (yaw, pitch) = axes.look_angles(pose.rotation);
        let yaw = self.yaw + self.limited_yaw((yaw - self.yaw).wrapped());
        let pitch = pitch.clamp(self.pitch - self.max_pitch, self.pitch + self.max_pitch);
        pose.rotation = axes.rotation(yaw, pitch, Angle::ZERO);
    }
}
