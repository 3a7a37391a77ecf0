//! The timed blends that are running. Entry 0 is the bottom, and entry `n` is the `n`th blend.

use super::coast::{Coast, ViewStep};
use super::entry::{LayerMix, RunningBlend};
use super::{Mixture, Sources, Weights};
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::rig::director::choose::{Layers, Zones};
use crate::rig::director::storage::{Array, CameraSet, Size};
use crate::rig::plan::End;
use crate::stage::{Pose, Quat};
use crate::{Axes, Blend, Seconds, Tick};

/// A fresh one shows the camera with index 0, until it is first cut.
#[derive(Clone, Fresh)]
pub(crate) struct Stack<S: Size> {
    pub(super) bottom: LayerMix<S>,
    blends: S::PerBlend<RunningBlend<S>>,
    len: u8,
    /// The cameras that `frozen_pose` is made of. While there are any, that pose takes the place
    /// of the bottom.
    frozen: Weights<S>,
    pub(super) frozen_pose: Pose,
    frozen_darkness: f32,
    coast: Coast,
    /// Whether the camera pulls back. It is latched while the lens is between two kinds.
    pub pulling_back: Option<bool>,
    /// Whether a blend through black has passed its middle in this frame.
    has_passed_black: bool,
    pub mixtures: S::PerMix<Mixture<S>>,
}

impl<S: Size> Stack<S> {
    #[inline]
    fn blends(&self) -> &[RunningBlend<S>] {
        &self.blends.all()[..usize::from(self.len)]
    }

    #[inline]
    fn entry(&self, at: usize) -> &LayerMix<S> {
        match at {
            0 => &self.bottom,
            _ => &self.blends.all()[at - 1].to,
        }
    }

    #[inline]
    fn entry_mut(&mut self, at: usize) -> &mut LayerMix<S> {
        match at {
            0 => &mut self.bottom,
            _ => &mut self.blends.all_mut()[at - 1].to,
        }
    }

    #[inline]
    fn is_frozen(&self) -> bool {
        !self.frozen.members().is_empty()
    }

    #[inline]
    pub const fn is_blending(&self) -> bool {
        self.len > 0
    }

    /// The layers of each entry that is not frozen.
    #[inline]
    fn live_layers(&self) -> impl Iterator<Item = &Layers<S>> {
        let entries = usize::from(self.is_frozen())..usize::from(self.len) + 1;
        entries.map(|at| self.entry(at).layers())
    }

    /// Whether a zone is a layer of a blend that is not frozen.
    #[inline]
    pub fn mixes_zone(&self, index: usize) -> bool {
        self.live_layers().any(|layers| layers.has_zone(index))
    }

    /// The cameras whose poses the mix needs.
    #[inline]
    pub fn live(&self, zones: &Zones<S>) -> CameraSet<S> {
        let visible = self.live_layers().flat_map(|layers| layers.visible(zones));
        visible.map(|(index, _)| index).collect()
    }

    /// The highest entry up to `top` that is not fading out. The bottom never is.
    #[inline]
    fn highest_rising(&self, top: usize) -> usize {
        let highest = self.blends.all()[..top]
            .iter()
            .rposition(|it| it.ramp.rising);
        highest.map_or(0, |blend| blend + 1)
    }

    #[inline]
    fn incoming_entry(&self) -> usize {
        self.highest_rising(self.len.into())
    }

    /// The layers that the blends are heading for.
    #[inline]
    pub fn incoming(&self) -> &Layers<S> {
        self.incoming_mix().layers()
    }

    #[inline]
    pub(super) fn incoming_mix(&self) -> &LayerMix<S> {
        self.entry(self.incoming_entry())
    }

    #[inline]
    fn mixture(&self, index: usize) -> Option<&Mixture<S>> {
        let mut mixtures = self.mixtures.all().iter();
        mixtures.find(|mixture| mixture.index == Some(index))
    }

    /// The camera that stands for a layer, and its manager.
    #[inline]
    pub fn end(&self, layers: &Layers<S>, layer: usize) -> End {
        match self.mixture(layer).and_then(Mixture::heaviest) {
            Some(camera) => End {
                camera,
                manager: Some(layer),
            },
            None => layers.end(layer),
        }
    }

    /// Puts layers that look the same in the place of the incoming ones.
    #[inline]
    pub fn keep(&mut self, layers: Layers<S>) {
        self.entry_mut(self.incoming_entry()).replace(layers);
    }

    /// Ends all blends, and shows only these layers.
    pub fn cut_to(&mut self, layers: Layers<S>) {
        (self.bottom, self.len) = (LayerMix::new(layers), 0);
        self.mixtures.all_mut().iter_mut().for_each(Mixture::snap);
        self.frozen.clear();
    }

    /// If the layers look like some that were just left, reverses that blend and gives its place.
    pub fn reverse_to(
        &mut self,
        layers: Layers<S>,
        blend: &Blend,
        zones: &Zones<S>,
    ) -> Option<usize> {
        let incoming = self.incoming_entry();
        let below = incoming.checked_sub(1).map(|top| self.highest_rising(top));
        let below = below.filter(|&at| at > 0 || !self.is_frozen());
        let mut outgoing = (incoming + 1..=self.len.into()).chain(below);
        let looks_alike =
            |&at: &usize| self.entry(at).layers().difference(&layers, zones).is_none();
        let at = outgoing.find(looks_alike)?;
        let reversed = at.max(incoming) - 1;
        self.blends.all_mut()[reversed].reverse(blend);
        self.entry_mut(at).replace(layers);
        Some(reversed)
    }

    /// Says that the blend at this place is one between two takes.
    pub fn mark_take(&mut self, place: usize) {
        self.blends.all_mut()[place].ramp.of_take = true;
    }

    /// Starts a blend to these layers, over all that is running, and gives its place.
    pub fn push(&mut self, layers: Layers<S>, blend: &Blend, sources: &Sources<'_, S>) -> usize {
        if usize::from(self.len) == self.blends.all().len() {
            self.freeze_up_to(1, sources);
        }
        let mut blend = *blend;
        // A camera that inherits starts from the present view, which the blends below go on turning.
        if blend.inherit || blend.keep_aim {
            let times = self.blends().iter().map(|it| it.time_after(&blend));
            blend.time = times.fold(blend.time, |a, b| if b > a { b } else { a });
        }
        self.blends.all_mut()[usize::from(self.len)] = RunningBlend::new(layers, &blend);
        self.len += 1;
        usize::from(self.len) - 1
    }

    /// Turns the whole mix into one still pose. A [`push`](Self::push) must follow.
    pub fn freeze(&mut self, sources: &Sources<'_, S>) {
        self.freeze_up_to(self.len.into(), sources);
    }

    /// Makes the bottom layers a take that blends in over the frozen pose.
    pub fn resume_from_frozen(&mut self, time: Seconds) {
        let layers = *self.bottom.layers();
        if let Some(first) = self.blends.all_mut().first_mut() {
            *first = RunningBlend::new(layers, &Blend::over(time));
            (first.ramp.of_take, self.len) = (true, 1);
            self.frozen.add(layers.base(), 1.0);
        }
    }

    /// Keeps the pose that has just been frozen moving.
    pub fn coast(&mut self, view_step: ViewStep, time: f32) {
        self.coast = Coast::after(view_step, &self.frozen_pose, time);
    }

    pub fn pulls_back(&self) -> bool {
        self.blends().iter().any(RunningBlend::pulls_back)
    }

    /// Keeps the crosshair of the blend that has just started this far from its pivots.
    pub fn keep_aim(&mut self, distance: f32) {
        if let Some(top) = usize::from(self.len).checked_sub(1) {
            self.blends.all_mut()[top].aim_distance = distance;
        }
    }

    /// The cameras' weights within the frozen pose, and the weight that the blends leave to it.
    pub fn frozen_weights(&self) -> (&Weights<S>, f32) {
        let left = self.blends().iter().map(|blend| 1.0 - blend.ramp.weight());
        (&self.frozen, left.product())
    }

    fn freeze_up_to(&mut self, top: usize, sources: &Sources<'_, S>) {
        let mut weights = Weights::FRESH;
        self.frozen_pose = self.mix_up_to(top, sources, 0.0);
        self.frozen_darkness = self.darkness_up_to(top);
        self.weigh_up_to(top, sources.zones, &mut weights);
        (self.frozen, self.coast) = (weights, Coast::FRESH);
        self.remove(0..top);
    }

    /// Moves the frozen pose as far as these cameras' part of it moves.
    pub fn carry(&mut self, carried: CameraSet<S>, motion: &Isometry) {
        if self.is_frozen() {
            let left = self.frozen.of_all(self.frozen.members() - carried);
            let motion = motion.partly(1.0 - left, self.frozen_pose.position);
            self.frozen_pose = self.frozen_pose.moved(&motion);
        }
    }

    fn remove(&mut self, blends: core::ops::Range<usize>) {
        self.blends
            .all_mut()
            .copy_within(blends.end.., blends.start);
        self.len -= blends.len() as u8;
    }

    /// Lets time pass, and drops the entries that no longer show.
    #[inline]
    pub fn advance(&mut self, tick: Tick, takes_wait: bool, horizon: Option<Quat>, axes: Axes) {
        if self.is_frozen() && !takes_wait {
            let pose = &mut self.frozen_pose;
            self.coast.advance(pose, tick.game, horizon, axes);
        }
        for at in (0..usize::from(self.len)).rev() {
            let blend = &mut self.blends.all_mut()[at];
            if !(takes_wait && blend.ramp.of_take) {
                let before = blend.ramp.weight();
                blend.ramp.advance(tick);
                self.has_passed_black |= blend.ramp.through_black && blend.ramp.weight() != before;
            }
            if blend.ramp.has_ended() && blend.ramp.rising {
                self.bottom = blend.to;
                self.frozen.clear();
                return self.remove(0..at + 1);
            } else if blend.ramp.has_ended() {
                self.remove(at..at + 1);
            }
        }
    }

    /// The mix of all entries. At a `dt` of 0 it can be repeated.
    #[inline]
    pub fn pose(&mut self, sources: &Sources<'_, S>, dt: f32) -> Pose {
        self.mix_up_to(self.len.into(), sources, dt)
    }

    fn mix_up_to(&mut self, top: usize, sources: &Sources<'_, S>, dt: f32) -> Pose {
        let mut pose = match self.is_frozen() {
            true => self.frozen_pose,
            false => self.bottom.pose(sources, dt),
        };
        for blend in &mut self.blends.all_mut()[..top] {
            pose = blend.over(&pose, sources, dt);
        }
        pose
    }

    /// Writes each camera's weight in the mix.
    #[inline]
    pub fn weigh(&self, zones: &Zones<S>, weights: &mut Weights<S>) {
        self.weigh_up_to(self.len.into(), zones, weights);
    }

    fn weigh_up_to(&self, top: usize, zones: &Zones<S>, weights: &mut Weights<S>) {
        weights.clear();
        let mut share_out = |entry: &LayerMix<S>, mut left: f32| {
            for (index, alpha) in entry.layers().visible(zones) {
                let weight = left * alpha;
                left -= weight;
                match self.mixture(index) {
                    Some(mixture) => {
                        for (member, share) in mixture.shares() {
                            weights.add(member, weight * share);
                        }
                    }
                    None => weights.add(index, weight),
                }
                if let Some(manager) = self.end(entry.layers(), index).manager {
                    weights.add_manager(manager, weight);
                }
            }
        };
        let mut uncovered = 1.0;
        for blend in self.blends.all()[..top].iter().rev() {
            let weight = uncovered * blend.ramp.weight();
            uncovered -= weight;
            share_out(&blend.to, weight);
        }
        if !self.is_frozen() {
            share_out(&self.bottom, uncovered);
        }
        weights.add_all(&self.frozen, uncovered);
    }

    /// How dark this frame is, and whether it is the cut of a blend through black. That frame is wholly black at
    /// any frame rate, unless a seek has `cut` to a later one.
    #[inline]
    pub fn take_darkness(&mut self, cut: bool) -> (f32, bool) {
        match core::mem::take(&mut self.has_passed_black) && !cut {
            true => (1.0, true),
            false => (self.darkness_up_to(self.len.into()), cut),
        }
    }

    /// A blend covers the darkness of those below as it does their picture.
    #[inline]
    fn darkness_up_to(&self, top: usize) -> f32 {
        let bottom = self.frozen_darkness * f32::from(self.is_frozen());
        let ramps = self.blends.all()[..top].iter().map(|blend| &blend.ramp);
        ramps.fold(bottom, |below, ramp| {
            (below * (1.0 - ramp.weight())).max(ramp.darkness())
        })
    }

    /// The weight of the incoming layers, and how long until it is 1.
    #[inline]
    pub fn progress(&self) -> (f32, Seconds) {
        let (mut weight, mut remaining) = (1.0, 0.0_f32);
        for RunningBlend { ramp, .. } in &self.blends()[self.incoming_entry().saturating_sub(1)..] {
            let alpha = ramp.alpha();
            weight *= if ramp.rising { alpha } else { 1.0 - alpha };
            remaining = remaining.max(ramp.remaining());
        }
        (weight, Seconds::new(remaining))
    }
}
