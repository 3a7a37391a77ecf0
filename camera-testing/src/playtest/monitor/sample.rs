//! What is kept of each of the last few frames, which sudden faults are read from.

use crate::playtest::{Fault, PERSON};
use camera_runtime::stage::{Quat, Vec3};

/// What the game did since the last frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Actions {
    /// The size of the look input, in radians.
    pub look: f32,
    pub impulse: bool,
    pub warp: bool,
    pub jump: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub number: u64,
    pub time: f64,
    pub dt: f32,
    pub camera: usize,
    /// The camera index and the share of each camera that shows.
    pub shares: Vec<(usize, f32)>,
    /// How far the winner's blend has come, and the seconds that it has left.
    pub blend_alpha: f32,
    pub blend_remaining: f32,
    pub position: Vec3,
    pub rotation: Quat,
    /// Where the eye would be with no walls and no effects.
    pub wanted_steady: Vec3,
    pub steady_rotation: Quat,
    pub head: Vec3,
    /// All whose movement may drive the camera.
    pub heads: Vec<Vec3>,
    /// The subject's height.
    pub height: f32,
    /// The step by which walls have moved the eye.
    pub detour: Vec3,
    pub actions: Actions,
    /// The radians of look input that the body may not have shown yet.
    pub look_owed: f32,
    /// Whether effects may jerk the view: after an impulse, or on a pixel grid.
    pub has_sharp_effects: bool,
    /// Whether the camera is up against a wall, and against the edge of its bounds.
    pub is_at_wall: bool,
    pub is_at_edge: bool,
    /// The faults that a camera which shows is excused.
    pub excused: Vec<Fault>,
}

impl Sample {
    pub fn arm(&self) -> Vec3 {
        self.position - self.head
    }

    /// Where the eye would be with no walls.
    pub fn wanted(&self) -> Vec3 {
        self.position - self.detour
    }

    /// The length that is to the subject what a metre is to a person.
    pub fn metre(&self) -> f32 {
        self.height / PERSON
    }

    pub fn is_mix(&self) -> bool {
        self.shares.len() > 1 || self.blend_remaining > 0.0
    }
}
