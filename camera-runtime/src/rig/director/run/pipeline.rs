//! The modifier pipeline: prepare, then framing, then effects; cameras' lists before the rig's.

use super::contexts::{Binding, Contexts};
use super::passes::{Applier, Listing, Pass, Phase, Prepare};
use crate::contract::view::ViewShares;
use crate::rig::Generated;
use crate::rig::director::blend::Weights;
use crate::rig::director::storage::{CameraSet, Size};
use crate::rig::parts::ModifierSlot;
use crate::rig::parts::visit::{AnyCamera, Cameras, EachModifierMut, Modifiers, VisitMut};
use crate::stage::{Frame, Modifier, Pose, RigConsts};
use crate::{Surroundings, ViewKind};

/// All the modifiers that run in a frame. `L` holds the cameras' lists, and `M` is the rig's.
pub(crate) struct Pipeline<'a, L, M> {
    cameras: L,
    rig: &'a mut M,
    shares: ViewShares,
    cut: bool,
}

impl<'a, C: AnyCamera, M> Pipeline<'a, One<'a, C>, M> {
    /// The pipeline for a camera that shows alone, and did in the last frame.
    #[inline(always)]
    pub(super) fn of_one(
        camera: &'a mut C,
        index: usize,
        binding: Binding,
        rig: &'a mut M,
    ) -> Self {
        Self {
            cameras: One {
                camera,
                index,
                binding,
                share: 1.0,
                snap: false,
            },
            rig,
            shares: ViewShares::Whole(binding.view),
            cut: false,
        }
    }
}

impl<'a, C, S: Size, M> Pipeline<'a, Several<'a, C, S>, M> {
    /// The pipeline for the `showing` cameras, in which nothing snaps.
    #[inline]
    pub fn of_mix<R: Generated<__Size = S>>(
        cameras: &'a mut C,
        rig: &'a mut M,
        weights: &'a Weights<S>,
        showing: CameraSet<S>,
    ) -> Self {
        let mut shares = [0.0; ViewKind::ALL.len()];
        for index in showing {
            shares[R::__TABLE.camera(index).view as usize] += weights.of(index);
        }
        Self {
            cameras: Several {
                cameras,
                weights,
                showing,
                snapping: CameraSet::EMPTY,
            },
            rig,
            shares: ViewShares::Mixed(shares),
            cut: false,
        }
    }

    /// Makes all snap at a `cut`, and else the lists of cameras that are not among those that `showed`.
    #[inline]
    pub fn snapping(mut self, showed: CameraSet<S>, cut: bool) -> Self {
        let showing = self.cameras.showing;
        (self.cameras.snapping, self.cut) = (if cut { showing } else { showing - showed }, cut);
        self
    }
}

impl<L, M: Modifiers> Pipeline<'_, L, M> {
    /// Modifies the pose, and gives it as it was before the effects.
    #[inline(always)]
    pub fn modify<R: RigConsts, W: Surroundings + ?Sized>(
        mut self,
        pose: &mut Pose,
        applier: &mut impl Applier,
        contexts: &mut Contexts<'_, R, W>,
    ) -> Pose
    where
        L: CameraLists<R, W>,
    {
        (contexts.shared.look_scale, contexts.shared.interest.weight) = (1.0, 0.0);
        self.walk(&mut Prepare, contexts);
        self.walk(&mut Phase::<_, true>(pose, applier), contexts);
        let steady = *pose;
        self.walk(&mut Phase::<_, false>(pose, applier), contexts);
        steady
    }

    #[inline(always)]
    pub fn walk<R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        pass: &mut impl Pass,
        contexts: &mut Contexts<'_, R, W>,
    ) where
        L: CameraLists<R, W>,
    {
        self.cameras.walk(pass, contexts);
        let cx = contexts.make([0, 0], &self.shares, self.cut);
        self.rig.each_mut(&mut Walk::new(pass, None, 1.0, cx));
    }
}

/// A pass on its way through one list.
struct Walk<'a, P, R, W: ?Sized> {
    pass: &'a mut P,
    listing: Listing,
    cx: Frame<'a, R, W>,
}

impl<'a, P, R, W: ?Sized> Walk<'a, P, R, W> {
    #[inline(always)]
    const fn new(pass: &'a mut P, camera: Option<usize>, share: f32, cx: Frame<'a, R, W>) -> Self {
        let listing = Listing {
            camera,
            position: 0,
            share,
        };
        Self { pass, listing, cx }
    }
}

impl<P: Pass, R: RigConsts, W: Surroundings + ?Sized> EachModifierMut<'_> for Walk<'_, P, R, W> {
    #[inline(always)]
    fn next<M: Modifier>(&mut self, modifier: &mut ModifierSlot<M>) {
        self.cx.scope = modifier.views;
        self.pass.run(modifier, self.listing, &mut self.cx);
        self.listing.position += 1;
    }
}

/// The lists of the cameras that show.
pub(crate) trait CameraLists<R, W: ?Sized> {
    fn walk(&mut self, pass: &mut impl Pass, contexts: &mut Contexts<'_, R, W>);
}

/// One camera's list.
pub(crate) struct One<'a, C> {
    camera: &'a mut C,
    index: usize,
    binding: Binding,
    share: f32,
    snap: bool,
}

impl<C: AnyCamera, R: RigConsts, W: Surroundings + ?Sized> CameraLists<R, W> for One<'_, C> {
    #[inline(always)]
    fn walk(&mut self, pass: &mut impl Pass, contexts: &mut Contexts<'_, R, W>) {
        let (binding, shares) = (self.binding, ViewShares::Whole(self.binding.view));
        let cx = contexts.make([binding.follow, binding.look_at], &shares, self.snap);
        let walk = &mut Walk::new(pass, Some(self.index), self.share, cx);
        self.camera.stages_mut().modifiers.each_mut(walk);
    }
}

/// The lists of a set of cameras, in the order declared.
pub(crate) struct Several<'a, C, S: Size> {
    cameras: &'a mut C,
    weights: &'a Weights<S>,
    showing: CameraSet<S>,
    snapping: CameraSet<S>,
}

impl<R: Generated, W: Surroundings + ?Sized> CameraLists<R, W>
    for Several<'_, R::__Cameras, R::__Size>
{
    fn walk(&mut self, pass: &mut impl Pass, contexts: &mut Contexts<'_, R, W>) {
        for index in self.showing {
            let camera = R::__TABLE.camera(index);
            if !camera.modifiers.is_empty() {
                let visitor = WalkCamera {
                    index,
                    binding: Binding::of(camera),
                    share: self.weights.of(index).min(1.0),
                    snap: self.snapping.contains(index),
                    pass,
                    contexts,
                };
                self.cameras.visit_mut(index, visitor);
            }
        }
    }
}

struct WalkCamera<'a, 'c, P, R, W: ?Sized> {
    index: usize,
    binding: Binding,
    share: f32,
    snap: bool,
    pass: &'a mut P,
    contexts: &'a mut Contexts<'c, R, W>,
}

impl<P: Pass, R: RigConsts, W: Surroundings + ?Sized> VisitMut<'_> for WalkCamera<'_, '_, P, R, W> {
    type Output = ();

    #[inline]
    fn camera(self, camera: &mut impl AnyCamera) {
        let Self {
            index,
            binding,
            share,
            snap,
            pass,
            contexts,
        } = self;
        One {
            camera,
            index,
            binding,
            share,
            snap,
        }
        .walk(pass, contexts);
    }
}
