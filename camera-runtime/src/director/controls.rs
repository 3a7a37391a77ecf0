//! What the game's calls between updates do. [`Rig`] documents them.

use super::direct::view_shares;
use super::edit::{Edit, LookAngles, Nth, SetLook};
use super::modify::{Pipeline, Several};
use super::run::Runner;
use super::set::Set;
use super::size::Array;
use crate::layout::ModifierPlan;
use crate::math::{FAR, Random, clamp};
use crate::parts::AnyModifier;
use crate::parts::visit::{Cameras, Modifiers};
use crate::rig::DirectorOf;
use crate::stage::EmptySpace;
use crate::{Angle, Blend, Impulse, Issue, Look, Rig, Tick};
use core::marker::PhantomData;
use glam::Quat;

/// A rig, taken apart.
pub(crate) struct Parts<'a, R: Rig> {
    pub(super) cameras: &'a mut R::__Cameras,
    pub(super) modifiers: &'a mut R::__Modifiers,
    pub(super) director: &'a mut DirectorOf<R>,
}

impl<'a, R: Rig> Parts<'a, R> {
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

    fn slot(&mut self, camera: R::Camera) -> Option<usize> {
        let slot = R::__PLAN.slot(R::__place(camera));
        self.require(slot.is_some(), Issue::NoSuchSlot);
        slot
    }

    /// Games repeat their switches every frame, so only a real change leaves the short path.
    #[inline]
    fn reconsider_if(&mut self, changed: bool) {
        if changed {
            self.director.solo = None;
        }
    }

    #[inline]
    pub fn set_active(mut self, camera: R::Camera, active: bool) {
        if let Some(slot) = self.slot(camera) {
            self.reconsider_if(self.director.is_active(slot) != active);
            self.director.claims.active.set(slot, active);
        }
    }

    pub fn request(mut self, camera: Option<R::Camera>) {
        let request = match camera.map(|camera| self.slot(camera)) {
            Some(None) => return,
            slot => slot.flatten().map(|slot| slot as u16),
        };
        self.reconsider_if(self.director.claims.request != request);
        self.director.claims.request = request;
    }

    pub fn push(mut self, camera: R::Camera) {
        let top = self.director.claims.top(self.director.seats.all());
        if let Some(slot) = self.slot(camera).filter(|&slot| Some(slot) != top) {
            self.director
                .claims
                .push(slot, self.director.seats.all_mut());
            self.director.solo = None;
        }
    }

    pub fn pop(self) -> Option<R::Camera> {
        let camera = R::CAMERAS[self.director.claims.top(self.director.seats.all())?];
        self.remove(camera);
        Some(camera)
    }

    pub fn remove(mut self, camera: R::Camera) {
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
        for slot in 0..R::CAMERAS.len() {
            self.cameras.visit_mut(slot, edit);
        }
        self.modifiers.each_mut(&mut edit);
    }

    /// The cameras that may show at the next update, as far as the switches tell.
    fn expected(director: &DirectorOf<R>) -> Set<R::__Size> {
        let mut expected = director.claims.active | director.claims.pushed | director.cast.always;
        expected.insert(R::__PLAN.default_slot());
        expected
    }

    #[inline(always)]
    pub fn look(mut self, look: Look) {
        if !self.require(look.is_valid(), Issue::InvalidInput) || look.is_zero() {
            return;
        }
        let look = look.scaled(self.director.shared.look_scale);
        match self.director.solo {
            Some(solo) if self.director.shot.accepts_input => {
                self.director.shared.looked = true;
                self.cameras.visit_mut(solo.slot.into(), look);
            }
            Some(_) => {}
            None => Self::look_with_several(self.cameras, self.director, look),
        }
    }

    #[inline(never)]
    fn look_with_several(cameras: &mut R::__Cameras, director: &mut DirectorOf<R>, look: Look) {
        let listeners = match director.winner {
            _ if !director.input_enabled => Set::EMPTY,
            Some(_) => director.cast.running,
            None => Self::expected(director),
        };
        for slot in listeners {
            if director.seats.all()[slot].plan(R::__PLAN).accepts_input {
                director.shared.looked = true;
                cameras.visit_mut(slot, look);
            }
        }
    }

    pub fn set_look(mut self, yaw: Angle, pitch: Angle) {
        let valid = [yaw, pitch]
            .iter()
            .all(|angle| angle.as_radians().abs() < FAR);
        if self.require(valid, Issue::InvalidInput) {
            for slot in Self::expected(self.director) | self.director.cast.running {
                self.cameras.visit_mut(slot, SetLook(yaw, pitch));
            }
        }
    }

    pub(super) fn body_angles(&self, slot: usize) -> Option<(Angle, Angle)> {
        finite_angles::<R>(self.cameras, slot)
    }

    pub fn look_angles(rig: &R) -> (Angle, Angle) {
        let (cameras, _, director) = rig.__parts();
        let winner = director
            .winner
            .map_or(R::__PLAN.default_slot(), usize::from);
        let steady = Quat::from_array(director.shot.steady.rotation);
        finite_angles::<R>(cameras, winner).unwrap_or_else(|| R::__PLAN.axes.look_angles(steady))
    }

    pub fn send(mut self, impulse: Impulse) {
        let listener = self.director.shot.steady.position.into();
        if !self.require(impulse.is_valid(), Issue::InvalidImpulse) {
            return;
        }
        let Some(mut felt) = impulse.felt_at(listener, R::__PLAN.axes) else {
            return;
        };
        if self.director.winner.is_none() {
            // The first update then resets those that do not show after all.
            self.director.cast.showing = self.director.cast.showing | Self::expected(self.director);
        }
        let director = self.director;
        let (showing, seats) = (director.cast.showing, director.seats.all());
        let mut pipeline = Pipeline {
            cameras: Several {
                cameras: self.cameras,
                plan: R::__PLAN,
                seats,
                showing,
                going_on: showing,
            },
            rig: self.modifiers,
            shares: view_shares(showing, seats, R::__PLAN),
            cut: false,
        };
        director.shared.tick = Tick::STILL;
        let runner = &mut Runner::<R, _> {
            shared: &mut director.shared,
            surroundings: &mut EmptySpace,
            targets: director.targets.all(),
            rig: PhantomData,
        };
        pipeline.walk(&mut felt, runner);
    }

    pub fn modifier(self, path: &str) -> Option<&'a mut AnyModifier> {
        let named = |list: &[ModifierPlan], name| list.iter().position(|known| known.name == name);
        let Some((id, name)) = path.rsplit_once('.') else {
            return Nth::new(named(R::__PLAN.modifiers, path)?).of(self.modifiers);
        };
        let slot = R::__PLAN.parse_id(id).ok()?;
        let index = named(
            self.director.seats.all()[slot].plan(R::__PLAN).modifiers,
            name,
        )?;
        self.cameras.visit_mut(slot, Nth::new(index))
    }

    pub fn set_input_enabled(mut self, enabled: bool) {
        self.reconsider_if(self.director.input_enabled != enabled);
        self.director.input_enabled = enabled;
    }

    pub fn set_zoomed(self, zoomed: bool) {
        self.director.shared.zoomed = zoomed;
    }

    pub fn set_lean(mut self, lean: f32) {
        if self.require(lean.is_finite(), Issue::InvalidInput) {
            self.director.shared.lean = clamp(lean, -1.0, 1.0);
        }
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

/// A body's look angles, unless a bad parameter has spoilt them.
fn finite_angles<R: Rig>(cameras: &R::__Cameras, slot: usize) -> Option<(Angle, Angle)> {
    let angles = cameras.visit(slot, LookAngles);
    angles.filter(|(yaw, pitch)| (*yaw + *pitch).as_radians().is_finite())
}
