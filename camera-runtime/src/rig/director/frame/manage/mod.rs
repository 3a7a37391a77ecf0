//! Resolves a manager to the cameras that it shows.
//!
//! A sequence or a choice puts a member in its own place, as the base of the layers. So a change of
//! member is a change of camera like any other. A mix stays, and gets a pose from its members.

mod blends;
mod choices;
mod sequences;

use crate::base::Fresh;
use crate::rig::director::choose::{Absent, Selection};
use crate::rig::director::frame::cameras;
use crate::rig::director::frame::select::{Change, TakeChange, ViewMotion};
use crate::rig::director::run::Contexts;
use crate::rig::director::storage::CameraSet;
use crate::rig::managers::ManagerMut;
use crate::rig::plan::{End, ManagerKind};
use crate::rig::{DirectorOf, Generated};
use crate::{Issue, Seconds, Surroundings, Tick};

/// The step *choose* in a rig with managers. It runs once for each take that the frame touches.
struct ManagedFrame<'a, R: Generated, W: ?Sized> {
    cameras: &'a mut R::__Cameras,
    director: &'a mut DirectorOf<R>,
    surroundings: &'a mut W,
    absent: Absent,
    /// The time that is still to pass.
    left: Tick,
    /// The time that is still to pass for the weights of mixes.
    mix_time: f32,
    /// The frame's own time step, put aside while a seek replays the sequence.
    after_seek: Option<Tick>,
    /// Whether the sequence has just gone on to its next take.
    next_take: bool,
}

/// Does what `Director::choose` does, with managers. It splits the frame where a take ends.
pub(super) fn choose<R: Generated, W: Surroundings + ?Sized>(
    cameras: &mut R::__Cameras,
    director: &mut DirectorOf<R>,
    surroundings: &mut W,
    absent: Absent,
) -> (Selection<R::__Size>, Change) {
    director.played = Fresh::FRESH;
    let mut frame = ManagedFrame::<R, W> {
        left: director.input.shared.tick,
        mix_time: director.input.dt(),
        cameras,
        director,
        surroundings,
        absent,
        after_seek: None,
        next_take: false,
    };
    frame.release_held();
    frame.withhold_empty_choices();
    let mut earlier = ViewMotion::default();
    loop {
        if let Some(outcome) = frame.step(&mut earlier) {
            return outcome;
        }
    }
}

impl<R: Generated, W: Surroundings + ?Sized> ManagedFrame<'_, R, W> {
    /// Plays to the end of the take and returns `None`, or to the end of the frame.
    fn step(&mut self, earlier: &mut ViewMotion) -> Option<(Selection<R::__Size>, Change)> {
        let (table, axes) = (R::__TABLE, R::__PLAN.axes);
        let mut selection = self.director.chooser.choose(table, self.absent);
        self.rewind_idle(selection.layers.base());
        let (sequence, take) = self.resolve(&mut selection);
        let moves_mixes = self.weigh_mixes(selection.layers.base());
        let mut change = self.head_for(&selection, take, sequence);
        change.motion.moves_weights |= moves_mixes;

        let was_seeking = self.after_seek.is_some();
        let played = sequence.and_then(|sequence| self.play(sequence));
        let (part, reached, takes_wait) = played.unwrap_or((self.left, None, false));
        self.director.advance(part, takes_wait, axes);
        let timed = sequence.map_or(CameraSet::EMPTY, |sequence| {
            self.set_take_times(sequence, 0.0)
        });
        let goes_on = reached.is_some() || was_seeking;
        if goes_on {
            self.run_early(&mut change, timed);
        }
        earlier.cut |= change.motion.cut || was_seeking;
        earlier.blending |= change.motion.blending && !was_seeking;
        earlier.moves_weights |= change.motion.moves_weights;
        if let Some(sequence) = sequence
            && goes_on
        {
            self.go_on(sequence, reached);
            return None;
        }
        change.motion = *earlier;
        Some((selection, change))
    }

    /// Makes the base of the layers a camera that can show, or a mix. Failing that, the view stays
    /// with the layers that it has. It gives the sequence that plays, if one does.
    fn resolve(&mut self, selection: &mut Selection<R::__Size>) -> (Option<usize>, TakeChange) {
        let (table, base, chooser) = (R::__TABLE, selection.layers.base(), &self.director.chooser);
        let kind = table.camera(base).manager.as_ref().map(|it| it.kind);
        let (cover, _) = selection.layers.opaque(&chooser.zones);
        let is_new = self.director.picker != Some(base);
        let (mut sequence, mut take, mut picker) = (None, TakeChange::default(), None);
        let shown = match kind {
            Some(_) if cover != base && !chooser.is_fading() => Some(cover),
            Some(ManagerKind::Sequence) => {
                self.current_take(base, is_new).map(|(member, change)| {
                    (sequence, take, picker) = (Some(base), change, Some(base));
                    member
                })
            }
            Some(ManagerKind::Choice) => {
                picker = Some(base);
                self.best_member(base, is_new)
            }
            Some(ManagerKind::Mix) | None => Some(base),
        };
        let may_be_empty = |camera| match picker {
            Some(_) => table.camera(camera).pool.is_some(),
            None => table.camera(camera).is_camera_pool(),
        };
        let shown = shown.filter(|&camera| !may_be_empty(camera) || self.is_filled(camera));
        let is_delegated = selection.winner == base && (shown.is_none() || kind.is_some());
        let wanted = &mut selection.layers;
        match (shown, self.director.blender.incoming()) {
            (Some(camera), _) => wanted.set_base(End {
                camera,
                manager: picker,
            }),
            (None, Some(&layers)) if is_delegated => {
                (*wanted, take) = (layers, TakeChange::default())
            }
            (None, Some(layers)) => wanted.set_base(layers.end(layers.base())),
            (None, None) => wanted.set_base(End::of(table.plan.first_camera())),
        }
        let showing = table.with_mixed([wanted.base()].into_iter().collect());
        for index in showing - table.mixes {
            self.director
                .hold_if_lacking(index, selection, table, self.absent);
        }
        self.director.delegator = is_delegated.then_some(selection.winner);
        self.director.picker = picker;
        (sequence, take)
    }

    /// Whether a slot can start. If not, that is reported.
    fn is_filled(&mut self, slot: usize) -> bool {
        let can_start = self.can_start(slot);
        self.director.input.require(can_start, Issue::StageFailed)
    }

    fn can_start(&mut self, slot: usize) -> bool {
        let director = &mut *self.director;
        director.runner.live.contains(slot)
            || self.absent.target_of(slot, R::__TABLE).is_some()
            || Contexts::<R, W>::new(&mut director.input, self.surroundings)
                .preview(self.cameras, slot)
                .is_some()
    }

    /// Reads the weights of the mixes that show or are about to, and gives whether any has changed.
    fn weigh_mixes(&mut self, base: usize) -> bool {
        let (table, mut mixes, mut any) = (R::__TABLE, self.director.runner.live, false);
        mixes.insert(base);
        mixes = mixes | self.director.needed();
        // A frame in which a take ends comes here again, and its time must pass only once.
        let dt = core::mem::take(&mut self.mix_time);
        for index in mixes & table.mixes {
            let eases =
                self.director.runner.live.contains(index) && !self.director.blender.pending.cut;
            if let Some(ManagerMut::Mix(weights, half_life)) = R::__manager(self.cameras, index)
                && let Some(mixture) = self.director.blender.mixture(index, table)
            {
                let half_life = if eases { half_life } else { Seconds::ZERO };
                let members = table.camera(index).members();
                let moves = mixture.weigh(index, members, weights, (half_life, dt));
                self.director
                    .input
                    .accepts_for(moves.is_some(), index, &"weights");
                any |= moves == Some(true);
            }
        }
        any
    }

    /// Gives poses, with no time passing, to the cameras that the next change may start from.
    fn run_early(&mut self, change: &mut Change, timed: CameraSet<R::__Size>) {
        let (tick, director) = (self.director.input.shared.tick, &mut *self.director);
        director.input.stop_time();
        let (world, absent) = (&mut *self.surroundings, self.absent);
        cameras::run::<R, W>(self.cameras, director, world, absent, change, Some(timed));

        director.input.shared.tick = tick;
        director.blender.weigh(&director.chooser.zones);
    }
}
