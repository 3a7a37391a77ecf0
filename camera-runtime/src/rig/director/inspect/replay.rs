//! Runs the last frame's modifiers again, with no time passing, to see what each one does.

use crate::rig::Generated;
use crate::rig::director::run::{
    Applier, Contexts, Listing, Pipeline, Plain, is_at_rest, takes_part, weight,
};
use crate::rig::director::run::{MixSources, ViewSpace};
use crate::rig::parts::ModifierSlot;
use crate::rig::plan::Plan;
use crate::stage::{EmptySpace, Modifier, Pose, RigConsts, StageContext};
use crate::{Issue, Issues, Surroundings, Views};

/// What one modifier did.
pub struct Contribution {
    /// The index of its camera, unless it is the rig's.
    pub camera: Option<usize>,
    pub name: &'static str,
    /// Its own weight, times that of the cameras that it applies to.
    pub weight: f32,
    pub before: Pose,
    pub after: Pose,
    pub no_effect: Option<NoEffect>,
}

/// Why a modifier can do nothing.
#[derive(Clone, Copy)]
pub enum NoEffect {
    Disabled,
    Stereo,
    PlayerSettings,
    Weight(f32),
    NoShare,
    Views(Views),
    AtRest,
    Failed,
}

/// Tells `each` of the modifiers in the order that they run, and gives the pose that they make.
pub fn replay<R: Generated>(rig: &R, each: &mut dyn FnMut(Contribution)) -> Option<Pose> {
    let (plan, mut copy) = (R::__PLAN, rig.clone());
    let (cameras, modifiers, director) = copy.__parts_mut();
    let mixed = director.blended_pose(plan.axes)?;
    director.input.stop_time();
    let (weights, empty) = (director.blender.weights(), &mut EmptySpace);
    let contexts = &mut Contexts::<R, _>::new(&mut director.input, empty);
    let mut pipeline = Pipeline::of_mix::<R>(cameras, modifiers, weights, weights.members());
    let (last, watch) = (director.output.last_pose(), &mut Watch { plan, each });
    let sources = MixSources {
        blender: &director.blender,
        poses: director.runner.poses(),
        last: Some(&last),
    };
    let view = ViewSpace::enter(&mixed, contexts);
    let mut shot = view.start;
    let mut steady = pipeline.modify(&mut shot, watch, contexts);
    pipeline.guard([&mut shot, &mut steady], &view, &sources, contexts);
    pipeline.finish(&mut shot, watch, contexts);
    Some(view.in_world::<R>(&shot))
}

/// Applies each modifier as a frame does, and reports what it did.
struct Watch<'a> {
    plan: &'static Plan,
    each: &'a mut dyn FnMut(Contribution),
}

impl Applier for Watch<'_> {
    fn apply<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        modifier: &mut ModifierSlot<M>,
        listing: Listing,
        pose: &mut Pose,
        cx: &mut StageContext<'_, R, W>,
    ) {
        let (before, weight) = (*pose, weight(modifier, listing.share, cx));
        let at_rest = is_at_rest(modifier, pose, cx);
        cx.shared.issues = Issues::NONE;
        Plain.apply(modifier, listing, pose, cx);
        let own_weight = modifier.weight;
        let causes = [
            (!modifier.enabled, NoEffect::Disabled),
            (!takes_part(modifier, cx.shared.stereo), NoEffect::Stereo),
            (
                cx.shared.settings.strength(M::MOTION) == 0.0,
                NoEffect::PlayerSettings,
            ),
            (
                own_weight <= 0.0 || own_weight.is_nan(),
                NoEffect::Weight(own_weight),
            ),
            (listing.share <= 0.0, NoEffect::NoShare),
            (weight <= 0.0, NoEffect::Views(modifier.views)),
            (
                cx.shared.issues.contains(Issue::StageFailed),
                NoEffect::Failed,
            ),
            (at_rest, NoEffect::AtRest),
        ];
        let own_list = |index| self.plan.declaration(index).modifiers;
        let list = listing.camera.map_or(self.plan.modifiers, own_list);
        (self.each)(Contribution {
            camera: listing.camera,
            name: list[listing.position].name,
            weight,
            before: before.moved(&cx.space()),
            after: pose.moved(&cx.space()),
            no_effect: causes
                .into_iter()
                .find_map(|(holds, cause)| holds.then_some(cause)),
        });
    }
}
