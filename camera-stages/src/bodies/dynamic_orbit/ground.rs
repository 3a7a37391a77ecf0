//! Estimates the ground's slope and height from a target's steps and jumps.

use camera_rig::stage::math::{Spring, level_off, ramp};
use camera_rig::stage::{Fresh, SaveReader, SaveWriter, TargetState, Vec2, Vec3};
use camera_rig::{Angle, Axes, Seconds};

/// The slope is a mean over about this share of the arm, so that stairs count as a ramp.
const STRIDE: f32 = 0.25;
/// Ground that rises by more than this for each unit is a climb or a drop.
const STEEPEST: f32 = 1.0;
/// The most that the pivot is held down, in jump heights.
const MOST_HELD: f32 = 1.25;
const SLOPE_HALF_LIFE: Seconds = Seconds::millis(250.0);
const LANDING_HALF_LIFE: Seconds = Seconds::millis(150.0);

#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Ground {
    /// Where the target last stood, or was first seen.
    footing: Option<Vec3>,
    is_airborne: bool,
    /// The rise for each unit to the right and forward.
    gradient: Vec2,
    eased_gradient: Spring<Vec3>,
    /// The height that the pivot has yet to make up after landings.
    landing_lag: Spring<f32>,
}

impl Ground {
    /// Advances by one frame. Returns how far the pivot stays below its place on the target.
    pub fn follow(
        &mut self,
        target: &TargetState,
        arm: f32,
        jump_height: f32,
        axes: Axes,
        dt: f32,
    ) -> f32 {
        let position = target.position();
        let (right, rise, forward) = axes.split(position - *self.footing.get_or_insert(position));
        let landing_lag = self.landing_lag.follow(0.0, LANDING_HALF_LIFE, dt);
        // A jump straight after a landing has only the room that is left.
        let room = 1.0 - ramp(0.0, MOST_HELD * jump_height, landing_lag);
        let held = held_back(rise, jump_height) * room;
        let was_airborne = core::mem::replace(&mut self.is_airborne, !target.is_grounded());
        if !self.is_airborne {
            // A whole jump is one step.
            self.footing = Some(position);
            self.step(Vec2::new(right, forward), rise, STRIDE * arm);
            if was_airborne {
                // Adds to the spring's value, and keeps its speed.
                self.landing_lag.follow(-held, LANDING_HALF_LIFE, 0.0);
                self.landing_lag.shift(held);
                self.ease_gradient(0.0);
            }
        }
        self.ease_gradient(dt);
        if self.is_airborne || was_airborne {
            landing_lag + held
        } else {
            landing_lag
        }
    }

    fn ease_gradient(&mut self, dt: f32) {
        let goal = self.gradient.extend(0.0);
        self.eased_gradient.follow(goal, SLOPE_HALF_LIFE, dt);
    }

    fn step(&mut self, level: Vec2, rise: f32, stride: f32) {
        let run = level.length();
        // Rounding would choose the direction of a step that goes straight up.
        if stride > 0.0 && run > 1e-6 * stride && run > 0.01 * rise.abs() {
            let share = -libm::expm1f(-run / stride);
            let gradient = self.gradient.lerp(level / run * (rise / run), share);
            self.gradient = gradient / (gradient.length() / STEEPEST).max(1.0);
        }
    }

    /// How steeply the ground rises in the direction of a yaw.
    pub fn slope(&self, yaw: Angle) -> Angle {
        let gradient = self.eased_gradient.value().unwrap_or_default();
        Angle::atan2(gradient.truncate().dot(yaw.sin_cos().into()), 1.0)
    }

    /// Takes the ground to be level until the target moves on.
    pub fn forget_slope(&mut self) {
        self.gradient = Vec2::ZERO;
        self.eased_gradient.set(Vec3::ZERO, Vec3::ZERO);
    }

    pub fn write_save(&self, save: &mut SaveWriter<'_>) {
        if self.gradient != Vec2::ZERO {
            save.put("slope", self.gradient);
        }
    }

    pub fn read_save(&mut self, save: &mut SaveReader<'_>) {
        *self = Self::FRESH;
        let gradient = save.get("slope").unwrap_or(Vec2::ZERO);
        self.gradient = gradient.clamp_length_max(STEEPEST);
    }

    pub fn shift(&mut self, delta: Vec3) {
        self.footing = self.footing.map(|footing| footing + delta);
    }
}

/// How much of a rise through the air the pivot does not make. It joins a higher jump, or a fall,
/// with no jolt.
fn held_back(rise: f32, jump_height: f32) -> f32 {
    let height = jump_height.max(0.0);
    if rise > 0.0 {
        level_off(rise, height, MOST_HELD * height)
    } else {
        level_off(rise, 0.0, 0.5 * height)
    }
}
