//! Starts the blend, or makes the cut, that takes the picture to the scene that should show.

use super::Director;
use super::claims::has_targets;
use super::scene::Scene;
use super::size::{Array, Size};
use super::stack::Stack;
use crate::rig::plan::Plan;
use crate::stage::Pose;
use crate::{Blend, BlendSource};

/// What the start of a frame decided.
#[derive(Default)]
pub(super) struct Transition {
    pub cut: bool,
    /// Whether a timed blend runs in this frame, or was cut short in it.
    pub blending: bool,
    /// Whether the cameras that the picture is heading for snap afresh, also if they were running.
    pub restarts: bool,
    /// The outgoing camera and the picture's pose, if the incoming cameras inherit.
    pub inherited: Option<(usize, Pose)>,
}

impl<S: Size, C> Director<S, C> {
    #[inline]
    pub(super) fn head_for(&mut self, wanted: Scene<S>, plan: &Plan) -> Transition {
        let mut transition = Transition {
            cut: self.orders.cut,
            blending: self.stack.is_blending(),
            restarts: self.orders.reblend.is_some() || self.resumes(&wanted, plan),
            inherited: None,
        };
        let change = self.stack.current().difference(&wanted, self.seats.all());
        if self.winner.is_some() && (change.is_some() || transition.restarts) {
            self.start(wanted, change, plan, &mut transition);
        } else {
            self.stack.keep(wanted);
        }
        self.orders.reblend = None;
        // A mix with a camera that a warp left far behind would sweep across the level.
        if core::mem::take(&mut self.orders.stranded) {
            transition.cut |=
                self.stack.is_blending() || !self.claims.alphas_rest(self.seats.all());
            transition.inherited = None;
        }
        if transition.cut {
            let seats = self.seats.all_mut();
            self.claims.snap_alphas(seats);
            self.stack = Stack::of(self.claims.choose(plan, seats).1);
        }
        transition.blending |= self.stack.is_blending();
        transition
    }

    /// Whether a camera that holds its pose has its targets back, and is still wanted.
    #[inline]
    fn resumes(&self, wanted: &Scene<S>, plan: &Plan) -> bool {
        let seats = self.seats.all();
        !self.cast.held.is_empty()
            && wanted.picture(seats).any(|(slot, _)| {
                self.cast.held.contains(slot)
                    && has_targets(seats[slot].plan(plan), plan, self.targets.all())
            })
    }

    /// If the transition restarts, the wanted cameras snap afresh, so what they showed must freeze.
    fn start(
        &mut self,
        wanted: Scene<S>,
        change: Option<(usize, usize)>,
        plan: &Plan,
        transition: &mut Transition,
    ) {
        let (seats, restarts) = (self.seats.all_mut(), transition.restarts);
        let top = wanted.picture(seats).next().map_or(0, |(slot, _)| slot);
        let (from, to) = change.unwrap_or((top, top));
        let ordered = self
            .orders
            .reblend
            .or_else(|| self.orders.next_blend.take());
        let blend: Blend = ordered
            .unwrap_or_else(|| plan.blend(seats[from].declared.into(), seats[to].declared.into()));
        if blend.inherit {
            transition.inherited = Some((from, self.stack.pose(seats, plan.axes, 0.0)));
        }
        transition.cut |= blend.time.as_secs() <= 0.0;
        #[cfg(feature = "log")]
        if !transition.cut {
            crate::rig::logging::blend(plan, [from, to], &blend);
        }
        if !transition.cut && (restarts || !self.stack.turn_back(wanted, &blend, seats)) {
            if restarts || blend.source == BlendSource::Frozen {
                self.stack.freeze(seats, plan.axes);
            }
            self.stack.push(wanted, &blend, seats, plan.axes);
        }
        for (slot, _) in wanted.picture(seats).filter(|_| restarts) {
            if has_targets(seats[slot].plan(plan), plan, self.targets.all()) {
                self.cast.live.set(slot, false);
                self.cast.held.set(slot, false);
            }
        }
    }
}
