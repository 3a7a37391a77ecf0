//! What a pass over the modifiers does with each one.

use super::camera::{accept, fail};
use crate::base::math::clamp;
use crate::rig::parts::ModifierSlot;
use crate::stage::{ImpulseKind, Modifier, Pose, RigConsts, StageContext, Vec3, in_its_space};
use crate::{Issue, Lens, Surroundings};

/// One walk through all the lists.
pub(crate) trait Pass<R: RigConsts, W: ?Sized> {
    fn run<M: Modifier>(&mut self, slot: &mut ModifierSlot<M>, cx: &mut StageContext<'_, R, W>);
}

/// Applies a modifier to the pose. A frame uses [`Plain`]; `explain` uses one that also reports.
pub(crate) trait Applier<R: RigConsts, W: ?Sized> {
    fn apply<M: Modifier>(
        &mut self,
        slot: &mut ModifierSlot<M>,
        pose: &mut Pose,
        cx: &mut StageContext<'_, R, W>,
    );
}

/// Whether a modifier is switched on, and may run in the present mode.
#[inline(always)]
pub(crate) fn takes_part<M: Modifier>(slot: &ModifierSlot<M>, stereo: bool) -> bool {
    slot.enabled && (M::XR_SAFE || !stereo || slot.allow_in_xr)
}

/// A modifier's own weight, times that of its camera and its views, and the player's strength.
#[inline(always)]
pub(crate) fn weight<M: Modifier, R: RigConsts, W: ?Sized>(
    slot: &ModifierSlot<M>,

    cx: &StageContext<'_, R, W>,
) -> f32 {
    if takes_part(slot, cx.shared.stereo) && slot.weight > 0.0 {
        let strength = cx.shared.settings.strength(M::MOTION);
        clamp(slot.weight, 0.0, 1.0) * cx.listing.share * cx.shares.of(slot.views) * strength
    } else {
        0.0
    }
}

#[inline(always)]
pub(crate) fn is_at_rest<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
    slot: &ModifierSlot<M>,
    pose: &mut Pose,
    cx: &mut StageContext<'_, R, W>,
) -> bool {
    in_its_space!(M::IN_WORLD, pose, cx, |pose, cx| slot.is_at_rest(pose, cx))
}

pub(super) struct Prepare;

impl<R: RigConsts, W: Surroundings + ?Sized> Pass<R, W> for Prepare {
    #[inline(always)]
    fn run<M: Modifier>(&mut self, slot: &mut ModifierSlot<M>, cx: &mut StageContext<'_, R, W>) {
        let weight = weight(slot, cx);
        in_its_space!(M::IN_WORLD, &mut Pose::at(Vec3::ZERO), cx, |_, cx| slot
            .prepare(weight, cx));
    }
}

pub(super) struct FinalLens<'a>(pub &'a mut Lens);

impl<R: RigConsts, W: Surroundings + ?Sized> Pass<R, W> for FinalLens<'_> {
    #[inline(always)]
    fn run<M: Modifier>(&mut self, slot: &mut ModifierSlot<M>, cx: &mut StageContext<'_, R, W>) {
        let weight = weight(slot, cx);
        let lens = slot.final_lens(*self.0, weight, cx);
        if lens.is_identical(*self.0) || lens.is_usable() {
            *self.0 = lens;
        } else {
            fail(&mut **slot, cx.notes.stage, cx.shared);
        }
    }
}

/// Applies the modifiers of one phase, which is the number of their [`ModifierKind`].
///
/// [`ModifierKind`]: crate::stage::ModifierKind
pub(super) struct Phase<'a, A, const PHASE: u8>(pub &'a mut Pose, pub &'a mut A);

impl<A: Applier<R, W>, R: RigConsts, W: ?Sized, const PHASE: u8> Pass<R, W>
    for Phase<'_, A, PHASE>
{
    #[inline(always)]
    fn run<M: Modifier>(&mut self, slot: &mut ModifierSlot<M>, cx: &mut StageContext<'_, R, W>) {
        if const { M::KIND as u8 == PHASE } {
            self.1.apply(slot, self.0, cx);
        }
    }
}

pub(crate) struct Plain;

impl<R: RigConsts, W: Surroundings + ?Sized> Applier<R, W> for Plain {
    #[inline(always)]
    fn apply<M: Modifier>(
        &mut self,
        slot: &mut ModifierSlot<M>,
        pose: &mut Pose,
        cx: &mut StageContext<'_, R, W>,
    ) {
        if is_at_rest(slot, pose, cx) {
            return;
        }
        let (mut changed, weight) = (*pose, weight(slot, cx));
        in_its_space!(M::IN_WORLD, &mut changed, cx, |pose, cx| slot
            .apply(pose, weight, cx));
        if !accept(&mut changed, pose, R::AXES) {
            fail(&mut **slot, cx.notes.stage, cx.shared);
        } else if weight > 0.0 {
            *pose = changed;
        } else if slot.weight.is_nan() {
            cx.shared.blame(Issue::StageFailed, cx.notes.stage);
        }
    }
}

impl<R: RigConsts, W: Surroundings + ?Sized> Pass<R, W> for ImpulseKind {
    fn run<M: Modifier>(&mut self, slot: &mut ModifierSlot<M>, cx: &mut StageContext<'_, R, W>) {
        if takes_part(slot, cx.shared.stereo) {
            in_its_space!(M::IN_WORLD, &mut Pose::at(Vec3::ZERO), cx, |_, cx| {
                slot.impulse(self.turned(cx.space().rotation.conjugate()), cx);
            });
        }
    }
}
