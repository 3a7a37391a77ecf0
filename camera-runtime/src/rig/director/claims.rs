//! Who wants the view, and in which order.

use super::scene::Scene;
use super::seat::Seat;
use super::set::Set;
use super::size::Size;
use crate::rig::plan::{CameraPlan, Plan};
use crate::stage::TargetState;
use crate::{Issue, Issues};
use core::cmp::Reverse;

#[derive(Clone)]
pub(crate) struct Claims<S: Size> {
    pub zones: Set<S>,
    pub active: Set<S>,
    /// The active zones that the subject is in, now and at the update before.
    pub inside: Set<S>,
    pub was_inside: Set<S>,
    /// The zones that fade by depth, as of when the subject was last inside.
    pub layered: Set<S>,
    /// The zones with an alpha above 0.
    pub faded_in: Set<S>,
    pub claiming: Set<S>,
    pub pushed: Set<S>,
    pub request: Option<u16>,
    /// Counts claims and pushes, to tell which is newer.
    clock: u32,
}

/// Whether a camera has all its targets. One that is not optional keeps its last good state.
#[inline]
pub(crate) fn has_targets(camera: &CameraPlan, plan: &Plan, targets: &[TargetState]) -> bool {
    [camera.follow, camera.look_at].into_iter().all(|target| {
        let target = usize::from(target);
        targets[target].is_present() || !plan.targets[target].optional
    })
}

impl<S: Size> Claims<S> {
    pub const NONE: Self = Self {
        zones: Set::EMPTY,
        active: Set::EMPTY,
        inside: Set::EMPTY,
        was_inside: Set::EMPTY,
        layered: Set::EMPTY,
        faded_in: Set::EMPTY,
        claiming: Set::EMPTY,
        pushed: Set::EMPTY,
        request: None,
        clock: 0,
    };

    pub fn push(&mut self, slot: usize, seats: &mut [Seat]) {
        self.clock = self.clock.wrapping_add(1);
        seats[slot].pushed_at = self.clock;
        self.pushed.insert(slot);
    }

    /// The camera on top of the push stack.
    #[inline]
    pub fn top(&self, seats: &[Seat]) -> Option<usize> {
        let pushed = self.pushed.into_iter();
        pushed.max_by_key(|&slot| seats[slot].pushed_at)
    }

    /// Works out who claims, from the switches as they stand now.
    #[inline]
    pub fn update(&mut self, plan: &Plan, seats: &mut [Seat], targets: &[TargetState]) {
        self.inside = self.inside & self.active;
        let mut claiming = (self.active - self.zones) | self.inside;
        if plan.targets.len() > 1 {
            for slot in claiming {
                claiming.set(slot, has_targets(seats[slot].plan(plan), plan, targets));
            }
        }
        let newcomers = claiming - self.claiming;
        self.clock = self.clock.wrapping_add((!newcomers.is_empty()).into());
        for slot in newcomers {
            seats[slot].claimed_at = self.clock;
        }
        self.claiming = claiming;
    }

    /// What claims are ordered by. The greater wins.
    fn standing(&self, slot: usize, plan: &Plan, seats: &[Seat]) -> impl Ord + use<S> {
        let (seat, requested) = (&seats[slot], self.request == Some(slot as u16));
        let camera = seat.plan(plan);
        (
            camera.priority,
            // In a pool, rank comes before a request.
            requested && camera.pool.is_none(),
            seat.rank,
            requested,
            seat.claimed_at,
            Reverse(slot),
        )
    }

    pub fn best(&self, among: Set<S>, plan: &Plan, seats: &[Seat]) -> Option<usize> {
        let slots = among.into_iter();
        slots.max_by_key(|&slot| self.standing(slot, plan, seats))
    }

    /// The winner and the scene that should show, with the issues of that choice.
    #[inline]
    pub fn choose(&self, plan: &Plan, seats: &[Seat]) -> (usize, Scene<S>, Issues) {
        let mut issues = Issues::NONE;
        let pushed = self.top(seats);
        let winner = pushed.or_else(|| self.best(self.claiming, plan, seats));
        let winner = winner.unwrap_or_else(|| {
            issues.insert(Issue::NoActiveCamera);
            plan.default_index()
        });
        let camera = seats[winner].plan(plan);
        let is_lower = |slot: u16| seats[usize::from(slot)].plan(plan).priority < camera.priority;
        if camera.blocks_lower && self.request.is_some_and(is_lower) {
            issues.insert(Issue::PriorityConflict);
        }
        let alone = pushed.is_some() || ((self.claiming & self.layered) | self.faded_in).is_empty();
        let scene = match alone {
            true => Scene::of(winner),
            false => self.layered_scene(plan, seats),
        };
        (winner, scene, issues)
    }

    fn layered_scene(&self, plan: &Plan, seats: &[Seat]) -> Scene<S> {
        let base = self.best(self.claiming - self.layered, plan, seats);
        let mut scene = Scene::of(base.unwrap_or(plan.default_index()));
        let mut layers = self.claiming & self.layered;
        for slot in self.faded_in - self.claiming {
            layers.set(slot, seats[slot].alpha.is_faint());
        }
        let floor = base.map(|base| self.standing(base, plan, seats));
        while let Some(slot) = self.best(layers, plan, seats)
            && Some(self.standing(slot, plan, seats)) > floor
            && scene.add_layer(slot)
        {
            layers.set(slot, false);
        }
        scene
    }

    /// Sets every alpha to its raw value, as a cut does.
    pub fn snap_alphas(&mut self, seats: &mut [Seat]) {
        let fading = self.claiming & self.layered;
        for slot in fading | self.faded_in {
            let alpha = &mut seats[slot].alpha;
            alpha.jump_to(if fading.contains(slot) {
                alpha.raw
            } else {
                0.0
            });
            self.faded_in.set(slot, alpha.value > 0.0);
        }
    }

    /// Whether every alpha is where the subject's depth asks for it.
    #[inline]
    pub fn alphas_rest(&self, seats: &[Seat]) -> bool {
        let fading = self.claiming & self.layered;
        let arrived = |slot: usize| (seats[slot].alpha.value - seats[slot].alpha.raw).abs() < 1e-6;
        (self.faded_in - fading).is_empty() && fading.into_iter().all(arrived)
    }

    /// Lets the alphas follow. A zone that was left holds its alpha for as long as a blend
    /// `lists` it.
    #[inline]
    pub fn follow_alphas(&mut self, seats: &mut [Seat], dt: f32, lists: impl Fn(usize) -> bool) {
        let fading = self.claiming & self.layered;
        for slot in fading | self.faded_in {
            let alpha = &mut seats[slot].alpha;
            if fading.contains(slot) {
                alpha.follow(alpha.raw, dt);
            } else if !lists(slot) {
                alpha.jump_to(0.0);
            } else if alpha.is_faint() {
                alpha.follow(0.0, dt);
            }
            self.faded_in.set(slot, alpha.value > 0.0);
        }
    }
}
