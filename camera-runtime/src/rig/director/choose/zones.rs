//! Which zones the subject is in, and how far each has faded in.

use super::alpha::Alpha;
use crate::base::Fresh;
use crate::rig::director::storage::{Array, CameraSet, Size};
use crate::{BlendShape, Fade};

#[derive(Clone, Fresh)]
pub(crate) struct Zones<S: Size> {
    /// The active zones that the subject is in, now and at the update before.
    pub inside: CameraSet<S>,
    was_inside: CameraSet<S>,
    /// The zones that fade by depth, as of when the subject was last inside.
    pub by_depth: CameraSet<S>,
    /// The zones with an alpha above 0.
    pub faded_in: CameraSet<S>,
    alphas: S::PerZone<Alpha>,
    ranks: S::PerZone<i32>,
    /// True if no alpha moved in the last frame, and no measurement has changed since.
    #[fresh(true)]
    steady: bool,
}

impl<S: Size> Zones<S> {
    /// Whether the rig has any zone.
    pub const EXIST: bool = S::PerZone::<i32>::LEN > 0;

    /// Starts a frame, so that entering and leaving count from here. The first one enters each
    /// zone that the subject is in, even if a save has said so.
    #[inline]
    pub fn begin_frame(&mut self, is_first: bool) {
        self.was_inside = match Self::EXIST && !is_first {
            true => self.inside,
            false => CameraSet::EMPTY,
        };
    }

    /// Takes it from a save that the subject is in a zone, which then holds it within its margin.
    #[cfg(feature = "serde")]
    pub(super) fn resume_inside(&mut self, index: usize) {
        self.inside.insert(index);
        self.begin_frame(false);
    }

    /// Takes the subject's depth in a zone, and returns false if that or the fade is not a number.
    #[inline]
    pub fn measure(&mut self, index: usize, depth: f32, fade: &Fade, rank: i32) -> bool {
        let was_inside = self.inside.contains(index);
        let inside = depth >= 0.0 || (was_inside && depth >= -fade.margin);
        self.steady &= inside == was_inside;
        self.inside.set(index, inside);
        if !inside {
            return !depth.is_nan();
        }
        let alpha = &mut self.alphas.all_mut()[index];
        let known_rank = core::mem::replace(&mut self.ranks.all_mut()[index], rank);
        let (was_by_depth, before) = (self.by_depth.contains(index), (alpha.raw, alpha.shape));
        self.by_depth.set(index, !fade.timed);
        // Within the margin the alpha stays as it was. Over a zone's roof, it would drop in one step.
        let valid = fade.timed || depth < 0.0 || alpha.measure(depth, fade);
        self.steady &= was_by_depth != fade.timed && known_rank == rank;
        self.steady &= before == (alpha.raw, alpha.shape);
        valid
    }

    /// Tells the alphas of the depth zones that begin or cease to claim.
    #[inline]
    pub(super) fn note_claims(&mut self, before: CameraSet<S>, now: CameraSet<S>) {
        for index in ((before - now) | (now - before)) & self.by_depth {
            let alpha = &mut self.alphas.all_mut()[index];
            if now.contains(index) {
                alpha.enter()
            } else {
                alpha.leave()
            }
        }
    }

    pub fn entered(&self) -> CameraSet<S> {
        self.inside - self.was_inside
    }

    pub fn left(&self) -> CameraSet<S> {
        self.was_inside - self.inside
    }

    #[inline]
    pub fn alpha(&self, index: usize) -> f32 {
        self.alphas.all()[index].value
    }

    #[inline]
    pub fn shape(&self, index: usize) -> BlendShape {
        self.alphas.all()[index].shape
    }

    #[inline]
    pub(super) fn is_faint(&self, index: usize) -> bool {
        self.alphas.all()[index].is_faint()
    }

    /// A zone's rank when the subject was last inside. That of a camera is 0.
    #[inline]
    pub(super) fn rank(&self, index: usize) -> i32 {
        self.ranks.all().get(index).copied().unwrap_or(0)
    }

    /// Sets every alpha to what the subject's depth asks for, as a cut does.
    pub(super) fn snap(&mut self, claiming: CameraSet<S>) {
        let fading = claiming & self.by_depth;
        for index in fading | self.faded_in {
            let alpha = &mut self.alphas.all_mut()[index];
            alpha.jump_to(alpha.raw * f32::from(fading.contains(index)));
            self.faded_in.set(index, alpha.value > 0.0);
        }
    }

    /// Whether every alpha is where the subject's depth asks for it.
    #[inline]
    pub(super) fn have_arrived(&self, claiming: CameraSet<S>) -> bool {
        let fading = claiming & self.by_depth;
        let arrived = |index: usize| self.alphas.all()[index].has_arrived();
        !Self::EXIST || ((self.faded_in - fading).is_empty() && fading.into_iter().all(arrived))
    }

    /// Lets the alphas follow. A zone that was left keeps its last depth while a blend `still_mixes` it.
    #[inline]
    pub(super) fn advance(
        &mut self,
        claiming: CameraSet<S>,
        dt: f32,
        still_mixes: impl Fn(usize) -> bool,
    ) {
        if !Self::EXIST {
            return;
        }
        self.steady = self.have_arrived(claiming) && (self.entered() | self.left()).is_empty();
        let fading = claiming & self.by_depth;
        for index in fading | self.faded_in {
            let alpha = &mut self.alphas.all_mut()[index];
            let has_left = !fading.contains(index);
            if has_left && !still_mixes(index) {
                alpha.jump_to(0.0);
            } else if has_left && alpha.is_faint() {
                alpha.follow(0.0, dt);
            } else {
                // Also in a zone that was left, since to stop it on its way would be a jolt.
                alpha.follow(alpha.raw, dt);
            }
            self.faded_in.set(index, alpha.value > 0.0);
        }
    }

    #[inline]
    pub const fn is_settled(&self) -> bool {
        !Self::EXIST || self.steady
    }
}
