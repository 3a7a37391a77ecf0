use super::turns::nod;
use super::{PLAYER_VIEWS, starts_paused};
use camera_rig::stage::math::Oscillator;
use camera_rig::stage::{Context, ImpulseKind, Modifier, Motion, Params, Pose, Stage, Vec3};
use camera_rig::{Angle, Views};

/// Dips and nods when the target lands, or on [`Impulse::landing`](camera_rig::Impulse::landing).
///
/// Of several landings at one moment the hardest counts, so a game may do both.
#[derive(Clone, Debug, Params)]
pub struct Landing {
    /// The slowest fall that shows.
    #[param(default = |axes| axes.metres(3), range = 0..)]
    pub min_speed: f32,
    /// The dip after that fall.
    #[param(default = |axes| axes.metres(0.02), range = 0..)]
    pub min_dip: f32,
    /// The further dip for each unit of speed above it.
    #[param(default = 0.03, range = 0..)]
    pub dip_per_speed: f32,
    /// The deepest dip.
    #[param(default = |axes| axes.metres(0.35), range = 0..)]
    pub max_dip: f32,
    /// How far the view pitches down for each unit of dip.
    #[param(default = |axes| { Angle::degrees(12.0 / axes.metres(1.0)) }, range = -180deg..=180deg)]
    pub pitch_per_meter: Angle,
    /// How hard the spring pulls back. A stiffer one is quicker.
    #[param(default = 120, range = 1..=2000)]
    pub stiffness: f32,
    /// How much it resists movement. Below 2·√stiffness the view overshoots on its way back.
    #[param(default = 14, range = 0..=200)]
    pub damping: f32,
    #[state]
    dip: Oscillator,
    /// The downward speed in the last frame, if the target was in the air.
    #[state]
    fall: Option<f32>,
}

impl Landing {
    #[inline(never)]
    fn land(&mut self, speed: f32) {
        if speed >= self.min_speed {
            let asked = (speed - self.min_speed) * self.dip_per_speed + self.min_dip;
            let dip = asked.min(self.max_dip - self.dip.value.max(0.0));
            let kick = dip * Oscillator::unit_kick(self.stiffness, self.damping);
            self.dip.velocity = self.dip.velocity.max(kick);
        }
    }
}

impl Stage for Landing {
    fn warp(&mut self, _: Vec3) {
        self.fall = None;
    }

    fn shift_origin(&mut self, _: Vec3) {}
}

impl Modifier for Landing {
    const VIEWS: Views = PLAYER_VIEWS;
    const SHARP: bool = true;
    const MOTION: Motion = Motion::Sway;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let (target, axes) = (cx.target(), cx.axes());
        if !target.is_grounded() {
            self.fall = Some(-target.velocity().dot(axes.up()));
        } else if let Some(speed) = self.fall.take().filter(|_| !cx.snap()) {
            self.land(speed);
        }
        if starts_paused(cx) {
            self.dip.value = 0.0;
        }
        let dip = self.dip.advance(self.stiffness, self.damping, cx.dt());
        if weight > 0.0 && dip != 0.0 {
            pose.position -= axes.up() * (dip * weight);
            nod(pose, self.pitch_per_meter * (dip * weight), axes);
        }
    }

    fn impulse(&mut self, impulse: ImpulseKind, _: &mut impl Context) {
        if let ImpulseKind::Landing { speed } = impulse {
            self.land(speed);
        }
    }

    #[inline]
    fn is_at_rest(&self, _: &Pose, cx: &mut impl Context) -> bool {
        self.dip.is_at_rest() && self.fall.is_none() && cx.target().is_grounded()
    }
}
