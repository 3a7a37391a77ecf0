//! Takes a pass through lists of modifiers.

use super::contexts::{Binding, Contexts};
use super::passes::Pass;
use crate::Surroundings;
use crate::rig::Generated;
use crate::rig::director::blend::Weights;
use crate::rig::director::storage::{CameraSet, CameraTable, Size};
use crate::rig::parts::ModifierSlot;
use crate::rig::parts::visit::{AnyCamera, Cameras, EachModifierMut, Modifiers, VisitMut};
use crate::stage::{Modifier, RigConsts, StageContext};

/// A pass on its way through one list.
pub(super) struct Walk<'a, P, R: RigConsts, W: ?Sized> {
    pub pass: &'a mut P,
    pub cx: StageContext<'a, R, W>,
}

impl<P: Pass<R, W>, R: RigConsts, W: Surroundings + ?Sized> EachModifierMut<'_>
    for Walk<'_, P, R, W>
{
    #[inline(always)]
    fn next<M: Modifier>(&mut self, modifier: &mut ModifierSlot<M>) {
        (self.cx.listing.views, self.cx.notes.stage.name) = (modifier.views, &M::NAME);
        self.pass.run(modifier, &mut self.cx);
        self.cx.listing.position += 1;
    }
}

/// The lists of the cameras that show.
pub(crate) trait CameraLists<R: RigConsts, W: ?Sized> {
    /// Whether any of the cameras has modifiers.
    const MODIFIES: bool;

    fn walk(&mut self, pass: &mut impl Pass<R, W>, contexts: &mut Contexts<'_, R, W>);
}

/// One camera's list.
pub(crate) struct One<'a, C> {
    pub(super) camera: &'a mut C,
    pub(super) shown: Shown,
}

/// A camera's part in this frame's shot.
#[derive(Clone, Copy)]
pub(super) struct Shown {
    pub index: usize,
    pub binding: Binding,
    pub share: f32,
    pub snap: bool,
}

impl<C: AnyCamera, R: RigConsts, W: Surroundings + ?Sized> CameraLists<R, W> for One<'_, C> {
    const MODIFIES: bool = C::Modifiers::LEN > 0;

    #[inline(always)]
    fn walk(&mut self, pass: &mut impl Pass<R, W>, contexts: &mut Contexts<'_, R, W>) {
        let mut cx = contexts.make(self.shown.binding, self.shown.snap);
        cx.notes.stage.camera = Some(self.shown.index as u16);
        cx.listing.share = self.shown.share;
        let modifiers = &mut self.camera.stages_mut().modifiers;
        modifiers.each_mut(&mut Walk { pass, cx });
    }
}

/// The lists of a set of cameras, in the order declared.
pub(crate) struct Several<'a, C, S: Size> {
    pub(super) cameras: &'a mut C,
    pub(super) weights: &'a Weights<S>,
    pub(super) showing: CameraSet<S>,
    pub(super) snapping: CameraSet<S>,
}

impl<C, S: Size> Several<'_, C, S> {
    #[inline]
    pub(super) fn shown(&self, index: usize, table: &CameraTable<S>) -> Shown {
        Shown {
            index,
            binding: Binding::of(table.camera(index)),
            share: self.weights.of(index).min(1.0),
            snap: self.snapping.contains(index),
        }
    }
}

impl<R: Generated, W: Surroundings + ?Sized> CameraLists<R, W>
    for Several<'_, R::__Cameras, R::__Size>
{
    const MODIFIES: bool = R::__TABLE.has_modifiers;

    fn walk(&mut self, pass: &mut impl Pass<R, W>, contexts: &mut Contexts<'_, R, W>) {
        for index in self.showing {
            if !R::__TABLE.camera(index).modifiers.is_empty() {
                let shown = self.shown(index, R::__TABLE);
                self.cameras
                    .visit_mut(index, WalkCamera(shown, pass, contexts));
            }
        }
    }
}

struct WalkCamera<'a, 'c, P, R: RigConsts, W: ?Sized>(Shown, &'a mut P, &'a mut Contexts<'c, R, W>);

impl<P: Pass<R, W>, R: RigConsts, W: Surroundings + ?Sized> VisitMut<'_>
    for WalkCamera<'_, '_, P, R, W>
{
    type Output = ();

    #[inline]
    fn camera<C: AnyCamera>(self, camera: &mut C) {
        let Self(shown, pass, contexts) = self;
        One { camera, shown }.walk(pass, contexts);
    }
}
