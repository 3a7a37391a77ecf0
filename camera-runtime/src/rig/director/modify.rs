//! The modifier pipeline: prepare, then framing, then effects; cameras' lists before the rig's.

use super::run::{Role, Runner, accept, fail};
use super::seat::Seat;
use super::set::Set;
use super::size::Size;
use crate::base::math::clamp;
use crate::contract::view::ViewShares;
use crate::parts::ModifierSlot;
use crate::parts::visit::{AnyCamera, Cameras, EachModifierMut, Modifiers, VisitMut};
use crate::rig::plan::Plan;
use crate::stage::{Frame, ImpulseKind, Modifier, ModifierKind, Pose, RigConsts};
use crate::{Issue, Surroundings};

/// One walk through all the lists.
pub(super) trait Pass {
    /// Runs one modifier, whose camera and views hold `share` of the picture.
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        slot: &mut ModifierSlot<M>,
        share: f32,
        cx: &mut Frame<'_, R, W>,
    );
}

/// Whether a modifier is switched on, and may run in the present mode.
#[inline(always)]
pub(crate) fn takes_part<M: Modifier>(slot: &ModifierSlot<M>, stereo: bool) -> bool {
    slot.enabled && (M::XR_SAFE || !stereo || slot.allow_in_xr)
}

#[inline(always)]
pub(super) fn weight<M: Modifier, R, W: ?Sized>(
    slot: &ModifierSlot<M>,
    share: f32,
    cx: &Frame<'_, R, W>,
) -> f32 {
    if takes_part(slot, cx.shared.stereo) && slot.weight > 0.0 {
        clamp(slot.weight, 0.0, 1.0) * share * cx.shares.of(slot.views)
    } else {
        0.0
    }
}

pub(super) struct Prepare;

impl Pass for Prepare {
    #[inline(always)]
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        slot: &mut ModifierSlot<M>,
        share: f32,
        cx: &mut Frame<'_, R, W>,
    ) {
        let weight = weight(slot, share, cx);
        slot.prepare(weight, cx);
    }
}

pub(super) struct Apply<'a, const FRAMING: bool>(pub &'a mut Pose);

impl<const FRAMING: bool> Pass for Apply<'_, FRAMING> {
    #[inline(always)]
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        slot: &mut ModifierSlot<M>,
        share: f32,
        cx: &mut Frame<'_, R, W>,
    ) {
        if matches!(M::KIND, ModifierKind::Framing) != FRAMING || slot.is_at_rest(self.0, cx) {
            return;
        }
        let (mut pose, weight) = (*self.0, weight(slot, share, cx));
        slot.apply(&mut pose, weight, cx);
        if !accept(&mut pose, self.0, R::AXES) {
            fail(&mut **slot, cx.shared);
        } else if weight > 0.0 {
            *self.0 = pose;
        } else if slot.weight.is_nan() {
            cx.shared.issues.insert(Issue::StageFailed);
        }
    }
}

impl Pass for ImpulseKind {
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        slot: &mut ModifierSlot<M>,
        _: f32,
        cx: &mut Frame<'_, R, W>,
    ) {
        if takes_part(slot, cx.shared.stereo) {
            slot.impulse(*self, cx);
        }
    }
}

/// A pass on its way through one list.
struct Walk<'a, P, R, W: ?Sized> {
    pass: &'a mut P,
    share: f32,
    cx: Frame<'a, R, W>,
}

impl<P: Pass, R: RigConsts, W: Surroundings + ?Sized> EachModifierMut<'_> for Walk<'_, P, R, W> {
    #[inline(always)]
    fn next<M: Modifier>(&mut self, slot: &mut ModifierSlot<M>) {
        self.cx.scope = slot.views;
        self.pass.run(slot, self.share, &mut self.cx);
    }
}

/// The lists of the cameras that show.
pub(super) trait CameraLists<R, W: ?Sized> {
    fn walk(&mut self, pass: &mut impl Pass, runner: &mut Runner<'_, R, W>);
}

/// One camera's list.
pub(super) struct One<'a, M> {
    pub list: &'a mut M,
    pub role: Role,
    pub share: f32,
    pub snap: bool,
}

impl<M: Modifiers, R: RigConsts, W: Surroundings + ?Sized> CameraLists<R, W> for One<'_, M> {
    #[inline(always)]
    fn walk(&mut self, pass: &mut impl Pass, runner: &mut Runner<'_, R, W>) {
        let (role, share) = (self.role, self.share);
        let shares = ViewShares::Whole(role.view);
        let cx = runner.context([role.follow, role.look_at], &shares, self.snap);
        self.list.each_mut(&mut Walk { pass, share, cx });
    }
}

/// The lists of a set of cameras, in the order declared.
pub(super) struct Several<'a, C, S: Size> {
    pub cameras: &'a mut C,
    pub plan: &'static Plan,
    pub seats: &'a [Seat],
    pub showing: Set<S>,
    /// Those that go on from the last frame, and so do not snap.
    pub going_on: Set<S>,
}

impl<C: Cameras, S: Size, R: RigConsts, W: Surroundings + ?Sized> CameraLists<R, W>
    for Several<'_, C, S>
{
    fn walk(&mut self, pass: &mut impl Pass, runner: &mut Runner<'_, R, W>) {
        for slot in self.showing {
            let (seat, camera) = (&self.seats[slot], self.seats[slot].plan(self.plan));
            if !camera.modifiers.is_empty() {
                let visitor = WalkCamera {
                    role: Role::of(camera),
                    share: seat.share.min(1.0),
                    snap: !self.going_on.contains(slot),
                    pass,
                    runner,
                };
                self.cameras.visit_mut(slot, visitor);
            }
        }
    }
}

struct WalkCamera<'a, 'r, P, R, W: ?Sized> {
    role: Role,
    share: f32,
    snap: bool,
    pass: &'a mut P,
    runner: &'a mut Runner<'r, R, W>,
}

impl<P: Pass, R: RigConsts, W: Surroundings + ?Sized> VisitMut<'_> for WalkCamera<'_, '_, P, R, W> {
    type Output = ();

    #[inline]
    fn camera(self, camera: &mut impl AnyCamera) {
        let mut one = One {
            list: &mut camera.stages_mut().modifiers,
            role: self.role,
            share: self.share,
            snap: self.snap,
        };
        one.walk(self.pass, self.runner);
    }
}

/// All the modifiers that run in a frame.
pub(super) struct Pipeline<'a, L, M> {
    pub cameras: L,
    pub rig: &'a mut M,
    pub shares: ViewShares,
    pub cut: bool,
}

impl<L, M: Modifiers> Pipeline<'_, L, M> {
    #[inline(always)]
    pub fn walk<R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        pass: &mut impl Pass,
        runner: &mut Runner<'_, R, W>,
    ) where
        L: CameraLists<R, W>,
    {
        self.cameras.walk(pass, runner);
        let (share, cx) = (1.0, runner.context([0, 0], &self.shares, self.cut));
        self.rig.each_mut(&mut Walk { pass, share, cx });
    }

    /// Modifies the pose, and gives it as it was before the effects.
    #[inline(always)]
    pub fn modify<R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        pose: &mut Pose,
        runner: &mut Runner<'_, R, W>,
    ) -> Pose
    where
        L: CameraLists<R, W>,
    {
        (runner.shared.look_scale, runner.shared.interest) = (1.0, None);
        self.walk(&mut Prepare, runner);
        self.walk(&mut Apply::<true>(pose), runner);
        let steady = *pose;
        self.walk(&mut Apply::<false>(pose), runner);
        steady
    }
}
