//! The modifier pipeline: prepare, framing and effects, and after the guards the last phase.
//! In each pass, cameras' lists come before the rig's.

use super::contexts::{Binding, Contexts};
use super::lists::{CameraLists, One, Several, Shown, Walk};
use super::passes::{Applier, FinalLens, Pass, Phase, Prepare};
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::contract::view::ViewShares;
use crate::rig::Generated;
use crate::rig::director::blend::Weights;
use crate::rig::director::storage::{CameraSet, Size};
use crate::rig::director::turn::Space;
use crate::rig::parts::visit::{AnyCamera, Modifiers};
use crate::stage::ModifierKind::{Effect, Framing, Last};
use crate::stage::{Pose, RigConsts};
use crate::{Surroundings, ViewKind};

/// All the modifiers that run in a frame. `L` holds the cameras' lists, and `M` is the rig's.
pub(crate) struct Pipeline<'a, L, M> {
    pub(super) cameras: L,
    rig: &'a mut M,
    shares: ViewShares,
    cut: bool,
}

impl<'a, C: AnyCamera, M> Pipeline<'a, One<'a, C>, M> {
    /// The pipeline for a camera that shows alone, and did in the last frame.
    #[inline(always)]
    pub fn of_one(camera: &'a mut C, index: usize, binding: Binding, rig: &'a mut M) -> Self {
        let shown = Shown {
            index,
            binding,
            share: 1.0,
            snap: false,
        };
        Self {
            cameras: One { camera, shown },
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

    /// Makes every list snap at a `cut`. Otherwise only those of cameras outside `showed` snap.
    #[inline]
    pub fn snapping(mut self, showed: CameraSet<S>, cut: bool) -> Self {
        let showing = self.cameras.showing;
        (self.cameras.snapping, self.cut) = (if cut { showing } else { showing - showed }, cut);
        self
    }
}

/// Takes a mix into the space that modifiers work in, and back. Only a rig with `up` has to.
pub(crate) struct ViewSpace<'a> {
    pub(super) to_world: Isometry,
    mixed: &'a Pose,
    /// The mix, as the modifiers see it.
    pub start: Pose,
}

impl<'a> ViewSpace<'a> {
    #[inline(always)]
    pub fn enter<R: RigConsts, W: Surroundings + ?Sized>(
        mixed: &'a Pose,
        contexts: &mut Contexts<'_, R, W>,
    ) -> Self {
        contexts.enter(Space::View);
        let to_world = contexts.space();
        let start = if R::TURNS {
            mixed.moved(&to_world.inverse())
        } else {
            *mixed
        };
        Self {
            to_world,
            mixed,
            start,
        }
    }

    #[inline(always)]
    pub fn in_world<R: RigConsts>(&self, pose: &Pose) -> Pose {
        match R::TURNS {
            true => pose.moved_back(&self.to_world, &self.start, self.mixed),
            false => *pose,
        }
    }
}

impl<L, M: Modifiers> Pipeline<'_, L, M> {
    /// Frames the pose, and adds the effects. It gives the steady pose, which is from before those.
    #[inline(always)]
    pub fn modify<R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        pose: &mut Pose,
        applier: &mut impl Applier<R, W>,
        contexts: &mut Contexts<'_, R, W>,
    ) -> Pose
    where
        L: CameraLists<R, W>,
    {
        (contexts.shared.look_scale, contexts.shared.interest.weight) = (1.0, 0.0);
        self.walk(&mut Prepare, contexts);
        self.walk(&mut Phase::<_, { Framing as u8 }>(pose, applier), contexts);
        let steady = *pose;
        self.walk(&mut Phase::<_, { Effect as u8 }>(pose, applier), contexts);
        self.walk(&mut FinalLens(&mut pose.lens), contexts);
        steady
    }

    /// Applies the modifiers that come after the guards.
    #[inline(always)]
    pub fn finish<R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        pose: &mut Pose,
        applier: &mut impl Applier<R, W>,
        contexts: &mut Contexts<'_, R, W>,
    ) where
        L: CameraLists<R, W>,
    {
        self.walk(&mut Phase::<_, { Last as u8 }>(pose, applier), contexts);
    }

    #[inline(always)]
    pub fn walk<R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        pass: &mut impl Pass<R, W>,
        contexts: &mut Contexts<'_, R, W>,
    ) where
        L: CameraLists<R, W>,
    {
        if L::MODIFIES {
            self.cameras.walk(pass, contexts);
        }
        if const { M::LEN > 0 } {
            let mut cx = contexts.make(Binding::FRESH, self.cut);
            (cx.shares, cx.notes.stage.camera, cx.listing.share) = (&self.shares, None, 1.0);
            self.rig.each_mut(&mut Walk { pass, cx });
        }
    }
}
