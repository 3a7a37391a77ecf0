//! The start and end of every frame, and the whole of the usual one.

use super::modify::{One, Pipeline};
use super::run::{Runner, Start};
use super::sense::{Found, Sense};
use super::size::{Array, Size};
use super::{Director, Parts, Solo};
use crate::parts::visit::{AnyCamera, Cameras, VisitMut};
use crate::stage::Pose;
use crate::view::ViewShares;
use crate::{Angle, Axes, Issue, Issues, Rig, Surroundings, Target, Tick};
use core::marker::PhantomData;
use glam::Quat;

#[inline(always)]
pub(crate) fn update<R: Rig, W: Surroundings + ?Sized>(
    rig: &mut R,
    surroundings: &mut W,
    tick: Tick,
    targets: &R::Targets,
) {
    let (cameras, modifiers, director) = rig.__parts_mut();
    director.shared.tick = match tick.is_usual() {
        true => tick,
        false => director.unusual_tick(tick),
    };
    for index in 0..R::__PLAN.targets.len() {
        director.observe(index, R::__target(targets, index));
    }
    director.sense::<R>(cameras);
    if let Some(solo) = director.solo {
        let frame = SoloFrame::<R, W> {
            solo,
            director,
            modifiers,
            surroundings,
        };
        cameras.visit_mut(solo.slot.into(), frame);
    } else {
        Parts::of(rig).direct(surroundings);
    }
}

impl<S: Size, C> Director<S, C> {
    #[cold]
    fn unusual_tick(&mut self, tick: Tick) -> Tick {
        let (tick, valid) = tick.checked();
        if !valid {
            self.shared.issues.insert(Issue::InvalidTime);
        }
        tick
    }

    #[inline(always)]
    fn observe(&mut self, index: usize, sample: Option<&Target>) {
        let state = &mut self.targets.all_mut()[index];
        let usual = match sample {
            Some(sample) => state.advance(sample, self.shared.tick.game),
            None => !state.is_present(),
        };
        if !usual {
            // By value, so that only this path has to put the target in memory.
            self.observe_unusual(index, sample.copied());
        }
    }

    #[cold]
    fn observe_unusual(&mut self, index: usize, sample: Option<Target>) {
        let state = &mut self.targets.all_mut()[index];
        let was_present = state.is_present();
        if !state.observe(sample.as_ref(), self.shared.tick.game, self.orders.cut) {
            self.shared.issues.insert(Issue::InvalidTarget);
        }
        if state.is_present() != was_present {
            self.solo = None;
        }
    }

    #[inline(always)]
    fn sense<R: Rig>(&mut self, cameras: &R::__Cameras) {
        // A rig has layers if it has zones.
        if S::Layers::LEN == 0 {
            return;
        }
        let subject = &self.targets.all()[0];
        if self.solo.is_none() {
            self.claims.was_inside = self.claims.inside;
            if !subject.was_seen() {
                return;
            }
        }
        let mut sense = Sense::<R, S> {
            subject: subject.position(),
            active: self.claims.active,
            found: Found {
                claims: &mut self.claims,
                seats: self.seats.all_mut(),
                issues: &mut self.shared.issues,
                changed: false,
            },
            rig: PhantomData,
        };
        cameras.visit_zones(&mut sense);
        if sense.found.changed {
            self.solo = None;
        }
    }

    /// Ends the frame with these poses, from after and before the effects.
    #[inline(always)]
    pub(super) fn publish(&mut self, pose: &Pose, steady: &Pose, axes: Axes) {
        let rotations = match self.shared.stereo {
            true => yaw_only([pose.rotation, steady.rotation], axes),
            false => [pose.rotation, steady.rotation],
        };
        let shot = &mut self.shot;
        (shot.position, shot.rotation) = (pose.position.into(), rotations[0].into());
        (shot.steady.position, shot.steady.rotation) =
            (steady.position.into(), rotations[1].into());
        (shot.lens, shot.focus_distance) = (pose.lens, pose.focus());
        shot.issues = self.standing_issues.union(self.shared.issues);
        (self.shared.issues, self.shared.looked) = (Issues::NONE, false);
    }
}

/// In a headset the player's own head pitches and rolls.
#[cold]
fn yaw_only(rotations: [Quat; 2], axes: Axes) -> [Quat; 2] {
    rotations.map(|rotation| axes.rotation(axes.heading(rotation), Angle::ZERO, Angle::ZERO))
}

/// A frame in which one camera shows, and nothing is chosen or mixed.
struct SoloFrame<'a, R: Rig, W: ?Sized> {
    solo: Solo,
    director: &'a mut Director<R::__Size, R::Camera>,
    modifiers: &'a mut R::__Modifiers,
    surroundings: &'a mut W,
}

impl<R: Rig, W: Surroundings + ?Sized> VisitMut<'_> for SoloFrame<'_, R, W> {
    type Output = ();

    #[inline]
    fn camera(self, camera: &mut impl AnyCamera) {
        let (director, role) = (self.director, self.solo.role);
        let runner = &mut Runner::<R, W> {
            shared: &mut director.shared,
            surroundings: self.surroundings,
            targets: director.targets.all(),
            rig: PhantomData,
        };
        let seat = &mut director.seats.all_mut()[usize::from(self.solo.slot)];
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
