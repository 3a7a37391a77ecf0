//! The step *run*, and the start of *mix*: from the wanted layers to poses that can be blended.

use super::select::Change;
use crate::Surroundings;
use crate::rig::director::blend::Transition;
use crate::rig::director::choose::Absent;
use crate::rig::director::run::visitors::{is_steered, look_angles, look_base};
use crate::rig::director::run::{Contexts, Due, Entrance, Inherited, RolesOf};
use crate::rig::director::storage::{CameraSet, Size};
use crate::rig::parts::visit::Cameras;
use crate::rig::{DirectorOf, Generated};
use crate::stage::Handover;

/// Unless a blend asks for it, a crosshair is not held on a point within this many of the subject's
/// heights. From over the shoulder, the view would have to swing far round for that.
const NEAREST_AIM: f32 = 1.5;

/// Runs the cameras that the mix needs, and then poses each `mix`. Where a take ends within the frame,
/// only the `early` cameras and those that enter run.
#[inline]
pub(super) fn run<R: Generated, W: Surroundings + ?Sized>(
    cameras: &mut R::__Cameras,
    director: &mut DirectorOf<R>,
    surroundings: &mut W,
    absent: Absent,
    change: &mut Change,
    early: Option<CameraSet<R::__Size>>,
) {
    let (input, runner) = (&mut director.input, &mut director.runner);
    let (blender, chooser, output) = (&director.blender, &director.chooser, &director.output);
    let nearest_aim = NEAREST_AIM * input.shared.subject_height;
    let (table, contexts) = (R::__TABLE, &mut Contexts::<R, W>::new(input, surroundings));
    contexts.restored = output.is_restored();
    let hidden = table.always_update - (table.dormant - *chooser.switches.active());
    let live = table.with_mixed(blender.stack.live(&chooser.zones));
    let (cut, mut aim_distance) = (change.motion.cut, None);
    let snapped = if cut { live } else { live - runner.live };

    let entering = live - runner.live;
    let inherited = change.transition.inherit().map(|inherit| {
        let takes_look = |index| table.camera(index).accepts_input && is_steered(cameras, index);
        let has_crosshair = |index| cameras.visit(index, RolesOf).crosshair > 0.0;
        // One that only restarts has nothing to take over.
        let steered =
            entering.filter(|it| it != inherit.from && takes_look(inherit.from) && takes_look(it));
        let keeps_aim = inherit.keeps_aim.unwrap_or_else(|| {
            let is_aiming = |index| has_crosshair(index) || has_crosshair(inherit.from);
            contexts.has_surroundings() && steered.into_iter().any(is_aiming)
        });
        let aimed_at = keeps_aim.then(|| contexts.crosshair(&inherit.pose));
        let mut aimed_at = aimed_at.flatten();
        if let Some(point) = aimed_at.as_mut().filter(|_| inherit.keeps_aim.is_none()) {
            let lacking = nearest_aim - point.distance(inherit.pose.pivot);
            *point += inherit.pose.forward(table.plan.axes) * lacking.max(0.0);
        }
        aim_distance = aimed_at.map(|point| point.distance(inherit.pose.pivot));
        let (from, is_asked_for) = (inherit.from, inherit.is_asked_for);
        let in_world = |(yaw, pitch)| (yaw + look_base(cameras, from), pitch);
        Inherited {
            from,
            heirs: if is_asked_for { entering } else { steered },
            handover: Handover {
                pose: inherit.pose,
                look_angles: look_angles(cameras, from).map(in_world),
                is_asked_for,
            },
            detour: output.detours[1],
            aimed_at,
        }
    });
    let mut staged = CameraSet::EMPTY;
    let picker = director.picker;
    let mut managers = (live & table.mixes).into_iter().chain(picker);
    if R::__Size::IS_MANAGED && managers.any(|index| table.camera(index).cinematic) {
        // A camera that the game would go on with keeps the player's lens, or that would jump then.
        staged = entering - chooser.wanting();
        staged.remove(table.plan.default_index());
    }
    let game_cut = matches!(change.transition, Transition::Cut { by_game: true, .. });
    let entrance = Entrance {
        cut,
        game_cut,
        restarts: matches!(change.transition, Transition::Blend { restarts: true, .. }),
        inherited,
        staged,
        view: (table.has_pools && !game_cut).then(|| output.last_pose()),
    };
    let due = Due {
        live,
        hidden: absent.ready(hidden, table),
        early,
    };
    runner.run(cameras, due, &entrance, contexts);

    if let Some(distance) = aim_distance {
        director.blender.stack.keep_aim(distance);
    }
    director.level_view(table);
    director.remix(director.input.dt(), snapped, table);
    cut_at_wall::<R, W>(director, surroundings, change);
}

/// Makes a cut of a blend that has just started, if it says so and a wall stands in its way.
#[inline]
fn cut_at_wall<R: Generated, W: Surroundings + ?Sized>(
    director: &mut DirectorOf<R>,
    surroundings: &mut W,
    change: &mut Change,
) {
    if let Transition::Blend { wall_test, .. } = change.transition
        && let Some(test) = wall_test
        && director.runner.live.contains(test.to)
    {
        let to = director.runner.poses()[test.to].position;
        let contexts = &mut Contexts::<R, W>::new(&mut director.input, surroundings);
        if contexts.has_wall_between(test.from, to) {
            let stack = &mut director.blender.stack;
            stack.cut_to(*stack.incoming());
            (change.motion.cut, change.motion.blending) = (true, test.was_blending);
            director.level_view(R::__TABLE);
        }
    }
}
