//! The game's switches and settings. `Rig` documents them.

use super::edit::Edit;
use super::set::Set;
use super::size::Array;
use crate::base::math::Random;
use crate::parts::visit::{Cameras, Modifiers};
use crate::rig::DirectorOf;
use crate::rig::Generated;
use crate::{Blend, Issue};

/// A rig, taken apart.
pub(crate) struct Parts<'a, R: Generated> {
    pub(super) cameras: &'a mut R::__Cameras,
    pub(super) modifiers: &'a mut R::__Modifiers,
    pub(super) director: &'a mut DirectorOf<R>,
}

impl<'a, R: Generated> Parts<'a, R> {
    #[inline(always)]
    pub fn of(rig: &'a mut R) -> Self {
        let (cameras, modifiers, director) = rig.__parts_mut();
        Self {
            cameras,
            modifiers,
            director,
        }
    }

    /// Gives `valid` back, and reports `issue` if it is false.
    #[inline(always)]
    pub(super) fn require(&mut self, valid: bool, issue: Issue) -> bool {
        if !valid {
            self.director.shared.issues.insert(issue);
        }
        valid
    }

    fn slot(&mut self, camera: R::__Camera) -> Option<usize> {
        let slot = R::__PLAN.index(R::__variant(camera));
        self.require(slot.is_some(), Issue::NoSuchSlot);
        slot
    }

    /// Games repeat their switches every frame, so only a real change leaves the short path.
    #[inline]
    pub(super) fn reconsider_if(&mut self, changed: bool) {
        if changed {
            self.director.solo = None;
        }
    }

    #[inline]
    pub fn set_active(mut self, camera: R::__Camera, active: bool) {
        if let Some(slot) = self.slot(camera) {
            self.reconsider_if(self.director.is_active(slot) != active);
            self.director.claims.active.set(slot, active);
        }
    }

    pub fn request(mut self, camera: Option<R::__Camera>) {
        let request = match camera.map(|camera| self.slot(camera)) {
            Some(None) => return,
            slot => slot.flatten().map(|slot| slot as u16),
        };
        self.reconsider_if(self.director.claims.request != request);
        self.director.claims.request = request;
    }

    pub fn push(mut self, camera: R::__Camera) {
        let top = self.director.claims.top(self.director.seats.all());
        if let Some(slot) = self.slot(camera).filter(|&slot| Some(slot) != top) {
            self.director
                .claims
                .push(slot, self.director.seats.all_mut());
            self.director.solo = None;
        }
    }

    pub fn pop(self) -> Option<R::__Camera> {
        let camera = R::__CAMERAS[self.director.claims.top(self.director.seats.all())?];
        self.remove(camera);
        Some(camera)
    }

    pub fn remove(mut self, camera: R::__Camera) {
        if let Some(slot) = self.slot(camera) {
            self.reconsider_if(self.director.claims.pushed.contains(slot));
            self.director.claims.pushed.set(slot, false);
        }
    }

    pub fn cut(mut self) {
        (self.director.orders.cut, self.director.solo) = (true, None);
        self.expect_jumps();
    }

    /// A target may be another thing at the next update, and the step there is no speed.
    fn expect_jumps(&mut self) {
        for target in self.director.targets.all_mut() {
            target.break_off();
        }
    }

    pub fn blend_next(mut self, blend: Blend) {
        if self.require(blend.is_valid(), Issue::InvalidInput) {
            self.director.orders.next_blend = Some(blend);
        }
    }

    pub fn reblend(mut self, blend: Blend) {
        if self.require(blend.is_valid(), Issue::InvalidInput) {
            (self.director.orders.reblend, self.director.solo) = (Some(blend), None);
            self.expect_jumps();
        }
    }

    pub fn reset(mut self) {
        self.edit_all(Edit::Reset);
        let (shared, seed) = (self.director.shared, self.director.seed);
        *self.director = R::__DIRECTOR;
        (self.director.shared.aspect, self.director.shared.stereo) = (shared.aspect, shared.stereo);
        self.set_seed(seed);
    }

    pub(super) fn edit_all(&mut self, mut edit: Edit) {
        for slot in 0..R::__CAMERAS.len() {
            self.cameras.visit_mut(slot, edit);
        }
        self.modifiers.each_mut(&mut edit);
    }

    /// The cameras that may show at the next update, as far as the switches tell.
    pub(super) fn expected(director: &DirectorOf<R>) -> Set<R::__Size> {
        let mut expected = director.claims.active | director.claims.pushed | director.cast.always;
        expected.insert(R::__PLAN.default_index());
        expected
    }

    pub fn set_aspect(mut self, aspect: f32) {
        if self.require((1e-4..=1e4).contains(&aspect), Issue::InvalidInput) {
            self.director.shared.aspect = aspect;
        }
    }

    pub fn set_stereo(self, stereo: bool) {
        if core::mem::replace(&mut self.director.shared.stereo, stereo) != stereo {
            self.cut();
        }
    }

    pub fn set_seed(self, seed: u64) {
        (self.director.seed, self.director.shared.random) = (seed, Random::new(seed));
    }
}
