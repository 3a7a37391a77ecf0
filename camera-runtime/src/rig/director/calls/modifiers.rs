//! The calls that reach modifiers. An impulse reaches bodies too.

use super::Call;
use crate::rig::Generated;
use crate::rig::director::run::{Binding, BodyImpulse, Contexts, Pipeline};
use crate::rig::director::turn::Space;
use crate::rig::parts::AnyModifier;
use crate::rig::parts::visit::Cameras;
use crate::rig::tree::{Key, Owner, PartMut, RigTree};
use crate::stage::EmptySpace;
use crate::{Impulse, Issue, Tick};

impl<R: Generated> Call<'_, R> {
    pub fn send(&mut self, impulse: Impulse) {
        if !self
            .input()
            .require(impulse.is_valid(), Issue::InvalidImpulse)
        {
            return;
        }
        let listener = self.director.output.shot.steady.position.into();
        if let Some(impulse) = self.director.waves.send(impulse, listener, R::__PLAN.axes) {
            self.feel(impulse);
        }
    }

    /// Lets a frame's time pass for the impulses that travel, and feels those that arrive.
    #[cold]
    pub(in crate::rig::director) fn spread_waves(&mut self, tick: Tick) {
        let listener = self.director.output.shot.steady.position.into();
        self.director.waves.advance(tick.checked().0.game);
        while let Some(impulse) = self.director.waves.arrived(listener, R::__PLAN.axes) {
            self.feel(impulse);
        }
    }

    fn feel(&mut self, impulse: Impulse) {
        let director = &mut *self.director;
        let listener = director.output.shot.steady.position.into();
        let Some(mut felt) = impulse.felt_at(listener, R::__PLAN.axes) else {
            return;
        };
        if director.output.winner.is_none() {
            // The first update then resets those that do not show after all.
            let candidates = director.runner.showing | director.chooser.candidates(R::__TABLE);
            director.runner.show(self.cameras, candidates);
        }
        director.input.stop_time();
        let (weights, showing) = (director.blender.weights(), director.runner.showing);
        let empty = &mut EmptySpace;
        let contexts = &mut Contexts::<R, _>::new(&mut director.input, empty);
        for index in showing {
            contexts.enter_camera(index);
            let binding = Binding::of(R::__TABLE.camera(index));
            self.cameras
                .visit_mut(index, BodyImpulse(felt, binding, contexts));
        }
        contexts.enter(Space::View);
        Pipeline::of_mix::<R>(self.cameras, self.modifiers, weights, showing)
            .walk(&mut felt, contexts);
    }
}

pub(crate) fn modifier<'a>(rig: &'a mut dyn RigTree, path: &str) -> Option<&'a mut AnyModifier> {
    let plan = rig.__plan();
    let (owner, name) = match path.rsplit_once('.') {
        Some((id, name)) => (Owner::Camera(plan.parse_id(id).ok()?), name),
        None => (Owner::Rig, path),
    };
    let list = match owner {
        Owner::Camera(index) => plan.declaration(index).modifiers,
        Owner::Rig => plan.modifiers,
    };
    let place = list.iter().position(|known| known.name == name)?;
    match rig.part_mut(owner, Key::Modifier(place))? {
        PartMut::Modifier(modifier) => Some(modifier),
        _ => None,
    }
}
