//! Hands the final shot to the rig's eye, which keeps it out of walls.

use super::contexts::Contexts;
use super::guard::correct;
use crate::base::Fresh;
use crate::base::math::{lerp, normalize, rotate};
use crate::rig::Generated;
use crate::rig::director::blend::Weights;
use crate::rig::director::eye::{Crowd, Detour, Eye, Origins, Outlook, Party, Roles, Scene};
use crate::rig::director::output::Output;
use crate::rig::director::turn::Space;
use crate::rig::parts::ConstraintSlot;
use crate::rig::parts::visit::{
    AnyCamera, Cameras, Constraints, EachConstraint, OptionalAim, Visit,
};
use crate::stage::{Body, Constraint, Context, Pose, RigConsts};
use crate::{Angle, Lens, Surroundings, ViewKind};
use glam::{Quat, Vec3};

/// Asks what a camera wants of the eye while it shows alone.
pub(crate) struct RolesOf;

impl Visit<'_> for RolesOf {
    type Output = Roles;

    #[inline(always)]
    fn camera<C: AnyCamera>(self, camera: &C) -> Roles {
        let turns_itself = !C::Body::FACES_PIVOT && C::Body::VIEW == ViewKind::ThirdPerson;
        let (stages, mut roles) = (camera.stages(), Roles::default());
        stages.constraints.each(&mut roles);
        let is_steered = stages.body.look_angles().is_some();
        Roles {
            placed: roles.clearance.is_none_or(|it| it.roams).into(),
            aims: (!is_steered).into(),
            crosshair: (is_steered && stages.aim.get().is_none() && turns_itself).into(),
            ..roles
        }
    }
}

impl EachConstraint<'_> for Roles {
    #[inline(always)]
    fn next<S: Constraint>(&mut self, constraint: &ConstraintSlot<S>) {
        if constraint.enabled {
            self.clearance = self.clearance.or_else(|| constraint.clearance());
            self.widest = self.widest.or_else(|| constraint.widest_fov());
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
        roles.widest = roles.widest.or(own.widest);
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

/// The share of a subject's height at which its chest is.
const CHEST: f32 = 0.75;

impl<'a, R: Generated, W: Surroundings + ?Sized> Contexts<'a, R, W> {
    /// Moves the start of the arm from the middle of a group to its lead, by the weight of the cameras
    /// that follow that group. The shot is in world space.
    pub fn hang_on_lead(
        &mut self,
        (party, eye): (&mut Party<R::__Size>, &mut Eye),
        weights: &Weights<R::__Size>,
        shot: &Pose,
        origins: &mut Origins<'a>,
    ) {
        let share_of = |target: usize| {
            let follows = |index| usize::from(R::__TABLE.camera(index).follow) == target;
            weights.of_all(weights.members().filter(follows))
        };
        let groups = (0..R::TARGETS).filter(|&target| !R::seats(target).is_empty());
        let shown = groups
            .map(|target| (target, share_of(target)))
            .max_by(|a, b| a.1.total_cmp(&b.1));
        let (Some((target, share @ f32::MIN_POSITIVE..)), Some(clearance)) =
            (shown, origins.roles.clearance)
        else {
            return;
        };
        self.enter(Space::Carried);
        let up = rotate(self.space().rotation, R::AXES.up());
        let widest = origins.roles.widest.or(shot.lens.fov());
        let widest = widest.unwrap_or(Angle::degrees(90.0));
        let outlook = Outlook {
            members: self.members,
            places: R::seats(target),
            middle: self.targets[target].position(),
            wish: shot.position,
            is_cut: origins.last.is_none(),
            is_free: eye.is_free(),
            chest: up * (CHEST * self.shared.subject_height),
            widest,
            dt: self.shared.tick.game,
        };
        self.enter(Space::World);
        let (aside, jump) = party.lead(&outlook, &mut |from, to| {
            self.ray(from, to, clearance.layers)
        });
        self.enter(Space::View);
        eye.rehang(jump * share, outlook.chest);
        origins.target += aside * share;
        origins.pivot = origins.pivot.lerp(origins.target, share);
        origins.crowd = Some(Crowd {
            members: &outlook.members[outlook.places],
            share,
            widest,
        });
    }
}

impl<R: RigConsts, W: Surroundings + ?Sized> Contexts<'_, R, W> {
    /// Keeps a shot out of walls. Both poses are in the space that modifiers work in.
    #[inline(never)]
    pub fn keep_clear(
        &mut self,
        eye: &mut Eye,
        output: &mut Output,
        poses: [&mut Pose; 2],
        origins: Origins<'_>,
    ) -> Option<Detour> {
        self.enter(Space::View);
        let view = self.space();
        let in_world = |pose: &Pose| if R::TURNS { pose.moved(&view) } else { *pose };
        let before = [in_world(poses[0]), in_world(poses[1])];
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
        origins: Origins<'_>,
    ) -> Option<Detour> {
        self.enter(Space::Carried);
        let (axes, up) = (R::AXES, rotate(self.space().rotation, R::AXES.up()));
        self.enter(Space::World);
        let cx = &mut self.make(Fresh::FRESH, false);
        if !cx.has_surroundings() {
            *eye = Eye::FRESH;
            return None;
        }

        let mut near_radius = cx.near_radius(shot.lens);
        if let Some(crowd) = origins.crowd {
            // The lens may yet widen, and its near plane with it.
            let widest = Lens::perspective(crowd.widest).height_at(1.0);
            let height = lerp(shot.lens.height_at(1.0), widest, crowd.share);
            near_radius = near_radius.max(cx.near_radius(shot.lens.showing(height, 1.0)));
        }
        let scene = Scene {
            up,
            right: rotate(shot.rotation, axes.right()),
            axes,
            subject_height: cx.subject_height(),
            near_radius,
            aspect: cx.aspect(),
            // Look input swings a camera past walls in a pause too.
            dt: cx.dt().max(cx.real_dt()),
            origins,
        };
        let detour = eye.guard(shot, &scene, &mut |sweep| cx.sweep(sweep))?;

        let step = detour.position - shot.position;
        let nearer = step.dot(shot.forward(axes));
        shot.focus_distance = shot.focus_distance.map(|focus| (focus - nearer).max(0.0));
        correct(shot, steady, step);
        if detour.widening > 0.0 {
            let height = shot.lens.height_at(1.0 + detour.widening);
            shot.lens = shot.lens.showing(height, 1.0);
        }
        if detour.turn != Quat::IDENTITY {
            for pose in [shot, steady] {
                pose.rotation = normalize(detour.turn * pose.rotation);
            }
        }
        Some(detour)
    }
}
