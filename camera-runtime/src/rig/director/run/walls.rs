//! Hands the final shot to the rig's eye, which keeps it out of walls.

use super::contexts::Contexts;
use super::guard::correct;
use crate::base::math::{normalize, rotate};
use crate::contract::view::ViewShares;
use crate::rig::Generated;
use crate::rig::director::blend::Weights;
use crate::rig::director::eye::{Detour, Eye, Roles, Scene};
use crate::rig::director::output::Output;
use crate::rig::director::turn::Space;
use crate::rig::parts::ConstraintSlot;
use crate::rig::parts::visit::{
    AnyCamera, Cameras, Constraints, EachConstraint, OptionalAim, Visit,
};
use crate::stage::{Body, Clearance, Constraint, Context, Pose, RigConsts};
use crate::{Surroundings, ViewKind};
use glam::{Quat, Vec3};

/// Asks what a camera wants of the eye while it shows alone.
pub(crate) struct RolesOf;

impl Visit<'_> for RolesOf {
    type Output = Roles;

    #[inline(always)]
    fn camera(self, camera: &impl AnyCamera) -> Roles {
        fn turns_itself<B: Body>(_: &B) -> bool {
            !B::FACES_PIVOT && B::VIEW == ViewKind::ThirdPerson
        }
        let (stages, mut clearance) = (camera.stages(), None);
        stages.constraints.each(&mut clearance);
        let is_steered = stages.body.look_angles().is_some();
        Roles {
            clearance,
            placed: clearance.is_none_or(|it: Clearance| it.roams).into(),
            aims: (!is_steered).into(),
            crosshair: (is_steered && stages.aim.get().is_none() && turns_itself(&stages.body))
                .into(),
        }
    }
}

impl EachConstraint<'_> for Option<Clearance> {
    #[inline(always)]
    fn next<S: Constraint>(&mut self, constraint: &ConstraintSlot<S>) {
        if constraint.enabled && self.is_none() {
            *self = constraint.clearance();
        }
    }
}

/// What the cameras of a mix want of the eye, and where their target is.
pub(crate) fn mixed_roles<R: Generated>(
    cameras: &R::__Cameras,
    weights: &Weights<R::__Size>,
    target: impl Fn(usize) -> Vec3,
) -> (Roles, Vec3) {
    let (mut roles, mut heaviest, mut radius) = (Roles::default(), -1.0, 0.0_f32);
    let mut mixed_target = target(0);
    for index in weights.members() {
        let (own, weight) = (cameras.visit(index, RolesOf), weights.of(index));
        roles.placed += own.placed * weight;
        roles.aims += own.aims * weight;
        roles.crosshair += own.crosshair * weight;
        mixed_target += (target(R::__TABLE.camera(index).follow.into()) - target(0)) * weight;
        if let Some(clearance) = own.clearance {
            radius = radius.max(clearance.radius);
            if weight > heaviest {
                (roles.clearance, heaviest) = (own.clearance, weight);
            }
        }
    }
    roles.clearance.iter_mut().for_each(|it| it.radius = radius);
    (roles, mixed_target)
}

/// What a shot was made from, in world space.
pub(crate) struct Origins {
    pub roles: Roles,
    pub own: Vec3,
    pub pivot: Vec3,
    pub target: Vec3,
    pub last: Option<Vec3>,
    pub is_mix: bool,
}

impl<R: RigConsts, W: Surroundings + ?Sized> Contexts<'_, R, W> {
    /// Keeps a shot out of walls. Both poses are in the space that modifiers work in.
    #[inline(never)]
    pub fn keep_clear<C: Copy>(
        &mut self,
        eye: &mut Eye,
        output: &mut Output<C>,
        poses: [&mut Pose; 2],
        origins: Origins,
    ) -> Option<Detour> {
        self.enter(Space::View);
        let view = self.space();
        let before = poses
            .each_ref()
            .map(|pose| if R::TURNS { pose.moved(&view) } else { **pose });
        let [mut shot, mut steady] = before;
        let detour = self.keep_clear_in_world(eye, [&mut shot, &mut steady], origins);
        output.write_detours([
            shot.position - before[0].position,
            steady.position - before[1].position,
        ]);
        for ((pose, after), before) in poses.into_iter().zip([shot, steady]).zip(before) {
            *pose = if R::TURNS {
                after.moved_back(&view.inverse(), &before, pose)
            } else {
                after
            };
        }
        self.enter(Space::View);
        detour
    }

    #[inline(always)]
    fn keep_clear_in_world(
        &mut self,
        eye: &mut Eye,
        [shot, steady]: [&mut Pose; 2],
        origins: Origins,
    ) -> Option<Detour> {
        self.enter(Space::Carried);
        let (axes, up) = (R::AXES, rotate(self.space().rotation, R::AXES.up()));
        self.enter(Space::World);
        let cx = &mut self.make([0, 0], &ViewShares::Whole(ViewKind::Other), false);
        if !cx.has_surroundings() {
            *eye = Eye::ASLEEP;
            return None;
        }
        let Origins {
            roles,
            own,
            pivot,
            target,
            last,
            is_mix,
        } = origins;
        let scene = Scene {
            roles,
            own,
            pivot,
            target,
            last,
            is_mix,
            up,
            right: rotate(shot.rotation, axes.right()),
            axes,
            subject_height: cx.subject_height(),
            near_radius: cx.near_radius(shot.lens),
            aspect: cx.aspect(),
            // Look input swings a camera past walls in a pause too.
            dt: cx.dt().max(cx.real_dt()),
        };
        let detour = eye.guard(shot, &scene, &mut |sweep| cx.sweep(sweep))?;

        let step = detour.position - shot.position;
        let nearer = step.dot(shot.forward(axes));
        shot.focus_distance = shot.focus_distance.map(|focus| (focus - nearer).max(0.0));
        correct(shot, steady, step);
        if detour.turn != Quat::IDENTITY {
            for pose in [shot, steady] {
                pose.rotation = normalize(detour.turn * pose.rotation);
            }
        }
        Some(detour)
    }
}
