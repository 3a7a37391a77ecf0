//! The game's calls that reach modifiers.

use super::Parts;
use super::direct::view_shares;
use super::edit::Nth;
use super::modify::{Pipeline, Several};
use super::run::Runner;
use super::size::Array;
use crate::base::math::clamp;
use crate::parts::AnyModifier;
use crate::parts::visit::Cameras;
use crate::rig::Generated;
use crate::rig::plan::ModifierPlan;
use crate::stage::EmptySpace;
use crate::{Impulse, Issue, Tick};

impl<'a, R: Generated> Parts<'a, R> {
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
        let space = &mut EmptySpace;
        let runner = &mut Runner::<R, _>::new(&mut director.shared, director.targets.all(), space);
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

    pub fn set_zoomed(self, zoomed: bool) {
        self.director.shared.zoomed = zoomed;
    }

    pub fn set_lean(mut self, lean: f32) {
        if self.require(lean.is_finite(), Issue::InvalidInput) {
            self.director.shared.lean = clamp(lean, -1.0, 1.0);
        }
    }
}
