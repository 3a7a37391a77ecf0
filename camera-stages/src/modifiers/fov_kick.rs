use super::{PLAYER_VIEWS, speed, speed_squared};
use crate::easing::ease;
use camera_rig::stage::math::ramp;
use camera_rig::stage::{Context, Modifier, Params, Pose, Stage};
use camera_rig::{Angle, Lens, Seconds, Views};

/// Widens the view as the target speeds up. An orthographic view grows by the share that one of
/// 60° would.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::reversed_speeds)]
pub struct FovKick {
    /// What it adds to the field of view at full speed.
    #[param(default = 10deg, range = -60deg..=60deg)]
    pub max_kick: Angle,
    /// The horizontal speed at which it starts.
    #[param(default = |axes| axes.metres(4.5), range = 0..)]
    pub threshold: f32,
    /// The horizontal speed at which it is complete.
    #[param(default = |axes| axes.metres(7), range = 0..)]
    pub full_speed: f32,
    /// How quickly it comes on.
    #[param(default = 173ms)]
    pub in_half_life: Seconds,
    /// How quickly it wears off.
    #[param(default = 277ms)]
    pub out_half_life: Seconds,
    #[state]
    amount: f32,
}

impl FovKick {
    const fn reversed_speeds(&self) -> Option<&'static str> {
        if self.threshold > self.full_speed {
            Some("`threshold` is above `full_speed`")
        } else {
            None
        }
    }
}

impl Stage for FovKick {}

impl Modifier for FovKick {
    const VIEWS: Views = PLAYER_VIEWS;
    const XR_SAFE: bool = true;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let goal = ramp(self.threshold, self.full_speed, speed(cx));
        let half_life = if goal > self.amount {
            self.in_half_life
        } else {
            self.out_half_life
        };
        self.amount = ease(self.amount, goal, half_life, cx);
        if weight > 0.0 {
            let kick = self.max_kick * (self.amount * weight);
            pose.lens = match pose.lens.fov() {
                Some(fov) => Lens::perspective(fov + kick),
                None => pose.lens.scaled(1.0 + kick.as_degrees() / 60.0),
            };
        }
    }

    #[inline]
    fn is_at_rest(&self, _: &Pose, cx: &mut impl Context) -> bool {
        self.amount == 0.0 && speed_squared(cx) < self.threshold * self.threshold
    }
}
