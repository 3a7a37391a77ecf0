//! Runs the last frame's modifiers again, with no time passing, to see what each one does.
//! No frame uses it.

use super::Parts;
use super::direct::view_shares;
use super::modify::{Apply, Pass, Pipeline, Prepare, Several, takes_part, weight};
use super::run::Runner;
use super::size::Array;
use crate::parts::ModifierSlot;
use crate::rig::Generated;
use crate::rig::plan::ModifierPlan;
use crate::stage::{EmptySpace, Frame, Modifier, ModifierKind, Pose, RigConsts};
use crate::{Issue, Issues, Surroundings, Tick, Views};

/// What one modifier did.
pub(crate) struct Contribution {
    /// The slot of its camera, unless it is the rig's.
    pub slot: Option<usize>,
    pub name: &'static str,
    /// Its own weight, times the share of the picture that it applies to.
    pub weight: f32,
    pub before: Pose,
    pub after: Pose,
    pub idle: Option<Idle>,
}

/// Why a modifier can do nothing.
#[derive(Clone, Copy)]
pub(crate) enum Idle {
    Disabled,
    Stereo,
    Weight(f32),
    NoShare,
    Views(Views),
    AtRest,
    Failed,
}

/// Tells `each` of the modifiers in the order that they run, and gives the pose that they make.
pub(crate) fn replay<R: Generated>(rig: &R, each: &mut dyn FnMut(Contribution)) -> Option<Pose> {
    let (plan, mut copy) = (R::__PLAN, rig.clone());
    let parts = Parts::of(&mut copy);
    let director = parts.director;
    let mut pose = director.blended_pose(plan.axes)?;
    let (showing, seats) = (director.cast.showing, director.seats.all());
    let lists = showing
        .into_iter()
        .map(|slot| (Some(slot), seats[slot].plan(plan).modifiers));
    let names = lists
        .chain([(None, plan.modifiers)])
        .flat_map(|(slot, list)| {
            list.iter()
                .map(move |modifier: &ModifierPlan| (slot, modifier.name))
        });
    let mut pipeline = Pipeline {
        cameras: Several {
            cameras: parts.cameras,
            plan,
            seats,
            showing,
            going_on: showing,
        },
        rig: parts.modifiers,
        shares: view_shares(showing, seats, plan),
        cut: false,
    };
    (director.shared.tick, director.shared.interest) = (Tick::STILL, None);
    let space = &mut EmptySpace;
    let runner = &mut Runner::<R, _>::new(&mut director.shared, director.targets.all(), space);
    pipeline.walk(&mut Prepare, runner);
    for phase in [ModifierKind::Framing, ModifierKind::Effect] {
        let mut watch = Watch {
            phase,
            pose: &mut pose,
            names: &mut names.clone(),
            each,
        };
        pipeline.walk(&mut watch, runner);
    }
    Some(pose)
}

/// Applies the modifiers of one phase, and looks on.
struct Watch<'a> {
    phase: ModifierKind,
    pose: &'a mut Pose,
    names: &'a mut dyn Iterator<Item = (Option<usize>, &'static str)>,
    each: &'a mut dyn FnMut(Contribution),
}

impl Pass for Watch<'_> {
    fn run<M: Modifier, R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        modifier: &mut ModifierSlot<M>,
        share: f32,
        cx: &mut Frame<'_, R, W>,
    ) {
        let Some((slot, name)) = self.names.next().filter(|_| M::KIND == self.phase) else {
            return;
        };
        let (before, weight) = (*self.pose, weight(modifier, share, cx));
        let at_rest = modifier.is_at_rest(self.pose, cx);
        cx.shared.issues = Issues::NONE;
        Apply::<true>(self.pose).run(modifier, share, cx);
        Apply::<false>(self.pose).run(modifier, share, cx);
        let causes = [
            (!modifier.enabled, Idle::Disabled),
            (!takes_part(modifier, cx.shared.stereo), Idle::Stereo),
            (
                modifier.weight <= 0.0 || modifier.weight.is_nan(),
                Idle::Weight(modifier.weight),
            ),
            (share <= 0.0, Idle::NoShare),
            (weight <= 0.0, Idle::Views(modifier.views)),
            (cx.shared.issues.contains(Issue::StageFailed), Idle::Failed),
            (at_rest, Idle::AtRest),
        ];
        (self.each)(Contribution {
            slot,
            name,
            weight,
            before,
            after: *self.pose,
            idle: causes
                .into_iter()
                .find_map(|(holds, cause)| holds.then_some(cause)),
        });
    }
}
