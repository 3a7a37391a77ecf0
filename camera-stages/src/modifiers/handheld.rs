use super::flatness::Flatness;
use super::starts_paused;
use super::turns::keep_aim;
use crate::easing::ease;
use camera_rig::stage::math::Noise;
use camera_rig::stage::{Context, Fresh, Modifier, Params, Pose, Stage};
use camera_rig::{Angle, Seconds};

/// Drifts all the time, as a camera held in the hand does: a slow sway under two finer tremors.
#[derive(Clone, Debug, Params)]
#[doc(alias("Noise", "Perlin"))]
pub struct Handheld {
    /// The most that it turns to a side.
    #[param(default = 1deg, range = 0deg..=45deg, known_as = [amplitude, amplitude_gain])]
    pub max_yaw: Angle,
    /// The most that it turns up or down.
    #[param(default = 0.8deg, range = 0deg..=45deg)]
    pub max_pitch: Angle,
    /// The most that it rolls.
    #[param(default = 0.5deg, range = 0deg..=45deg, role = roll)]
    pub max_roll: Angle,
    /// The most that it moves along each of the camera's axes.
    #[param(default = 0, range = 0..)]
    pub max_offset: f32,
    /// About how many times a second the slowest layer swings.
    #[param(default = 0.35, range = 0.01..=10, known_as = [frequency_gain])]
    pub frequency: f32,
    /// Whether the crosshair stays on what it is on. The camera then moves in place of its yaw and
    /// pitch, and takes a sweep in each frame.
    pub keep_aim: bool,
    #[state]
    noise: Option<Noise>,
    /// The share of the effect that shows. If the view starts in a pause, it rises from 0 afterwards.
    #[state(default = 1)]
    presence: f32,
    #[state]
    flatness: Flatness,
}

impl Stage for Handheld {}

impl Modifier for Handheld {
    #[inline]
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        let noise = self.noise.get_or_insert_with(|| Noise::new(cx.random()));
        noise.advance(self.frequency * cx.dt());
        let goal = f32::from(!starts_paused(cx));
        self.presence = ease(self.presence, goal, Seconds::millis(200.0), cx);
        let weight = weight * self.presence;
        if weight > 0.0 {
            let (slow, middle, fast) = (*noise, noise.faster(3), noise.faster(7));
            let layered = |channel| {
                let tremor = 0.22 * middle.sample(channel) + 0.08 * fast.sample(channel);
                (0.7 * slow.sample(channel) + tremor) * weight
            };
            let angles = [self.max_yaw, self.max_pitch, self.max_roll];
            let steady = *pose;
            self.flatness
                .wobble(pose, angles, [self.max_offset; 2], cx, layered);
            if self.keep_aim {
                keep_aim(pose, steady, cx);
            }
        } else {
            self.flatness = Flatness::FRESH;
        }
    }
}
