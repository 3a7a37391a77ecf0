use super::flatness::Flatness;
use super::{PLAYER_VIEWS, starts_paused};
use crate::stage::math::Oscillator;
use crate::stage::{Context, Fresh, ImpulseKind, Modifier, Params, Pose, Stage};
use crate::{Angle, Views};

/// Kicks the view on a spring, so that it peaks at the angles that
/// [`Impulse::recoil`](crate::Impulse::recoil) asks for. Kicks add up.
///
/// Under an orthographic lens the camera moves instead.
#[derive(Clone, Debug, Params)]
pub struct Recoil {
    /// How hard the spring pulls back. A stiffer one is quicker.
    #[param(default = 140, range = 1..=2000)]
    pub stiffness: f32,
    /// How much it resists movement. Below 2·√stiffness the view overshoots on its way back.
    #[param(default = 18, range = 0..=200)]
    pub damping: f32,
    /// The most that a kick strays to either side, at random.
    #[param(default = 1.2deg, range = 0deg..=45deg)]
    pub random_yaw: Angle,
    #[state]
    yaw: Oscillator,
    #[state]
    pitch: Oscillator,
    #[state]
    flatness: Flatness,
}

impl Stage for Recoil {}

impl Modifier for Recoil {
    const VIEWS: Views = PLAYER_VIEWS;
    const SHARP: bool = true;

    #[inline(always)]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        if starts_paused(cx) {
            (self.yaw.value, self.pitch.value) = (0.0, 0.0);
        }
        let yaw = self.yaw.advance(self.stiffness, self.damping, cx.dt());
        let pitch = self.pitch.advance(self.stiffness, self.damping, cx.dt());
        if weight > 0.0 && !self.is_at_rest(pose, cx) {
            let angles = [yaw * weight, pitch * weight, 0.0].map(Angle::radians);
            self.flatness.swing(pose, angles, cx);
        } else {
            self.flatness = Flatness::FRESH;
        }
    }

    fn impulse(&mut self, impulse: ImpulseKind, cx: &mut impl Context) {
        if let ImpulseKind::Recoil { pitch, yaw } = impulse {
            let kick = Oscillator::unit_kick(self.stiffness, self.damping);
            let yaw = yaw + self.random_yaw * (2.0 * cx.random() - 1.0);
            self.yaw.velocity += yaw.as_radians() * kick;
            self.pitch.velocity += pitch.as_radians() * kick;
        }
    }

    #[inline(always)]
    fn is_at_rest(&self, _: &Pose, _: &mut impl Context) -> bool {
        self.pitch.is_at_rest() && self.yaw.is_at_rest()
    }
}
