//! The start and end of every frame, and the whole of the usual one.

use super::modify::{One, Pipeline};
use super::run::{Role, Runner, Start};
use super::size::{Array, Size};
use super::{Director, Parts};
use crate::contract::view::ViewShares;
use crate::parts::visit::{AnyCamera, Cameras, VisitMut};
use crate::rig::Generated;
use crate::stage::Pose;
use crate::{Angle, Axes, Issue, Issues, Surroundings, Tick};
use glam::Quat;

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
        .filter(|_| tick.is_usual() && director.expects::<R>(targets))
    else {
        // By value, so that only this path has to put the targets in memory.
        return update_fully(rig, surroundings, tick, *targets);
    };
    director.shared.tick = tick;
    for (index, state) in director.targets.all_mut().iter_mut().enumerate() {
        if let Some(sample) = R::__target(targets, index) {
            state.advance(sample, tick.game);
        }
    }
    if director.sense::<R>(cameras) {
        return Parts::of(rig).direct(surroundings);
    }
    let slot = if R::__CAMERAS.len() == 1 {
        0
    } else {
        solo.slot.into()
    };
    let frame = SoloFrame::<R, W> {
        slot,
        role: solo.role,
        director,
        modifiers,
        surroundings,
    };
    cameras.visit_mut(slot, frame);
}

#[inline(never)]
fn update_fully<R: Generated, W: Surroundings + ?Sized>(
    rig: &mut R,
    surroundings: &mut W,
    tick: Tick,
    targets: R::__Targets,
) {
    let (cameras, _, director) = rig.__parts_mut();
    let (shared, (tick, valid)) = (&mut director.shared, tick.checked());
    shared.tick = tick;
    if !valid {
        shared.issues.insert(Issue::InvalidTime);
    }
    for (index, state) in director.targets.all_mut().iter_mut().enumerate() {
        if !state.observe(R::__target(&targets, index), tick.game, director.orders.cut) {
            shared.issues.insert(Issue::InvalidTarget);
        }
    }
    director.claims.was_inside = director.claims.inside;
    if director.targets.all()[0].was_seen() {
        director.sense::<R>(cameras);
    }
    Parts::of(rig).direct(surroundings);
}

impl<S: Size, C> Director<S, C> {
    /// Whether each target goes on as it was: good after good, or absent after absent.
    #[inline(always)]
    fn expects<R: Generated>(&self, targets: &R::__Targets) -> bool {
        let (mut index, mut usual) = (0, true);
        while index < S::Targets::LEN {
            usual &= self.targets.all()[index].expects(R::__target(targets, index));
            index += 1;
        }
        usual
    }

    /// Ends the frame with these poses, from after and before the effects.
    #[inline(always)]
    pub(super) fn publish(&mut self, pose: &Pose, steady: &Pose, axes: Axes) {
        let shot = &mut self.shot;
        (shot.position, shot.rotation) = (pose.position.into(), pose.rotation.into());
        shot.steady.position = steady.position.into();
        shot.steady.rotation = steady.rotation.into();
        (shot.lens, shot.focus_distance) = (pose.lens, pose.focus());
        shot.issues = self.standing_issues.union(self.shared.issues);
        (self.shared.issues, self.shared.looked) = (Issues::NONE, false);
        if self.shared.stereo {
            keep_only_yaw([&mut shot.rotation, &mut shot.steady.rotation], axes);
        }
    }
}

/// In a headset the player's own head pitches and rolls.
#[cold]
fn keep_only_yaw(rotations: [&mut [f32; 4]; 2], axes: Axes) {
    for rotation in rotations {
        let yaw = axes.heading(Quat::from_array(*rotation));
        *rotation = axes.rotation(yaw, Angle::ZERO, Angle::ZERO).into();
    }
}

/// A frame in which one camera shows, and nothing is chosen or mixed.
struct SoloFrame<'a, R: Generated, W: ?Sized> {
    slot: usize,
    role: Role,
    director: &'a mut Director<R::__Size, R::__Camera>,
    modifiers: &'a mut R::__Modifiers,
    surroundings: &'a mut W,
}

impl<R: Generated, W: Surroundings + ?Sized> VisitMut<'_> for SoloFrame<'_, R, W> {
    type Output = ();

    #[inline]
    fn camera(self, camera: &mut impl AnyCamera) {
        let (director, role) = (self.director, self.role);
        let runner = &mut Runner::<R, W>::new(
            &mut director.shared,
            director.targets.all(),
            self.surroundings,
        );
        let seat = &mut director.seats.all_mut()[self.slot];
        let mut pose = runner.run(camera, role, &seat.pose, Start::Running);
        seat.pose = pose;
        let mut pipeline = Pipeline {
            cameras: One {
                list: &mut camera.stages_mut().modifiers,
                role,
                share: 1.0,
                snap: false,
            },
            rig: self.modifiers,
            shares: ViewShares::Whole(role.view),
            cut: false,
        };
        let steady = pipeline.modify(&mut pose, runner);
        director.publish(&pose, &steady, R::__PLAN.axes);
    }
}
