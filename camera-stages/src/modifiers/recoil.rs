use super::flatness::Flatness;
use super::{PLAYER_VIEWS, starts_paused};
use camera_rig::stage::math::Oscillator;
use camera_rig::stage::{Context, Fresh, ImpulseKind, Modifier, Params, Pose, Stage};
use camera_rig::{Angle, Views};

/// Kicks the view on a spring, so that it peaks at the angles that
/// [`Impulse::recoil`](camera_rig::Impulse::recoil) asks for. Kicks add up.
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
    kick: Kick,
    #[state]
    flatness: Flatness,
}

/// The springs that hold how far recoil has turned a view: to the right, and up.
#[derive(Clone, Copy, Debug, Fresh)]
pub(crate) struct Kick([Oscillator; 2]);

impl Kick {
    pub fn take(
        &mut self,
        impulse: ImpulseKind,
        recoil: &Recoil,
        strength: f32,
        cx: &mut impl Context,
    ) {
        if let ImpulseKind::Recoil { pitch, yaw } = impulse {
            let kick = Oscillator::unit_kick(recoil.stiffness, recoil.damping) * strength;
            let yaw = yaw + recoil.random_yaw * (2.0 * cx.random() - 1.0);
            self.0[0].velocity += yaw.as_radians() * kick;
            self.0[1].velocity += pitch.as_radians() * kick;
        }
    }

    #[inline(always)]
    pub fn advance(&mut self, recoil: &Recoil, cx: &impl Context) {
        for spring in &mut self.0 {
            if starts_paused(cx) {
                spring.value = 0.0;
            }
            spring.advance(recoil.stiffness, recoil.damping, cx.dt());
        }
    }

    /// How far right and up.
    #[inline(always)]
    pub fn angles(&self) -> [Angle; 2] {
        self.0.map(|spring| Angle::radians(spring.value))
    }
}

impl Stage for Recoil {}

impl Modifier for Recoil {
    const VIEWS: Views = PLAYER_VIEWS;
    const SHARP: bool = true;

    #[inline(always)]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let mut kick = self.kick;
        kick.advance(self, cx);
        self.kick = kick;
        if weight > 0.0 && !self.is_at_rest(pose, cx) {
            let [yaw, pitch] = kick.angles().map(|angle| angle * weight);
            self.flatness.swing(pose, [yaw, pitch, Angle::ZERO], cx);
        } else {
            self.flatness = Flatness::FRESH;
        }
    }

    fn impulse(&mut self, impulse: ImpulseKind, cx: &mut impl Context) {
        let mut kick = self.kick;
        kick.take(impulse, self, 1.0, cx);
        self.kick = kick;
    }

    #[inline(always)]
    fn is_at_rest(&self, _: &Pose, _: &mut impl Context) -> bool {
        self.kick.0[1].is_at_rest() && self.kick.0[0].is_at_rest()
    }
}
