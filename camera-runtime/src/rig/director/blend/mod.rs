//! Takes the view to the layers that should show, and gives weights and a mixed pose.

mod coast;
mod entry;
mod mix;
mod mixture;
mod ramp;
#[cfg(feature = "serde")]
mod save;
mod stack;
#[cfg(test)]
mod tests;
mod transition;
mod weights;

pub(crate) use coast::ViewStep;
pub(crate) use mixture::Mixture;
pub(crate) use transition::{BlendInputs, Transition};
pub(crate) use weights::Weights;

use super::choose::{Layers, Zones};
use super::storage::{Array, CameraTable, Size};
use crate::base::Fresh;
use crate::rig::director::turn::Horizons;
use crate::stage::Pose;
use crate::{Axes, Blend, Seconds};
use stack::Stack;

#[derive(Clone, Fresh)]
pub(crate) struct Blender<S: Size> {
    pub stack: Stack<S>,
    weights: Weights<S>,
    pub pending: Pending,
}

/// What the game has asked of the next update, or of the next change.
#[derive(Clone, Copy, Fresh)]
pub(crate) struct Pending {
    #[fresh(true)]
    pub cut: bool,
    /// A warp has left behind a camera that shows, so a mix would sweep across the level, or whip.
    pub cut_if_mixing: bool,
    pub next_blend: Option<Blend>,
    pub reblend: Option<Blend>,
    /// The seconds that a restored blend has left, from the frozen pose. With none, this is 0.
    still: f32,
}

/// What is mixed: each camera's pose and each zone's alpha.
pub(crate) struct Sources<'a, S: Size> {
    pub poses: &'a [Pose],
    pub zones: &'a Zones<S>,
    pub axes: Axes,
    pub horizon: Option<Horizons>,
}

impl<S: Size> Blender<S> {
    pub const fn request_cut(&mut self) {
        (self.pending.cut, self.pending.still) = (true, 0.0);
    }

    /// The layers that the view is heading for, once any have shown.
    pub fn incoming(&self) -> Option<&Layers<S>> {
        let has_shown = !self.weights.members().is_empty();
        has_shown.then(|| self.stack.incoming())
    }

    pub fn mixture(&mut self, mix: usize, table: &CameraTable<S>) -> Option<&mut Mixture<S>> {
        let ordinal = table.camera(mix).manager.as_ref()?.ordinal;
        self.stack.mixtures.all_mut().get_mut(ordinal)
    }

    /// Cuts to the first layers after a restore, which keep the way round that they had turned.
    pub fn resume_at(&mut self, layers: Layers<S>) {
        self.stack.keep(layers);
        let left = Seconds::new(core::mem::take(&mut self.pending.still));
        if left > Seconds::ZERO {
            self.stack.resume_from_frozen(left);
        }
    }

    /// Updates the weights, part of the way through a frame.
    pub fn weigh(&mut self, zones: &Zones<S>) {
        self.stack.weigh(zones, &mut self.weights);
    }

    /// Mixes this frame's poses, and updates the weights.
    #[inline]
    pub fn mix(&mut self, sources: &Sources<'_, S>, dt: f32) -> Pose {
        self.stack.weigh(sources.zones, &mut self.weights);
        let pose = self.stack.pose(sources, dt);
        let is_between = pose.lens.nearness_to_change() > 0.0;
        let latched = self.stack.pulling_back;
        self.stack.pulling_back =
            is_between.then(|| latched.unwrap_or_else(|| self.stack.pulls_back()));
        pose
    }

    /// Whether the last mix is between two kinds of lens, and its camera is to pull back.
    #[inline]
    pub fn pulls_back(&self) -> bool {
        self.stack.pulling_back == Some(true)
    }

    /// Whether the last mix was of more than one pose.
    #[inline]
    pub fn is_mix(&self) -> bool {
        self.stack.is_blending() || self.weights.members().into_iter().nth(1).is_some()
    }

    /// Gives each pose in the last mix with its weight, except the live pose of `camera`.
    pub fn each_source_but(&self, camera: usize, poses: &[Pose], each: &mut dyn FnMut(&Pose, f32)) {
        let (frozen, uncovered) = self.stack.frozen_weights();
        for index in self.weights.members() {
            if index != camera {
                let live = self.weights.of(index) - uncovered * frozen.of(index);
                each(&poses[index], live.max(0.0));
            }
        }
        if !frozen.members().is_empty() {
            each(&self.stack.frozen_pose, uncovered);
        }
    }

    /// Each camera's weight in the last mix.
    #[inline]
    pub const fn weights(&self) -> &Weights<S> {
        &self.weights
    }

    /// How far the winner has blended and faded in, and how long timed blends still run.
    #[inline]
    pub fn progress(&self, winner: usize, zones: &Zones<S>) -> (f32, Seconds) {
        let (weight, remaining) = self.stack.progress();
        match self.stack.incoming().has_zone(winner) {
            true => (weight * zones.alpha(winner), remaining),
            false => (weight, remaining),
        }
    }

    /// Whether no blend runs and none is asked for. A `blend_next` waits for a change.
    #[inline]
    pub const fn is_settled(&self) -> bool {
        let asked = &self.pending;
        !(self.stack.is_blending() || asked.cut || asked.cut_if_mixing || asked.reblend.is_some())
    }
}
