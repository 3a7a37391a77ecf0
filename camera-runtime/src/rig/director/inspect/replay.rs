//! Runs the last frame's modifiers again, with no time passing, to see what each one does.

use crate::rig::Generated;
use crate::rig::director::run::{
    Applier, Contexts, Pipeline, Plain, is_at_rest, takes_part, weight,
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

impl<R: RigConsts, W: Surroundings + ?Sized> Applier<R, W> for Watch<'_> {
    fn apply<M: Modifier>(
        &mut self,
        modifier: &mut ModifierSlot<M>,

        pose: &mut Pose,
        cx: &mut StageContext<'_, R, W>,
    ) {
        let (before, weight) = (*pose, weight(modifier, cx));
        let at_rest = is_at_rest(modifier, pose, cx);
        cx.shared.issues = Issues::NONE;
        Plain.apply(modifier, pose, cx);
        let no_effect = match modifier.weight {
            _ if !modifier.enabled => Some(NoEffect::Disabled),
            _ if !takes_part(modifier, cx.shared.stereo) => Some(NoEffect::Stereo),
            _ if cx.shared.settings.strength(M::MOTION) == 0.0 => Some(NoEffect::PlayerSettings),
            own if own <= 0.0 || own.is_nan() => Some(NoEffect::Weight(own)),
            _ if cx.listing.share <= 0.0 => Some(NoEffect::NoShare),
            _ if weight <= 0.0 => Some(NoEffect::Views(modifier.views)),
            _ if cx.shared.issues.contains(Issue::StageFailed) => Some(NoEffect::Failed),
            _ => at_rest.then_some(NoEffect::AtRest),
        };
        let camera = cx.notes.stage.camera.map(usize::from);
        let own_list = |index| self.plan.declaration(index).modifiers;
        let list = camera.map_or(self.plan.modifiers, own_list);
        (self.each)(Contribution {
            camera,
            name: list[cx.listing.position].name,
            weight,
            before: before.moved(&cx.space()),
            after: pose.moved(&cx.space()),
            no_effect,
        });
    }
}
