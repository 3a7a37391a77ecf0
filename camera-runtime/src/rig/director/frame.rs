//! A frame: read input, choose, blend, run, modify, write the shot.

use super::Director;
use super::blend::{Circumstances, Sources, Stride, Transition};
use super::choose::{Absent, Choice};
use super::output::Outcome;
use super::pull_back::pull_back;
use super::run::{Contexts, Pipeline, Plain, SoloFrame, sense};
use super::storage::{CameraSet, CameraTable, Size};
use crate::rig::Generated;
use crate::rig::parts::visit::Cameras;
use crate::stage::{Pose, Vec3};
use crate::{Axes, Issue, Surroundings, Tick};

/// Takes the fast path while all is settled: only the one camera and the modifiers run.
#[inline(always)]
pub(crate) fn update<R: Generated, W: Surroundings + ?Sized>(
    rig: &mut R,
    surroundings: &mut W,
    tick: Tick,
    targets: &R::__Targets,
) {
    let (cameras, modifiers, director) = rig.__parts_mut();
    let Some(solo) = director
        .solo
        .filter(|_| director.input.read_usual::<R>(tick, targets))
    else {
        // By value, so that only this path has to put the targets in memory.
        return read_then_full_frame(rig, surroundings, tick, *targets);
    };
    sense::<R>(cameras, &mut director.chooser, &mut director.input);
    if !director.chooser.zones.is_settled() {
        return full_frame(rig, surroundings);
    }
    let index = if R::__CAMERAS.len() == 1 {
        0
    } else {
        solo.index()
    };
    let frame = SoloFrame::<R, W> {
        index,
        solo,
        director,
        modifiers,
        surroundings,
    };
    cameras.visit_mut(index, frame);
}

#[inline(never)]
fn read_then_full_frame<R: Generated, W: Surroundings + ?Sized>(
    rig: &mut R,
    surroundings: &mut W,
    tick: Tick,
    targets: R::__Targets,
) {
    let (cameras, _, director) = rig.__parts_mut();
    let cut = director.blender.is_cut_pending();
    director.input.read::<R>(tick, &targets, cut);
    director.chooser.zones.begin_frame();
    if director.input.target(0).was_seen() {
        sense::<R>(cameras, &mut director.chooser, &mut director.input);
    }
    full_frame(rig, surroundings);
}

/// The rest of a frame in which anything may change.
#[inline(never)]
fn full_frame<R: Generated, W: Surroundings + ?Sized>(rig: &mut R, surroundings: &mut W) {
    let (cameras, modifiers, director) = rig.__parts_mut();
    let (table, axes, dt) = (R::__TABLE, R::__PLAN.axes, director.input.dt());
    let absent = director.input.absent(table.plan);
    let (choice, transition) = director.choose_and_blend(table, absent, dt);

    let Director {
        input,
        runner,
        blender,
        chooser,
        output,
        ..
    } = director;
    let contexts = &mut Contexts::<R, W>::new(input, surroundings);
    let hidden =
        table.always_update & (*chooser.switches.active() | (table.always_update - table.zones));
    let live = blender.live(&chooser.zones);
    let outgoing = transition
        .inherited
        .as_ref()
        .filter(|_| transition.keeps_aim);
    let aimed_at = outgoing.and_then(|(_, pose)| {
        let point = contexts.crosshair(pose)?;
        blender.keep_aim(point.distance(pose.pivot));
        Some(point)
    });
    runner.run(
        cameras,
        live,
        absent.ready(hidden, table),
        (&transition, aimed_at),
        contexts,
    );

    let sources = Sources {
        poses: runner.poses(),
        zones: &chooser.zones,
        axes,
    };
    let mixed = blender.mix(&sources, dt);
    let mut pose = mixed;
    let weights = blender.weights();
    let showed = runner.show(cameras, weights.members());
    let pipeline = Pipeline::of_mix::<R>(cameras, modifiers, weights, weights.members());
    let last = (!transition.cut).then(|| output.last_pose());
    contexts.blending = transition.moves_weights;
    let steady = pipeline.snapping(showed, transition.cut).modify(
        &mut pose,
        &mut Plain,
        |cameras, shot, contexts| {
            cameras.correction((shot, last.as_ref()), blender, runner.poses(), contexts)
        },
        contexts,
    );

    let subject = runner.subject_point::<R>(cameras, &mixed, weights, input);
    let eye = pose.position;
    let pulled = if blender.pulls_back() {
        pull_back(&mut pose, &mixed, axes)
    } else {
        0.0
    };
    output.write_pull_back(pulled);
    director.write_outcome(&choice, R::__CAMERAS[choice.winner], &transition, table);
    director.write_poses(&pose, &steady, eye - subject, axes);
    // Until each target that must be there has been good once, there is nothing to blend from.
    if !director.input.has_seen_all(table.plan) {
        director.blender.request_cut();
    }
    director.review(|director| director.runner.solo(choice.winner, table));
}

impl<S: Size, C: Copy> Director<S, C> {
    /// Chooses the layers, starts the blend or makes the cut to them, and lets `dt` pass for both.
    #[inline]
    fn choose_and_blend(
        &mut self,
        table: &CameraTable<S>,
        absent: Absent,
        dt: f32,
    ) -> (Choice<S>, Transition) {
        let mut choice = self.chooser.choose(table, absent);
        if absent.target_of(table.camera(choice.winner)).is_some() {
            choice.issues.insert(Issue::MissingTarget);
            self.hold(choice.winner, table.plan.axes);
        }
        let stride = match self.blender.is_reblend_pending() {
            true => self
                .output
                .stride(self.input.target(0).velocity(), table.plan.axes),
            false => Stride::default(),
        };
        let Self {
            runner,
            blender,
            chooser,
            ..
        } = self;
        let ready = |chooser: &super::Chooser<S>| {
            let visible = choice
                .layers
                .visible(&chooser.zones)
                .map(|(index, _)| index);
            absent.ready(visible.collect::<CameraSet<S>>(), table)
        };
        let circumstances = Circumstances {
            resumes: runner.holds_any(|| ready(chooser)),
            fading: chooser.is_fading(),
            stride,
        };
        let sources = Sources {
            poses: runner.poses(),
            zones: &chooser.zones,
            axes: table.plan.axes,
        };
        let transition = blender.head_for(choice.layers, circumstances, &sources, table);
        if transition.restarts {
            runner.restart(ready(chooser));
        }
        if transition.cut {
            blender.cut_to(chooser.snap(choice.winner, table));
        }
        blender.advance(dt, table.plan.axes);
        chooser.advance(dt, |zone| blender.mixes_zone(zone));
        (choice, transition)
    }

    /// Keeps still a camera that was pushed without its targets. If it was not live, it takes over
    /// the present view.
    #[cold]
    fn hold(&mut self, index: usize, axes: Axes) {
        let sources = Sources {
            poses: self.runner.poses(),
            zones: &self.chooser.zones,
            axes,
        };
        let pose = match self.output.winner() {
            _ if self.runner.is_live(index) => sources.poses[index],
            Some(_) => self.blender.mix_again(&sources),
            None => Pose::at(self.input.target(0).position()),
        };
        self.runner.hold(index, pose);
    }

    #[inline]
    fn write_outcome(
        &mut self,
        choice: &Choice<S>,
        camera: C,
        transition: &Transition,
        table: &CameraTable<S>,
    ) {
        self.output.write_outcome(&Outcome {
            winner: choice.winner,
            camera,
            plan: table.camera(choice.winner),
            issues: choice.issues,
            progress: self.blender.progress(choice.winner, &self.chooser.zones),
            look_enabled: self.input.is_look_enabled(),
            cut: transition.cut,
            blend_finished: transition.blending && !self.blender.is_blending(),
        });
    }

    /// Ends the frame with these poses, from after and before the effects.
    #[inline(always)]
    pub(super) fn write_poses(
        &mut self,
        pose: &Pose,
        steady: &Pose,
        from_subject: Vec3,
        axes: Axes,
    ) {
        self.output.write_subject(from_subject);
        self.output
            .write_poses(pose, steady, self.input.dt(), self.input.end_frame());
        if self.input.is_stereo() {
            self.output.keep_only_yaw(axes);
        }
    }
}
