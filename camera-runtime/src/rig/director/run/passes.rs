//! What a pass over the modifiers does with each one.

use super::camera::{accept, fail};
use crate::base::math::clamp;
use crate::rig::parts::ModifierSlot;
use crate::stage::{ImpulseKind, Modifier, Pose, RigConsts, StageContext, Vec3, in_its_space};
use crate::{Issue, Lens, Surroundings};

/// Where a modifier is listed.
#[derive(Clone, Copy)]
pub(crate) struct Listing {
    /// Its camera, unless it is the rig's own.
    pub camera: Option<usize>,
    /// Its position in the list.
    pub position: usize,
    /// Its camera's weight in the mix, or 1.
    pub share: f32,
}

/// One walk through all the lists.
pub(crate) trait Pass {
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        modifier: &mut ModifierSlot<M>,
        listing: Listing,
        cx: &mut StageContext<'_, R, W>,
    );
}

/// Applies a modifier to the pose. A frame uses [`Plain`]; `explain` uses one that also reports.
pub(crate) trait Applier {
    fn apply<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        modifier: &mut ModifierSlot<M>,
        listing: Listing,
        pose: &mut Pose,
        cx: &mut StageContext<'_, R, W>,
    );
}

/// Whether a modifier is switched on, and may run in the present mode.
#[inline(always)]
pub(crate) fn takes_part<M: Modifier>(modifier: &ModifierSlot<M>, stereo: bool) -> bool {
    modifier.enabled && (M::XR_SAFE || !stereo || modifier.allow_in_xr)
}

/// A modifier's own weight, times that of its camera and its views, and the player's strength.
#[inline(always)]
pub(crate) fn weight<M: Modifier, R: RigConsts, W: ?Sized>(
    modifier: &ModifierSlot<M>,
    share: f32,
    cx: &StageContext<'_, R, W>,
) -> f32 {
    if takes_part(modifier, cx.shared.stereo) && modifier.weight > 0.0 {
        let strength = cx.shared.settings.strength(M::MOTION);
        clamp(modifier.weight, 0.0, 1.0) * share * cx.shares.of(modifier.views) * strength
    } else {
        0.0
    }
}

#[inline(always)]
pub(crate) fn is_at_rest<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
    modifier: &ModifierSlot<M>,
    pose: &mut Pose,
    cx: &mut StageContext<'_, R, W>,
) -> bool {
    in_its_space!(M::IN_WORLD, pose, cx, |pose, cx| modifier
        .is_at_rest(pose, cx))
}

pub(super) struct Prepare;

impl Pass for Prepare {
    #[inline(always)]
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        modifier: &mut ModifierSlot<M>,
        listing: Listing,
        cx: &mut StageContext<'_, R, W>,
    ) {
        let weight = weight(modifier, listing.share, cx);
        in_its_space!(M::IN_WORLD, &mut Pose::at(Vec3::ZERO), cx, |_, cx| modifier
            .prepare(weight, cx));
    }
}

pub(super) struct FinalLens<'a>(pub &'a mut Lens);

impl Pass for FinalLens<'_> {
    #[inline(always)]
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        modifier: &mut ModifierSlot<M>,
        listing: Listing,
        cx: &mut StageContext<'_, R, W>,
    ) {
        let weight = weight(modifier, listing.share, cx);
        let lens = modifier.final_lens(*self.0, weight, cx);
        if lens.is_identical(*self.0) || lens.is_usable() {
            *self.0 = lens;
        } else {
            fail(&mut **modifier, cx.notes.stage, cx.shared);
        }
    }
}

/// Applies the modifiers of one phase, which is the number of their [`ModifierKind`].
///
/// [`ModifierKind`]: crate::stage::ModifierKind
pub(super) struct Phase<'a, A, const PHASE: u8>(pub &'a mut Pose, pub &'a mut A);

impl<A: Applier, const PHASE: u8> Pass for Phase<'_, A, PHASE> {
    #[inline(always)]
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        modifier: &mut ModifierSlot<M>,
        listing: Listing,
        cx: &mut StageContext<'_, R, W>,
    ) {
        if const { M::KIND as u8 == PHASE } {
            self.1.apply(modifier, listing, self.0, cx);
        }
    }
}

pub(crate) struct Plain;

impl Applier for Plain {
    #[inline(always)]
    fn apply<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        modifier: &mut ModifierSlot<M>,
        listing: Listing,
        pose: &mut Pose,
        cx: &mut StageContext<'_, R, W>,
    ) {
        if is_at_rest(modifier, pose, cx) {
            return;
        }
        let (mut changed, weight) = (*pose, weight(modifier, listing.share, cx));
        in_its_space!(M::IN_WORLD, &mut changed, cx, |pose, cx| modifier
            .apply(pose, weight, cx));
        if !accept(&mut changed, pose, R::AXES) {
            fail(&mut **modifier, cx.notes.stage, cx.shared);
        } else if weight > 0.0 {
            *pose = changed;
        } else if modifier.weight.is_nan() {
            cx.shared.blame(Issue::StageFailed, cx.notes.stage);
        }
    }
}

impl Pass for ImpulseKind {
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        modifier: &mut ModifierSlot<M>,
        _: Listing,
        cx: &mut StageContext<'_, R, W>,
    ) {
        if takes_part(modifier, cx.shared.stereo) {
            in_its_space!(M::IN_WORLD, &mut Pose::at(Vec3::ZERO), cx, |_, cx| {
                modifier.impulse(self.turned(cx.space().rotation.conjugate()), cx);
            });
        }
    }
}
