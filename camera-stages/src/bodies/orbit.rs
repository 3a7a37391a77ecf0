use super::geometry::view_direction;
use super::{lag, sketch};
use camera_rig::stage::math::Spring;
use camera_rig::stage::{Body, Context, Params, Pen, Pose, Stage, Vec3};
use camera_rig::{Angle, Seconds, ViewKind};

/// Keeps to set angles and a set distance around its target, on a spring. It takes no input.
///
/// When the game changes the angles, it swings round the short way. In 2D the angles do nothing,
/// and it stands `radius` in front of the pivot.
#[derive(Clone, Debug, Params)]
pub struct Orbit {
    /// The pivot, from the target, in world axes.
    #[param(known_as = [target_offset, pivot])]
    pub offset: [f32; 3],
    /// The direction of view. At 0 the camera is behind the pivot and looks forward.
    #[param(default = 0deg)]
    pub yaw: Angle,
    /// How far the camera sits above the pivot.
    #[param(default = 20deg, range = -89deg..=89deg, known_as = [pitch])]
    pub elevation: Angle,
    /// The distance from the pivot.
    #[param(default = |axes| axes.metres(5), range = 0.., known_as = [distance, arm])]
    pub radius: f32,
    /// How quickly it catches up. However far it lags, its target cannot overtake it, or in 2D leave the screen.
    #[param(default = 100ms, known_as = [damping, smoothing, smoothness])]
    pub half_life: Seconds,
    #[state]
    center: Spring<Vec3>,
    /// Yaw, elevation and radius.
    #[state]
    arm: Spring<Vec3>,
    #[state]
    last_yaw: Angle,
}

impl Stage for Orbit {
    fn warp(&mut self, delta: Vec3) {
        self.center.shift(delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        if let Some(pose) = pen.pose() {
            let (sin, cos) = self.elevation.sin_cos();
            sketch::orbit(pose.pivot, [sin * self.radius, cos * self.radius], pen);
        }
    }
}

impl Body for Orbit {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::ThirdPerson;

    #[inline]
    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if cx.snap() {
            self.center.snap();
            self.arm.snap();
        }
        let yaw = self.yaw.wrapped();
        let turn = yaw - core::mem::replace(&mut self.last_yaw, yaw);
        let whole_turns = (turn - turn.wrapped()).as_radians();
        self.arm.shift(Vec3::new(whole_turns, 0.0, 0.0));
        let goal = Vec3::new(yaw.as_radians(), self.elevation.as_radians(), self.radius);
        let arm = self.arm.follow(goal, self.half_life, cx.dt());
        let direction = view_direction(Angle::radians(arm.x), Angle::radians(-arm.y), cx.axes());

        pose.pivot = cx.target().position() + Vec3::from(self.offset);
        let sight = direction * arm.z;
        let lag = self.center.follow(pose.pivot, self.half_life, cx.dt()) - pose.pivot;
        let lag = lag::facing(lag, sight, pose.lens, cx);
        cx.report_lag(lag);
        pose.position = pose.pivot + lag - sight;
    }

    fn look_angles(&self) -> Option<(Angle, Angle)> {
        Some((self.yaw.wrapped(), -self.elevation))
    }
}
