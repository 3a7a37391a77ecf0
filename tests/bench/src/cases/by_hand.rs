//! The same cameras as plain structs: the library's maths, and nothing else. Their parameters are
//! fields, as a game that tunes them would have it.

use super::Case;
use crate::input::{Input, Output};
use glam::{Quat, Vec2, Vec3A, Vec4};
use std::f32::consts::{LN_2, PI, TAU};

/// e⁻ᶻ, and its mean (1 − e⁻ᶻ) / z over the step.
#[inline(always)]
fn decay(z: f32) -> (f32, f32) {
    if z >= 0.5 {
        let left = libm::expf(-z);
        return (left, (1.0 - left) / z);
    }
    let tail = 1.0 / 720.0 - z * (1.0 / 5040.0 - z * (1.0 / 40320.0));
    let mean = 1.0 - z * (0.5 - z * (1.0 / 6.0 - z * (1.0 / 24.0 - z * (1.0 / 120.0 - z * tail))));
    (1.0 - z * mean, mean)
}

/// Keeps a remainder from becoming subnormal.
#[inline(always)]
fn settle(value: Vec3A) -> Vec3A {
    Vec3A::select(value.abs().cmplt(Vec3A::splat(1e-12)), Vec3A::ZERO, value)
}

/// A yaw and then a pitch, from the sines and cosines of their halves.
#[inline(always)]
fn rotation((yaw_sin, yaw_cos): (f32, f32), (pitch_sin, pitch_cos): (f32, f32)) -> Quat {
    Quat::from_xyzw(
        yaw_cos * pitch_sin,
        -yaw_sin * pitch_cos,
        yaw_sin * pitch_sin,
        yaw_cos * pitch_cos,
    )
}

pub struct Follow {
    arm: Vec3A,
    aim: Vec3A,
    half_life: f32,
    goal: Option<Vec3A>,
    offset: Vec3A,
    velocity: Vec3A,
    rotation: Quat,
}

impl Default for Follow {
    fn default() -> Self {
        Self {
            arm: Vec3A::new(0.0, 2.0, 5.0),
            aim: Vec3A::Y,
            half_life: 0.1,
            goal: None,
            offset: Vec3A::ZERO,
            velocity: Vec3A::ZERO,
            rotation: Quat::IDENTITY,
        }
    }
}

impl Case for Follow {
    #[inline]
    fn frame(&mut self, input: &Input) -> Output {
        let target = Vec3A::from(input.target);
        let goal = target + self.arm;
        let moved = goal - self.goal.replace(goal).unwrap_or(goal);
        let rate = 1.678_347 / self.half_life;
        let (left, mean) = decay(rate * input.dt);
        let swing = (self.velocity + self.offset * rate) * (input.dt * left);
        let pull = moved * (mean - left);
        self.offset = settle(self.offset * left + swing - moved * mean - pull);
        self.velocity = settle(self.velocity * left + (pull - swing) * rate);
        let position = goal + self.offset;

        let [right, up, back] = (target + self.aim - position).to_array();
        let level_squared = right * right + back * back;
        let level = level_squared.sqrt();
        if level > 1e-6 {
            let length = (level_squared + up * up).sqrt();
            let (far, rise) = (level + back.abs(), length + level);
            let scale = 0.5 / (level * far * length * rise).sqrt();
            let yaw = if back <= 0.0 {
                (right, far)
            } else {
                (far, right)
            };
            self.rotation = rotation(yaw, (up * scale, rise * scale));
        }
        Output {
            position: position.into(),
            rotation: self.rotation.into(),
        }
    }
}

pub struct Orbit {
    pivot: Vec3A,
    radius: f32,
    half_life: f32,
    max_pitch: f32,
    /// Yaw and pitch, and how far the eased ones are from them.
    goal: Vec2,
    offset: Option<Vec2>,
}

impl Default for Orbit {
    fn default() -> Self {
        Self {
            pivot: 1.5 * Vec3A::Y,
            radius: 5.0,
            half_life: 0.05,
            max_pitch: 85_f32.to_radians(),
            goal: Vec2::new(0.0, -15_f32.to_radians()),
            offset: None,
        }
    }
}

impl Case for Orbit {
    #[inline]
    fn frame(&mut self, input: &Input) -> Output {
        let mut goal = self.goal + Vec2::from(input.look);
        goal.y = goal.y.min(self.max_pitch).max(-self.max_pitch);
        let moved = goal - self.goal;
        if goal.x.abs() > PI {
            goal.x -= TAU.copysign(goal.x);
        }
        let (left, mean) = decay(LN_2 * input.dt / self.half_life);
        let offset = self
            .offset
            .map_or(Vec2::ZERO, |offset| offset * left - moved * mean);
        let offset = settle(offset.extend(0.0).into()).truncate();
        (self.goal, self.offset) = (goal, Some(offset));

        let half = 0.5 * (goal + offset);
        let (yaw, pitch) = (libm::sincosf(half.x), libm::sincosf(half.y));
        let double = |(sin, cos): (f32, f32)| (2.0 * sin * cos, 1.0 - 2.0 * sin * sin);
        let ((right, forward), (up, level)) = (double(yaw), double(pitch));
        let arm = Vec3A::new(right * level, up, -forward * level) * self.radius;
        Output {
            position: (Vec3A::from(input.target) + self.pivot - arm).into(),
            rotation: rotation(yaw, pitch).into(),
        }
    }
}

/// A hand-written camera that also survives bad numbers, as a rig must: it ignores a bad dt, target
/// or look, and starts afresh if its output is not finite.
#[derive(Default)]
pub struct Guarded<C> {
    camera: C,
    target: [f32; 3],
    last: Output,
}

impl<C: Case + Default> Case for Guarded<C> {
    fn frame(&mut self, input: &Input) -> Output {
        let is_sane = |numbers: Vec4| numbers.abs().cmplt(Vec4::splat(1e15)).all();
        if is_sane(Vec3A::from(input.target).extend(0.0)) {
            self.target = input.target;
        }
        let [yaw, pitch] = input.look;
        let output = self.camera.frame(&Input {
            dt: if (1e-9..=1e9).contains(&input.dt) {
                input.dt
            } else {
                0.0
            },
            target: self.target,
            look: if is_sane(Vec4::new(yaw, pitch, 0.0, 0.0)) {
                input.look
            } else {
                [0.0; 2]
            },
            ..*input
        });
        if is_sane(Vec3A::from(output.position).extend(0.0)) && is_sane(output.rotation.into()) {
            self.last = output;
        } else {
            self.camera = C::default();
        }
        self.last
    }
}
