//! Gives constraints the last word on the shot's position.

use super::camera::{accept, fail};
use super::contexts::Contexts;
use super::lists::{One, Several, Shown};
use super::pipeline::{Pipeline, ViewSpace};
use crate::Surroundings;
use crate::base::math::rotate;
use crate::rig::Generated;
use crate::rig::director::blend::Blender;
use crate::rig::director::storage::Size;
use crate::rig::director::turn::Space;
use crate::rig::parts::ConstraintSlot;
use crate::rig::parts::visit::{AnyCamera, Cameras, Constraints, EachConstraintMut, VisitMut};
use crate::stage::{Constraint, OtherPoses, Pose, RigConsts, ShotSources, StageContext};
use glam::Vec3;

/// What a mixed shot came from.
pub(crate) struct MixSources<'a, S: Size> {
    pub blender: &'a Blender<S>,
    pub poses: &'a [Pose],
    /// The last shot, unless this one is a cut.
    pub last: Option<&'a Pose>,
}

impl<C: AnyCamera, M> Pipeline<'_, One<'_, C>, M> {
    /// Guards the shot of a camera that shows alone, and whose own pose is `own`.
    #[inline(always)]
    pub fn guard<R: RigConsts, W: Surroundings + ?Sized>(
        &mut self,
        [shot, steady]: [&mut Pose; 2],
        own: &Pose,
        last: impl FnOnce() -> Pose,
        contexts: &mut Contexts<'_, R, W>,
    ) {
        if const { C::Constraints::LEN > 0 } {
            let last = last();
            let sources = ShotSources {
                effects: shot.position - steady.position,
                ..ShotSources::new(own, Some(&last))
            };
            let visitor = Correct {
                shown: self.cameras.shown,
                shot,
                sources,
                contexts,
            };
            let step = visitor.camera(self.cameras.camera);
            correct(shot, steady, step);
        }
    }
}

impl<C: Cameras, S: Size, M> Pipeline<'_, Several<'_, C, S>, M> {
    /// Guards a mix, by the sum of the cameras' corrections times their weights. Each corrects the
    /// same shot in full; in turn, two halves would make three quarters.
    #[inline]
    pub fn guard<R: Generated<__Size = S>, W: Surroundings + ?Sized>(
        &mut self,
        [shot, steady]: [&mut Pose; 2],
        view: &ViewSpace<'_>,
        mix: &MixSources<'_, S>,
        contexts: &mut Contexts<'_, R, W>,
    ) {
        if !R::__TABLE.has_constraints {
            return;
        }
        let (lists, in_world) = (&mut self.cameras, view.in_world::<R>(shot));
        let mut sum = Vec3::ZERO;
        for index in lists.showing {
            if R::__TABLE.camera(index).constraints.is_empty() {
                continue;
            }
            contexts.enter_camera(index);
            let others: OtherPoses<'_> =
                &|each| mix.blender.each_source_but(index, mix.poses, each);
            let visitor = Correct {
                shown: lists.shown(index, R::__TABLE),
                shot: &in_world,
                sources: ShotSources {
                    own: &mix.poses[index],
                    last: mix.last,
                    effects: rotate(view.to_world.rotation, shot.position - steady.position),
                    others: mix.blender.is_mix().then_some(others),
                },
                contexts,
            };
            sum += lists.cameras.visit_mut(index, visitor) * lists.weights.of(index);
        }
        if R::TURNS {
            contexts.enter(Space::View);
            sum = rotate(view.to_world.rotation.conjugate(), sum);
        }
        correct(shot, steady, sum);
    }
}

/// Asks for the step by which a camera's constraints would move the shot, if it showed alone.
struct Correct<'a, 'c, R: RigConsts, W: ?Sized> {
    shown: Shown,
    shot: &'a Pose,
    sources: ShotSources<'a>,
    contexts: &'a mut Contexts<'c, R, W>,
}

impl<R: RigConsts, W: Surroundings + ?Sized> VisitMut<'_> for Correct<'_, '_, R, W> {
    type Output = Vec3;

    #[inline]
    fn camera<C: AnyCamera>(self, camera: &mut C) -> Vec3 {
        let Shown { binding, snap, .. } = self.shown;

        let (pose, sources) = (*self.shot, &self.sources);
        let cx = &mut self.contexts.make(binding, snap);
        let mut guard = Guard { pose, sources, cx };
        camera.stages_mut().constraints.each_mut(&mut guard);
        guard.pose.position - pose.position
    }
}

struct Guard<'a, 'f, R: RigConsts, W: ?Sized> {
    pose: Pose,
    sources: &'a ShotSources<'a>,
    cx: &'a mut StageContext<'f, R, W>,
}

impl<R: RigConsts, W: Surroundings + ?Sized> EachConstraintMut<'_> for Guard<'_, '_, R, W> {
    #[inline]
    fn next<S: Constraint>(&mut self, constraint: &mut ConstraintSlot<S>) {
        if !constraint.enabled {
            return;
        }
        self.cx.notes.stage.name = &S::NAME;
        let mut guarded = self.pose;
        guarded.position = match R::TURNS {
            true => self.guard_in_its_space(&mut **constraint),
            false => constraint.guard_shot(&self.pose, self.sources, self.cx),
        };
        if accept(&mut guarded, &self.pose, R::AXES) {
            self.pose.position = guarded.position;
        } else {
            fail(&mut **constraint, self.cx.notes.stage, self.cx.shared);
        }
    }
}

impl<R: RigConsts, W: Surroundings + ?Sized> Guard<'_, '_, R, W> {
    /// The shot and its sources are in world space, and the context is in the camera's.
    fn guard_in_its_space<S: Constraint>(&mut self, constraint: &mut S) -> Vec3 {
        let (shot, sources, space) = (self.pose, self.sources, self.cx.space());
        if S::IN_WORLD {
            return self.cx.in_world(&mut Pose::at(Vec3::ZERO), |_, cx| {
                constraint.guard_shot(&shot, sources, cx)
            });
        }
        let seen = shot.moved(&space.inverse());
        let guarded = sources.moved(&space.inverse(), |sources| {
            constraint.guard_shot(&seen, sources, self.cx)
        });
        if guarded == seen.position {
            shot.position
        } else {
            space.point(guarded)
        }
    }
}

/// Moves the shot by a correction, and the steady pose by as much of it as effects cannot have caused.
#[inline]
pub(super) fn correct(shot: &mut Pose, steady: &mut Pose, correction: Vec3) {
    if correction != Vec3::ZERO {
        let by_effects = shot.position.distance(steady.position) / correction.length();
        steady.position += correction * (1.0 - by_effects).max(0.0);
        shot.position += correction;
    }
}
