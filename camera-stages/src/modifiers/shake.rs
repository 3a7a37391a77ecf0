use super::flatness::Flatness;
use super::starts_paused;
use super::turns::keep_aim;
use camera_rig::Angle;
use camera_rig::stage::math::{Noise, clamp};
use camera_rig::stage::{Context, Fresh, ImpulseKind, Modifier, Params, Pose, Stage};

/// Shakes the view with smooth noise, by the square of its trauma.
///
/// [`Impulse::shake`](camera_rig::Impulse::shake) adds trauma. Under an orthographic lens the camera
/// moves in place of its yaw and pitch.
#[derive(Clone, Debug, Params)]
#[doc(alias("ImpulseListener", "ScreenShake"))]
pub struct Shake {
    /// How much trauma fades in a second.
    #[param(default = 0.9, range = 0..=10, known_as = [duration])]
    pub decay: f32,
    /// Whether the strength of the surroundings' shake volumes counts, where it is above the trauma.
    #[param(default = true)]
    pub use_volumes: bool,
    /// The most that it turns to a side.
    #[param(default = 4deg, range = 0deg..=90deg)]
    pub max_yaw: Angle,
    /// The most that it turns up or down.
    #[param(default = 4deg, range = 0deg..=90deg)]
    pub max_pitch: Angle,
    /// The most that it rolls.
    #[param(default = 6deg, range = 0deg..=90deg, role = roll)]
    pub max_roll: Angle,
    /// The most that it moves to a side, and up or down.
    #[param(default = 0, range = 0.., known_as = [amplitude, amplitude_gain])]
    pub max_offset: f32,
    /// About how many times a second it swings.
    #[param(default = 9, range = 0.1..=60, known_as = [frequency_gain])]
    pub frequency: f32,
    /// Whether the crosshair stays on what it is on. The camera then moves in place of its yaw and
    /// pitch, so that the player shakes and the aim does not. It takes a sweep while it shakes.
    pub keep_aim: bool,
    #[state]
    trauma: f32,
    /// The strength that shows.
    #[state]
    level: f32,
    /// Picked anew for each bout of shaking, and `None` between them.
    #[state]
    noise: Option<Noise>,
    #[state]
    flatness: Flatness,
}

impl Shake {
    /// The most that the level changes in a second, so that a blow is sharp but continuous.
    const ATTACK: f32 = 40.0;

    /// The trauma that impulses have left, from 0 to 1.
    pub const fn trauma(&self) -> f32 {
        self.trauma
    }

    #[inline(always)]
    fn ambient(&self, pose: &Pose, cx: &mut impl Context) -> f32 {
        match (self.use_volumes, cx.axes()) {
            (false, _) => 0.0,
            (true, axes) if axes.is_2d() => cx.shake_at(axes.in_plane(pose.position)),
            (true, _) => cx.shake_at(pose.position),
        }
    }

    #[inline(always)]
    fn noise(&mut self, cx: &mut impl Context) -> &mut Noise {
        self.noise.get_or_insert_with(|| Noise::new(cx.random()))
    }
}

impl Stage for Shake {}

impl Modifier for Shake {
    const SHARP: bool = true;

    #[inline(always)]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let dt = cx.dt();
        self.trauma = (self.trauma - self.decay * dt).max(0.0).min(self.trauma);
        let goal = self.trauma.max(self.ambient(pose, cx));
        let step = if cx.snap() { 1.0 } else { Self::ATTACK * dt };
        self.level = clamp(goal, self.level - step, self.level + step);
        if starts_paused(cx) {
            self.level = 0.0;
        }
        if goal == 0.0 && self.level == 0.0 {
            return self.reset_state();
        }
        let cycles = self.frequency * dt;
        let noise = self.noise(cx);
        noise.advance(cycles);
        let noise = *noise;
        let size = self.level * self.level * weight;
        if size > 0.0 {
            let angles = [self.max_yaw, self.max_pitch, self.max_roll];
            let noise = |channel| noise.sample(channel) * size;
            let steady = *pose;
            self.flatness
                .wobble(pose, angles, [self.max_offset, 0.0], cx, noise);
            if self.keep_aim {
                keep_aim(pose, steady, cx);
            }
        } else {
            self.flatness = Flatness::FRESH;
        }
    }

    fn impulse(&mut self, impulse: ImpulseKind, cx: &mut impl Context) {
        if let ImpulseKind::Shake { strength } = impulse {
            self.trauma = clamp(self.trauma + strength, 0.0, 1.0);
            self.noise(cx);
        }
    }

    #[inline(always)]
    fn is_at_rest(&self, pose: &Pose, cx: &mut impl Context) -> bool {
        self.noise.is_none() && self.ambient(pose, cx) == 0.0
    }
}
