//! The eye's sweeps, in metres and within a budget.

use crate::Sweep;
use glam::Vec3;

/// The most sweeps in a frame, beside a few rays that must never be skipped. Any more count as
/// blocked, which is safe: the eye then waits.
const BUDGET: u32 = 12;
const AFTER_A_CUT: u32 = 2;
/// A ball that is wider than a slim subject often needs this many more, to find room at the hub.
const FOR_THE_HUB: u32 = 7;
const SLIM: f32 = 0.3;
/// The eye's ball is this much larger than the near plane needs, for sweeps that err.
const SKIN: f32 = 0.02;
/// The arm's ball is this much larger again, so that a goal has room round it.
pub const MARGIN: f32 = 0.06;
/// A ball that goes as far as it can stops this short of a wall.
const STOP_SHORT: f32 = 0.03;

pub struct Probe<'a> {
    sweep: &'a mut dyn FnMut(Sweep) -> Option<f32>,
    layers: u32,
    metre: f32,
    left: u32,
    /// The radius that must stay clear of walls, that of the eye's ball, and that of the arm's.
    pub least: f32,
    pub ball: f32,
    pub wide: f32,
}

impl<'a> Probe<'a> {
    pub fn new(
        sweep: &'a mut dyn FnMut(Sweep) -> Option<f32>,
        layers: u32,
        metre: f32,
        least: f32,
    ) -> Self {
        let wide = least + SKIN + MARGIN;
        Self {
            sweep,
            layers,
            metre,
            left: BUDGET + if wide > SLIM { FOR_THE_HUB } else { 0 },
            least,
            ball: least + SKIN,
            wide,
        }
    }

    /// How far a ball gets before it hits something.
    pub fn hit(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        if from.distance_squared(to) < 1e-8 {
            return None;
        }
        let Some(left) = self.left.checked_sub(1) else {
            return Some(0.0);
        };
        self.left = left;
        self.cast(from, to, radius)
    }

    /// The same for a ray that is cast even if the budget is spent.
    pub fn ray(&mut self, from: Vec3, to: Vec3) -> Option<f32> {
        self.left = self.left.saturating_sub(1);
        self.cast(from, to, 0.0)
    }

    /// Gives an eye that cuts the sweeps to find its new place with.
    pub fn renew(&mut self) {
        self.left = self.left.max(AFTER_A_CUT);
    }

    /// A sweep that takes nothing from the budget, and so from the steps that follow it.
    pub fn cast(&mut self, from: Vec3, to: Vec3, radius: f32) -> Option<f32> {
        let metre = self.metre;
        let sweep = Sweep::new(from * metre, to * metre, radius * metre, self.layers);
        Some((self.sweep)(sweep)? / metre)
    }

    pub const fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// How far a ball gets, up to the whole way.
    pub fn room(&mut self, from: Vec3, to: Vec3, radius: f32) -> f32 {
        self.hit(from, to, radius).unwrap_or(from.distance(to))
    }

    /// Where a ball gets to.
    pub fn go(&mut self, from: Vec3, to: Vec3, radius: f32) -> Vec3 {
        let hit = self.hit(from, to, radius);
        hit.map_or(to, |room| {
            from.move_towards(to, (room - STOP_SHORT).max(0.0))
        })
    }

    /// Whether the eye can take a step, and still have its skin clear of what is ahead.
    pub fn can_step(&mut self, from: Vec3, to: Vec3) -> bool {
        self.is_clear(from, to + (to - from).normalize_or_zero() * SKIN)
    }

    /// Whether the eye can go between two points. A ball that touches a wall gets 0 from every
    /// sweep, so that is tried again without the skin.
    pub fn is_clear(&mut self, from: Vec3, to: Vec3) -> bool {
        match self.hit(from, to, self.ball) {
            Some(0.0) => self.hit(from, to, self.least).is_none(),
            hit => hit.is_none(),
        }
    }
}
