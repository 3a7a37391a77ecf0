use super::starts_paused;
use camera_rig::Seconds;
use camera_rig::stage::math::Oscillator;
use camera_rig::stage::{Context, ImpulseKind, Modifier, Params, Pose, Stage, Vec3};
use core::f32::consts::{LN_2, TAU};

/// Moves the camera in the direction of a blow: [`Impulse::bump`](camera_rig::Impulse::bump) or
/// [`Impulse::rumble`](camera_rig::Impulse::rumble). Blows that overlap add up.
#[derive(Clone, Debug, Params)]
pub struct Jolt {
    /// How soon a bump is at its furthest. It is back after about six times that.
    #[param(default = 50ms, range = 10ms..=2s)]
    pub bump_time: Seconds,
    /// How many times a second a rumble swings.
    #[param(default = 8, range = 0.5..=30)]
    pub frequency: f32,
    /// How quickly a rumble dies down.
    #[param(default = 150ms, range = 10ms..=10s)]
    pub half_life: Seconds,
    /// For the bump and for the rumble, a spring along each world axis.
    #[state]
    springs: [[Oscillator; 3]; 2],
}

impl Jolt {
    /// The stiffness and the damping of the bump, which does not swing back, and of the rumble.
    fn tuning(&self) -> [(f32, f32); 2] {
        let rate = 1.0 / self.bump_time.as_secs();
        let decay = LN_2 / self.half_life.as_secs();
        let swing = TAU * self.frequency;
        [
            (rate * rate, 2.0 * rate),
            (swing * swing + decay * decay, 2.0 * decay),
        ]
    }
}

impl Stage for Jolt {}

impl Modifier for Jolt {
    const SHARP: bool = true;

    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let (mut offset, tuning) = (Vec3::ZERO, self.tuning());
        for (springs, (stiffness, damping)) in self.springs.iter_mut().zip(tuning) {
            offset += Vec3::from(springs.each_mut().map(|spring| {
                if starts_paused(cx) {
                    spring.value = 0.0;
                }
                spring.advance(stiffness, damping, cx.dt())
            }));
        }
        if weight > 0.0 {
            pose.position += offset * weight;
        }
    }

    fn impulse(&mut self, impulse: ImpulseKind, cx: &mut impl Context) {
        let (shape, mut offset) = match impulse {
            ImpulseKind::Bump { offset } => (0, offset),
            ImpulseKind::Rumble { offset } => (1, offset),
            _ => return,
        };
        if cx.axes().is_2d() {
            offset = cx.axes().in_plane(offset);
        }
        let (stiffness, damping) = self.tuning()[shape];
        let kick = offset * Oscillator::unit_kick(stiffness, damping);
        for (spring, kick) in self.springs[shape].iter_mut().zip(kick.to_array()) {
            spring.velocity += kick;
        }
    }

    #[inline]
    fn is_at_rest(&self, _: &Pose, _: &mut impl Context) -> bool {
        self.springs.iter().flatten().all(Oscillator::is_at_rest)
    }
}
