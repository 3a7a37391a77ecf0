//! The members of a `mix`, as one pose.

use super::mix::Band;
use crate::base::Fresh;
use crate::base::math::Spring;
use crate::rig::director::storage::{MOST_MIXED, Size};
use crate::rig::director::turn::Horizons;
use crate::stage::Pose;
use crate::{Axes, BlendShape, Seconds};

const FIRST_ALONE: [f32; MOST_MIXED] = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
/// A share that is this near its goal has arrived.
const ARRIVED: f32 = 1e-5;

#[derive(Clone, Copy, Fresh)]
pub(crate) struct Mixture<S: Size> {
    /// The mix's own camera index, once it has been weighed.
    pub(super) index: Option<usize>,
    members: &'static [usize],
    /// They add up to 1.
    #[fresh(FIRST_ALONE)]
    pub shares: [f32; MOST_MIXED],
    /// The shares that the game asks for, and the way there. Springs are linear, so they keep the sum.
    #[fresh(FIRST_ALONE)]
    goals: [f32; MOST_MIXED],
    springs: [Spring<f32>; MOST_MIXED],
    /// For each member, its mix with all before it.
    pub bands: [Band<S>; MOST_MIXED],
}

impl<S: Size> Mixture<S> {
    /// Takes the game's weights, and gives whether they change the mix. If they are bad it is `None`.
    pub fn weigh(
        &mut self,
        index: usize,
        members: &'static [usize],
        weights: &[f32],
        (half_life, dt): (Seconds, f32),
    ) -> Option<bool> {
        (self.index, self.members) = (Some(index), members);
        let is_valid = |weight: &f32| (0.0..=f32::MAX).contains(weight);
        (weights.iter().all(is_valid) && is_valid(&half_life.as_secs())).then_some(())?;
        // In an `f32`, the sum could overflow.
        let total: f64 = weights.iter().copied().map(f64::from).sum();
        let before = self.shares;
        if total > 0.0 {
            for (goal, &weight) in self.goals.iter_mut().zip(weights) {
                *goal = (f64::from(weight) / total) as f32;
            }
        }
        for (member, goal) in self.goals.into_iter().enumerate() {
            let eased = self.springs[member].follow(goal, half_life, dt).max(0.0);
            let has_arrived = (eased - goal).abs() < ARRIVED;
            self.shares[member] = if has_arrived { goal } else { eased };
        }
        Some(self.shares != before)
    }

    pub fn shares(&self) -> impl Iterator<Item = (usize, f32)> + use<S> {
        self.members.iter().copied().zip(self.shares)
    }

    /// The member with the greatest share, or the first of several.
    pub(super) fn heaviest(&self) -> Option<usize> {
        let heavier =
            |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
        self.shares().reduce(heavier).map(|(member, _)| member)
    }

    /// Forgets the way round that each member turns.
    pub fn snap(&mut self) {
        self.bands = Fresh::FRESH;
    }

    pub fn pose(&mut self, poses: &[Pose], level: (Option<Horizons>, Axes), dt: f32) -> Pose {
        let (mut mixed, mut total) = (Pose::FRESH, 0.0);
        for ((member, share), band) in self.shares().zip(&mut self.bands) {
            let own = &poses[member];
            if share > 0.0 && total > 0.0 {
                let alpha = share / (total + share);
                mixed = band.mix([&mixed, own], alpha, BlendShape::Auto, level, dt);
            } else {
                *band = Band::FRESH;
                mixed = if share > 0.0 { *own } else { mixed };
            }
            total += share;
        }
        mixed
    }
}
