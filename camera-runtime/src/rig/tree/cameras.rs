//! The parts of each type that a field of `rig.cameras` can have.

use super::walk::Each;
use super::{Key, Part, PartMut, Parts};
use crate::parts::visit::{Constraints, Modifiers, OptionalAim};
use crate::parts::visit::{EachConstraint, EachConstraintMut, EachModifier, EachModifierMut};
use crate::parts::{Camera, ConstraintSlot, ModifierSlot, Slot, Zone};
use crate::stage::{Body, Constraint, Modifier, Volume};

impl<B: Body, C: Constraints, A: OptionalAim, M: Modifiers> Parts for Camera<B, C, A, M> {
    fn each<'a>(&'a self, each: Each<'_, Part<'a>>) {
        each(Key::Lens, Part::Value(&self.lens));
        each(Key::Body, Part::Body(&self.body, &self.gaze));
        self.constraints.each(&mut InList(0, each));
        if let Some(aim) = self.aim.get() {
            each(Key::Aim, Part::Aim(aim));
        }
        self.modifiers.each(&mut InList(0, each));
    }

    fn each_mut<'a>(&'a mut self, each: Each<'_, PartMut<'a>>) {
        each(Key::Lens, PartMut::Value(&mut self.lens));
        each(Key::Body, PartMut::Body(&mut self.body, &mut self.gaze));
        self.constraints.each_mut(&mut InList(0, each));
        if let Some(aim) = self.aim.get_mut() {
            each(Key::Aim, PartMut::Aim(aim));
        }
        self.modifiers.each_mut(&mut InList(0, each));
    }
}

impl<V: Volume, C: Parts> Parts for Zone<V, C> {
    fn each<'a>(&'a self, each: Each<'_, Part<'a>>) {
        each(Key::Volume, Part::Volume(&self.volume));
        each(Key::Fade, Part::Value(&self.fade));
        self.inner.each(each);
        each(Key::Rank, Part::Value(&self.rank));
    }

    fn each_mut<'a>(&'a mut self, each: Each<'_, PartMut<'a>>) {
        each(Key::Volume, PartMut::Volume(&mut self.volume));
        each(Key::Fade, PartMut::Value(&mut self.fade));
        self.inner.each_mut(each);
        each(Key::Rank, PartMut::Value(&mut self.rank));
    }
}

impl<C: Parts> Parts for Slot<C> {
    fn each<'a>(&'a self, each: Each<'_, Part<'a>>) {
        self.inner.each(each);
        each(Key::BlendIn, Part::Value(&self.blend_in));
        each(Key::BlendOut, Part::Value(&self.blend_out));
    }

    fn each_mut<'a>(&'a mut self, each: Each<'_, PartMut<'a>>) {
        self.inner.each_mut(each);
        each(Key::BlendIn, PartMut::Value(&mut self.blend_in));
        each(Key::BlendOut, PartMut::Value(&mut self.blend_out));
    }
}

/// Hands on each stage of a list as a part, with the next index in its key.
pub(super) struct InList<'e, P>(pub usize, pub Each<'e, P>);

macro_rules! in_lists {
    ($($Each:ident: $Kind:ident in $Slot:ident as $Part:ident $($mut:ident)?;)+) => {$(
        impl<'a> $Each<'a> for InList<'_, $Part<'a>> {
            fn next<S: $Kind>(&mut self, slot: &'a $($mut)? $Slot<S>) {
                self.1(Key::$Kind(self.0), $Part::$Kind(slot));
                self.0 += 1;
            }
        }
    )+};
}

in_lists! {
    EachConstraint: Constraint in ConstraintSlot as Part;
    EachConstraintMut: Constraint in ConstraintSlot as PartMut mut;
    EachModifier: Modifier in ModifierSlot as Part;
    EachModifierMut: Modifier in ModifierSlot as PartMut mut;
}
