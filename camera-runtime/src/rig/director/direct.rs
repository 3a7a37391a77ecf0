//! A frame in which anything may change: choose, run, mix, modify.

use super::claims::has_targets;
use super::edit::Edit;
use super::modify::{Pipeline, Several};
use super::run::{Role, Runner, Start};
use super::seat::Seat;
use super::set::Set;
use super::size::{Array, Size};
use super::transition::Transition;
use super::{Director, Parts, Solo};
use crate::contract::view::ViewShares;
use crate::parts::visit::{AnyCamera, Cameras, VisitMut};
use crate::rig::Generated;
use crate::rig::plan::Plan;
use crate::stage::{Handover, Pose, RigConsts};
use crate::{Issue, Surroundings, ViewKind};
use core::iter::once;

impl<R: Generated> Parts<'_, R> {
    #[inline(never)]
    pub(super) fn direct<W: Surroundings + ?Sized>(mut self, surroundings: &mut W) {
        let (plan, dt) = (R::__PLAN, self.director.shared.tick.game);
        let (winner, transition, alphas_rest) = self.director.choose(plan, dt);
        self.run_cameras(&transition, surroundings);

        let director = &mut *self.director;
        let seats = director.seats.all_mut();
        let mut pose = director.stack.pose(seats, plan.axes, dt);
        let showed = director.cast.showing;
        let showing = director.stack.share(seats);
        director.cast.showing = showing;
        for slot in showed - showing {
            self.cameras.visit_mut(slot, Edit::ResetModifiers);
        }
        let mut pipeline = Pipeline {
            shares: view_shares(showing, seats, plan),
            cameras: Several {
                cameras: self.cameras,
                plan,
                seats,
                showing,
                going_on: if transition.cut { Set::EMPTY } else { showed },
            },
            rig: self.modifiers,
            cut: transition.cut,
        };
        let runner =
            &mut Runner::<R, W>::new(&mut director.shared, director.targets.all(), surroundings);
        let steady = pipeline.modify(&mut pose, runner);
        director.publish(&pose, &steady, plan.axes);
        director.announce(winner, R::__CAMERAS[winner], &transition, plan);
        director.solo = director.solo_after(winner, plan).filter(|_| alphas_rest);
    }

    #[inline]
    fn run_cameras<W: Surroundings + ?Sized>(&mut self, frame: &Transition, surroundings: &mut W) {
        let inherited = frame.inherited;
        let handover = inherited.map(|(from, pose)| Handover::new(pose, self.body_angles(from)));
        let director = &mut *self.director;
        let (cast, seats, plan) = (&mut director.cast, director.seats.all_mut(), R::__PLAN);
        let runner =
            &mut Runner::<R, W>::new(&mut director.shared, director.targets.all(), surroundings);
        let mut live = Set::EMPTY;
        for scene in director.stack.scenes() {
            scene.picture(seats).for_each(|(slot, _)| live.insert(slot));
        }
        cast.held = cast.held & live;
        let mut running = live - cast.held;
        // An inactive slot of a pool may not even have its parameters yet.
        for slot in (cast.always - director.claims.zones) | (cast.always & director.claims.active) {
            let ready = has_targets(seats[slot].plan(plan), plan, runner.targets);
            running.set(
                slot,
                running.contains(slot) || (ready && !live.contains(slot)),
            );
        }
        for slot in running {
            let enters = live.contains(slot) && !cast.live.contains(slot);
            let start = match &handover {
                Some(handover) if enters => Start::Adopting(handover),
                _ if !cast.running.contains(slot) => Start::Entering,
                _ if frame.cut || (enters && frame.restarts) => Start::Snapping,
                _ => Start::Running,
            };
            // The game's own cut also ends the easing away from an adopted place.
            let settles = director.orders.cut && matches!(start, Start::Adopting(_));
            for start in once(start).chain(settles.then_some(Start::Snapping)) {
                let (role, pose) = (Role::of(seats[slot].plan(plan)), &mut seats[slot].pose);
                let run = RunCamera {
                    runner,
                    role,
                    pose,
                    start,
                };
                self.cameras.visit_mut(slot, run);
            }
        }
        (cast.live, cast.running) = (live, running);
    }
}

impl<S: Size, C> Director<S, C> {
    /// Gives the winner and what the change to it means, and whether all alphas are at rest.
    #[inline]
    fn choose(&mut self, plan: &Plan, dt: f32) -> (usize, Transition, bool) {
        let (seats, targets) = (self.seats.all_mut(), self.targets.all());
        self.claims.update(plan, seats, targets);
        let (winner, wanted, issues) = self.claims.choose(plan, seats);
        self.standing_issues = issues;
        if !has_targets(seats[winner].plan(plan), plan, targets) {
            self.hold(winner, plan);
        }
        let transition = self.head_for(wanted, plan);
        self.stack.advance(dt);
        let lists = |slot| self.stack.scenes().any(|scene| scene.fades_in(slot));
        let at_rest = self.claims.alphas_rest(self.seats.all());
        self.claims.follow_alphas(self.seats.all_mut(), dt, lists);
        (winner, transition, at_rest)
    }

    /// Keeps a pushed camera still. If it was not showing, it takes over the present picture.
    #[cold]
    fn hold(&mut self, slot: usize, plan: &Plan) {
        let seats = self.seats.all_mut();
        self.standing_issues.insert(Issue::MissingTarget);
        if !self.cast.live.contains(slot) {
            seats[slot].pose = match self.winner {
                Some(_) => self.stack.pose(seats, plan.axes, 0.0),
                None => Pose::at(self.targets.all()[0].position()),
            };
        }
        self.cast.held.insert(slot);
    }

    /// Fills in what the shot and the events say about the choice.
    #[inline]
    fn announce(&mut self, winner: usize, camera: C, transition: &Transition, plan: &Plan) {
        let (seat, shot) = (&self.seats.all()[winner], &mut self.shot);
        (shot.blend_alpha, shot.blend_remaining) = self.stack.progress();
        if self.stack.current().fades_in(winner) {
            shot.blend_alpha *= seat.alpha.value;
        }
        (shot.camera, shot.view) = (camera, seat.plan(plan).view);
        shot.accepts_input = seat.plan(plan).accepts_input && self.input_enabled;
        (shot.cinematic, shot.cut) = (seat.plan(plan).cinematic, transition.cut);
        self.last_winner = self.winner.replace(winner as u16);
        self.blend_finished = transition.blending && !self.stack.is_blending();
        // Until each target that must be there has been good once, there is nothing to blend from.
        let mut targets = plan.targets.iter().zip(self.targets.all());
        self.orders.cut = targets.any(|(plan, target)| !plan.optional && !target.was_seen());
    }

    /// The short path, if the next frame would be this one again with only the winner moving.
    #[inline]
    fn solo_after(&self, winner: usize, plan: &Plan) -> Option<Solo> {
        let mut alone = Set::EMPTY;
        alone.insert(winner);
        let quiet = !(self.stack.is_blending() || self.shot.cut || self.blend_finished)
            && self.winner == self.last_winner
            && self.claims.inside == self.claims.was_inside;
        (quiet && self.cast.running == alone && self.cast.showing == alone).then(|| Solo {
            slot: winner as u16,
            role: Role::of(self.seats.all()[winner].plan(plan)),
        })
    }
}

pub(super) fn view_shares<S: Size>(showing: Set<S>, seats: &[Seat], plan: &Plan) -> ViewShares {
    let mut shares = [0.0; ViewKind::ALL.len()];
    for slot in showing {
        shares[seats[slot].plan(plan).view as usize] += seats[slot].share;
    }
    ViewShares::Mixed(shares)
}

struct RunCamera<'a, 'r, R, W: ?Sized> {
    runner: &'a mut Runner<'r, R, W>,
    role: Role,
    pose: &'a mut Pose,
    start: Start<'a>,
}

impl<R: RigConsts, W: Surroundings + ?Sized> VisitMut<'_> for RunCamera<'_, '_, R, W> {
    type Output = ();

    fn camera(self, camera: &mut impl AnyCamera) {
        *self.pose = self.runner.run(camera, self.role, self.pose, self.start);
    }
}
