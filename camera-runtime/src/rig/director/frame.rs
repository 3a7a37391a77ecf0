//! A frame, from the top: input, choose, run, mix, modify, guard, output.

mod cameras;
mod fast_path;
mod manage;
mod pull_back;
mod select;
mod turning;
mod write;

use super::run::{Contexts, MixSources, Origins, Pipeline, Plain, ViewSpace, mixed_roles, sense};
use super::storage::Size;
use crate::rig::Generated;
use crate::rig::parts::visit::Cameras;
use crate::stage::RigConsts;
use crate::{Surroundings, Tick};
use fast_path::SoloFrame;
use glam::Vec3;

/// Runs a frame. While all is settled, the fast path runs only one camera and the modifiers.
#[inline(always)]
pub(crate) fn update<R: Generated, W: Surroundings + ?Sized>(
    rig: &mut R,
    surroundings: &mut W,
    tick: Tick,
    targets: &R::__Targets,
) {
    let (cameras, modifiers, director) = rig.__parts_mut();
    let solo = match director.solo {
        Some(solo) if director.input.read_usual::<R>(tick, targets) => solo,
        // The targets go by value, so that only this path has to put them in memory.
        _ => return read_then_full_frame(rig, surroundings, tick, *targets),
    };
    sense::<R>(cameras, &mut director.chooser, &mut director.input);
    if !director.chooser.zones.is_settled() {
        return full_frame(rig, surroundings);
    }
    let index = solo.index::<R>();
    let frame = SoloFrame::<R, W> {
        index,
        solo,
        director,
        modifiers,
        surroundings,
    };
    cameras.visit_mut(index, frame);
}

/// Input: checks the time step and the targets, and finds the zones that the subject is in.
#[inline(never)]
fn read_then_full_frame<R: Generated, W: Surroundings + ?Sized>(
    rig: &mut R,
    surroundings: &mut W,
    tick: Tick,
    targets: R::__Targets,
) {
    if !rig.__parts().2.waves.is_settled() {
        super::calls::call(rig, |rig| rig.spread_waves(tick));
    }
    let (cameras, _, director) = rig.__parts_mut();
    let cut = director.blender.pending.cut;
    director.input.read::<R>(tick, &targets, cut);
    let is_first = !director.has_updated();
    director.chooser.zones.begin_frame(is_first);
    if director.input.target(0).was_seen() {
        sense::<R>(cameras, &mut director.chooser, &mut director.input);
    }
    let dt = director.input.dt();
    director.chooser.wait(R::__TABLE, dt, cut || is_first);
    if R::TURNS {
        turning::turn(rig, cut);
    }
    full_frame(rig, surroundings);
}

/// The rest of a frame in which anything may change.
#[inline(never)]
fn full_frame<R: Generated, W: Surroundings + ?Sized>(rig: &mut R, surroundings: &mut W) {
    let (cameras, modifiers, director) = rig.__parts_mut();
    let (table, axes, dt) = (R::__TABLE, R::__PLAN.axes, director.input.dt());
    let absent = director.input.absent(table.plan);

    // Choose the layers that are wanted, and start the blend or make the cut to them.
    let (selection, mut change) = match R::__Size::IS_MANAGED {
        true => manage::choose::<R, W>(cameras, director, surroundings, absent),
        false => director.choose(table, absent),
    };

    (director.output.shot.darkness, change.motion.cut) =
        director.blender.stack.take_darkness(change.motion.cut);

    // Run the body, the constraints and the aim of each camera that is live.
    cameras::run::<R, W>(cameras, director, surroundings, absent, &mut change, None);

    // Mix their poses into one.
    let runner = &director.runner;
    let sources = runner.sources(&director.chooser, &director.input, axes);
    let (mixed, motion) = (director.blender.mix(&sources, dt), change.motion);
    if R::TURNS {
        turning::turn_view::<R>(cameras, modifiers, director, &mixed);
    }

    let (input, weights) = (&director.input, director.blender.weights());
    let runner = &director.runner;
    let pivot = runner.subject_point::<R>(&mixed, weights, input);
    let subject = pivot + runner.to_subject::<R>(weights);
    let roles = || mixed_roles::<R>(cameras, weights, |it| input.target(it).position());
    let roles = table.has_constraints.then(roles);

    // Modify the mix: frame it, and add the effects.
    let (runner, blender) = (&mut director.runner, &director.blender);
    let (eye, output) = (&mut director.eye, &mut director.output);
    let contexts = &mut Contexts::<R, W>::new(&mut director.input, surroundings);
    (contexts.restored, contexts.blending) = (output.is_restored(), motion.moves_weights);
    let weights = blender.weights();
    let showed = runner.show(cameras, weights.members());
    let mut pipeline = Pipeline::of_mix::<R>(cameras, modifiers, weights, weights.members())
        .snapping(showed, motion.cut);
    let view = ViewSpace::enter(&mixed, contexts);
    let mut shot = view.start;
    let mut steady = pipeline.modify(&mut shot, &mut Plain, contexts);

    // Guard the shot: constraints correct it, and then the eye keeps it out of walls. Only pixel
    // snapping and its like come later.
    let last = (!motion.cut).then(|| output.last_pose());
    let sources = MixSources {
        blender,
        poses: runner.poses(),
        last: last.as_ref(),
    };
    pipeline.guard([&mut shot, &mut steady], &view, &sources, contexts);
    let mut detour = None;
    if let Some((roles, target)) = roles {
        let mut origins = Origins {
            roles,
            crowd: None,
            own: mixed.position,
            pivot,
            target,
            last: last.map(|last| last.position),
            is_mix: blender.is_mix(),
        };
        if R::HAS_GROUPS && !axes.is_2d() {
            let wish = view.in_world::<R>(&shot);
            contexts.hang_on_lead((&mut director.party, eye), weights, &wish, &mut origins);
        }
        detour = contexts.keep_clear(eye, output, [&mut shot, &mut steady], origins);
    } else {
        output.write_detours([Vec3::ZERO; 2]);
    }
    pipeline.finish(&mut shot, &mut Plain, contexts);
    if let Some(steer) = detour.and_then(|it| it.steer) {
        for index in weights.members() {
            cameras.visit_mut(index, steer);
        }
    }

    // Output the shot and the events.
    let mut pose = view.in_world::<R>(&shot);
    let (steady, from_subject) = (view.in_world::<R>(&steady), pose.position - subject);

    output.shot.pull_back = match blender.pulls_back() {
        true => pull_back::pull_back(&mut pose, &mixed, axes),
        false => 0.0,
    };
    director.write_outcome(&selection, motion, table);
    director.write_poses(&pose, &steady, from_subject, axes);
    if detour.is_some_and(|it| it.cut) {
        director.output.force_cut();
    }

    // Until every required target has had one valid sample, there is nothing to blend from.
    if !director.input.has_seen_all(table.plan) {
        director.blender.request_cut();
    }
    director.review(|director| director.runner.solo(selection.winner, table));
}
