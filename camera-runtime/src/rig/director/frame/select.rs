//! The step *choose*: which layers are wanted, and how the view comes to them.

use crate::rig::director::Director;
use crate::rig::director::blend::{BlendInputs, Transition, ViewStep};
use crate::rig::director::choose::{Absent, Chooser, Selection};
use crate::rig::director::storage::{CameraSet, CameraTable, Size};
use crate::rig::plan::End;
use crate::stage::Pose;
use crate::{Axes, Blend, Issue, Tick};

/// What a sequence adds to a change of layers, as it starts or resumes a take.
#[derive(Clone, Copy, Default)]
pub(super) struct TakeChange {
    pub next_take: bool,
    /// A camera that shows would jump, so the view must freeze and blend from there.
    pub restarts: bool,
    /// Whether the frozen view goes on moving as it last did.
    pub coasts: bool,
}

/// What choosing has decided about the view.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub transition: Transition,
    pub motion: ViewMotion,
}

/// How the view moves in a frame, which can hold several transitions if takes end in it.
#[derive(Clone, Copy, Default)]
pub(super) struct ViewMotion {
    pub cut: bool,
    /// Whether a timed blend runs in this frame, or was cut short in it.
    pub blending: bool,
    /// Whether a blend or a fade changes the weights.
    pub moves_weights: bool,
}

impl<S: Size> Director<S> {
    /// Chooses the layers, starts the blend or makes the cut to them, and lets time pass for both.
    #[inline]
    pub(super) fn choose(
        &mut self,
        table: &CameraTable<S>,
        absent: Absent,
    ) -> (Selection<S>, Change) {
        let mut selection = self.chooser.choose(table, absent);
        self.hold_if_lacking(selection.winner, &mut selection, table, absent);
        let rows = self.rows;
        let pick = |ends, asked: Option<Blend>| asked.unwrap_or_else(|| rows.blend(table, ends));
        let change = self.head_for(&selection, TakeChange::default(), table, absent, pick);
        self.advance(self.input.shared.tick, false, table.plan.axes);
        (selection, change)
    }

    #[inline]
    pub(super) fn hold_if_lacking(
        &mut self,
        index: usize,
        selection: &mut Selection<S>,
        table: &CameraTable<S>,
        absent: Absent,
    ) {
        if absent.target_of(index, table).is_some() {
            selection.issues.insert(Issue::MissingTarget);
            self.hold(index, table.plan.axes);
        }
    }

    /// Keeps still a camera that was pushed without its targets. If it was not live, it takes over
    /// the present view.
    #[cold]
    fn hold(&mut self, index: usize, axes: Axes) {
        let sources = self.runner.sources(&self.chooser, &self.input, axes);
        let pose = match self.blender.incoming() {
            _ if self.runner.live.contains(index) => sources.poses[index],
            Some(_) => self.blender.stack.pose(&sources, 0.0),
            None => Pose::at(self.input.target(0).position()),
        };
        self.runner.hold(index, pose);
    }

    /// Starts the blend or makes the cut to the chosen layers, if they are new.
    #[inline]
    pub(super) fn head_for(
        &mut self,
        selection: &Selection<S>,
        take: TakeChange,
        table: &CameraTable<S>,
        absent: Absent,
        pick: impl FnOnce([End; 2], Option<Blend>) -> Blend,
    ) -> Change {
        let (velocity, axes) = (self.input.target(0).velocity(), table.plan.axes);
        let view_step = match self.blender.pending.reblend.is_some() || take.coasts {
            true => self
                .output
                .view_step(velocity, self.input.view_rotation(), axes),
            false => ViewStep::default(),
        };
        let (runner, blender, chooser) = (&mut self.runner, &mut self.blender, &mut self.chooser);
        let ready = |chooser: &Chooser<S>| {
            let visible = selection.layers.visible(&chooser.zones);
            let visible: CameraSet<S> = visible.map(|(index, _)| index).collect();
            absent.ready(table.with_mixed(visible), table)
        };
        let inputs = BlendInputs {
            restarts: blender.pending.reblend.is_some()
                || take.restarts
                || runner.holds_any(|| ready(chooser)),
            fading: chooser.is_fading(),
            view_step,
            next_take: take.next_take,
        };
        let sources = runner.sources(chooser, &self.input, axes);
        let was_blending = blender.stack.is_blending();
        let transition = blender.head_for(selection.layers, inputs, &sources, table, pick);
        if inputs.restarts {
            runner.restart(ready(chooser));
        }
        if transition.is_cut() {
            let mut layers = chooser.snap(selection.winner, table);
            if S::IS_MANAGED {
                layers.set_base(selection.layers.end(selection.layers.base()));
            }
            match self.output.is_restored() && blender.incoming().is_none() {
                true => blender.resume_at(layers),
                false => blender.stack.cut_to(layers),
            }
        }
        let blending = was_blending || blender.stack.is_blending();
        let motion = ViewMotion {
            cut: transition.is_cut(),
            blending,
            moves_weights: blending || inputs.fading,
        };
        Change { transition, motion }
    }

    /// Lets time pass for blends and fades. With `takes_wait`, blends between takes are paused.
    #[inline]
    pub(super) fn advance(&mut self, tick: Tick, takes_wait: bool, axes: Axes) {
        let stack = &mut self.blender.stack;
        stack.advance(tick, takes_wait, self.input.view_rotation(), axes);
        let still_mixes = |zone| stack.mixes_zone(zone);
        self.chooser.advance(tick.game, still_mixes);
    }
}
