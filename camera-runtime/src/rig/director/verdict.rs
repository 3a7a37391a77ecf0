//! Who would win the view with the switches as they stand, and why. No frame uses it.

use super::Director;
use super::claims::{Claims, has_targets};
use super::size::{Array, Size};
use crate::rig::plan::Plan;

/// Why a camera wins. A slot in it is that of the best of the others.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    Pushed,
    Default,
    Unopposed,
    Priority(usize),
    Rank(usize),
    Request(usize),
    Newer(usize),
    DeclaredFirst(usize),
}

/// Why a camera claims the view, or does not.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Claim {
    Pushed,
    Claims,
    Off,
    Outside,
    Lacks(&'static str),
}

/// The choice of camera, made again on a copy of the director's state.
pub(crate) struct Verdict<'a, S: Size, C> {
    director: &'a Director<S, C>,
    plan: &'static Plan,
    claims: Claims<S>,
    seats: S::Seats,
}

impl<'a, S: Size, C> Verdict<'a, S, C> {
    pub fn of(director: &'a Director<S, C>, plan: &'static Plan) -> Self {
        let (mut claims, mut seats) = (director.claims.clone(), director.seats);
        claims.update(plan, seats.all_mut(), director.targets.all());
        Self {
            director,
            plan,
            claims,
            seats,
        }
    }

    pub fn winner(&self) -> (usize, Reason) {
        let (claims, seats, plan) = (&self.claims, self.seats.all(), self.plan);
        let winner = claims.choose(plan, seats).0;
        let mut others = claims.claiming;
        others.set(winner, false);
        let priority = |slot: usize| seats[slot].plan(plan).priority;
        let reason = match claims.best(others, plan, seats) {
            _ if claims.pushed.contains(winner) => Reason::Pushed,
            _ if claims.claiming.is_empty() => Reason::Default,
            None => Reason::Unopposed,
            Some(rival) if priority(rival) < priority(winner) => Reason::Priority(rival),
            Some(rival) if self.is_requested(winner) => Reason::Request(rival),
            Some(rival) if seats[rival].rank < seats[winner].rank => Reason::Rank(rival),
            Some(rival) if seats[rival].claimed_at < seats[winner].claimed_at => {
                Reason::Newer(rival)
            }
            Some(rival) => Reason::DeclaredFirst(rival),
        };
        (winner, reason)
    }

    pub fn is_requested(&self, slot: usize) -> bool {
        self.claims.request.map(usize::from) == Some(slot)
    }

    pub fn claim(&self, slot: usize) -> Claim {
        let (claims, plan, targets) = (&self.claims, self.plan, self.director.targets.all());
        let camera = self.seats.all()[slot].plan(plan);
        if claims.pushed.contains(slot) {
            Claim::Pushed
        } else if claims.claiming.contains(slot) {
            Claim::Claims
        } else if !claims.active.contains(slot) {
            Claim::Off
        } else if has_targets(camera, plan, targets) {
            Claim::Outside
        } else {
            let follow = usize::from(camera.follow);
            let lacks_follow = plan.targets[follow].optional && !targets[follow].is_present();
            let absent = if lacks_follow {
                follow
            } else {
                camera.look_at.into()
            };
            Claim::Lacks(plan.targets[absent].name)
        }
    }
}
