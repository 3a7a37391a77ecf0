//! How far a depth zone has faded in.

use crate::base::Fresh;
use crate::base::math::{Smoother, clamp, ramp, smoothstep};
use crate::{BlendShape, Fade, Seconds};

/// How far past 0 or 1 an alpha aims, so that it arrives.
const OVERSHOOT: f32 = 0.001;

#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Alpha {
    pub value: f32,
    /// What the subject's depth asks for.
    pub raw: f32,
    #[fresh(-OVERSHOOT)]
    last_goal: f32,
    /// What is left of a step in the goal. It is eased too, or the camera would start at full speed.
    step_left: f32,
    half_life: Seconds,
    exit_threshold: f32,
    left_faint: bool,
    /// The path of the zone's mix, as of when the subject was last inside.
    #[fresh(BlendShape::Auto)]
    pub shape: BlendShape,
}

impl Alpha {
    #[inline]
    pub fn has_arrived(&self) -> bool {
        (self.value - self.raw).abs() + self.step_left.abs() < 1e-6
    }

    /// Takes the subject's depth, and returns false if the fade's parameters are not numbers.
    #[inline]
    pub fn measure(&mut self, depth: f32, fade: &Fade) -> bool {
        let raw = smoothstep(ramp(0.0, fade.depth.max(0.0), depth));
        let valid = !(raw + fade.depth + fade.half_life.as_secs()).is_nan();
        (self.raw, self.half_life) = if valid {
            (raw, fade.half_life)
        } else {
            (1.0, Fade::FRESH.half_life)
        };
        (self.exit_threshold, self.shape) = (fade.exit_threshold, fade.shape);
        valid
    }

    /// Whether it just fades away, with no timed blend, since its zone stopped claiming.
    #[inline]
    pub fn is_faint(&self) -> bool {
        self.value > 0.0 && self.left_faint
    }

    pub fn jump_to(&mut self, raw: f32) {
        (self.value, self.last_goal, self.step_left) = (raw, goal(raw), 0.0);
    }

    /// The subject has come in. That is a step if it skipped the band, as through a ceiling.
    pub fn enter(&mut self) {
        self.left_faint = false;
        self.step_left = self.last_goal - goal(self.raw);
    }

    /// The subject has gone out. That is a step if the alpha is to fade away, and the subject
    /// skipped the band. An alpha that was at rest fades by its half-life alone.
    pub fn leave(&mut self) {
        // The alpha may still lag behind a subject that has run out through the band.
        self.left_faint = self.value.min(self.raw) < self.exit_threshold;
        if self.is_faint() && !self.has_arrived() {
            self.step_left = self.last_goal - goal(0.0);
        }
    }

    #[inline]
    pub fn follow(&mut self, raw: f32, dt: f32) {
        if dt > 0.0 {
            let mut smoother = Smoother::FRESH;
            if self.step_left != 0.0 {
                smoother.set(self.step_left, 0.0);
                self.step_left = smoother.follow(0.0, self.half_life, dt);
            }
            smoother.set(self.value, self.last_goal);
            self.last_goal = goal(raw) + self.step_left;
            let eased = smoother.follow(self.last_goal, self.half_life, dt);
            self.value = clamp(eased, 0.0, 1.0);
        }
    }
}

#[inline]
fn goal(raw: f32) -> f32 {
    if raw <= 0.0 {
        -OVERSHOOT
    } else if raw >= 1.0 {
        1.0 + OVERSHOOT
    } else {
        raw
    }
}
