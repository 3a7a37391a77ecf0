//! Runs a camera's body, constraints and aim.

use crate::base::math::same_bits;
use crate::contract::view::ViewShares;
use crate::parts::ConstraintSlot;
use crate::parts::visit::{AnyCamera, Constraints, EachConstraintMut, OptionalAim};
use crate::rig::plan::CameraPlan;
use crate::stage::{Aim, Body, Constraint, Context, Frame, Handover, Pose, RigConsts, Shared};
use crate::stage::{TargetState, Volume};
use crate::{Axes, Issue, Lens, Params, Surroundings, ViewKind, Views};
use core::marker::PhantomData;
use glam::{Quat, Vec3};

/// The identity for all purposes, but one that no body would set.
const UNTURNED: Quat = Quat::from_xyzw(1e-18, 0.0, 0.0, 1.0);

/// The targets and the view that a camera's stages run with.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Role {
    pub follow: u8,
    pub look_at: u8,
    pub view: ViewKind,
}

impl Role {
    #[inline]
    pub fn of(camera: &CameraPlan) -> Self {
        Self {
            follow: camera.follow,
            look_at: camera.look_at,
            view: camera.view,
        }
    }
}

/// What the contexts of one frame are made from.
pub(crate) struct Runner<'a, R, W: ?Sized> {
    pub shared: &'a mut Shared,
    pub targets: &'a [TargetState],
    surroundings: &'a mut W,
    rig: PhantomData<R>,
}

impl<'a, R, W: ?Sized> Runner<'a, R, W> {
    #[inline(always)]
    pub fn new(
        shared: &'a mut Shared,
        targets: &'a [TargetState],
        surroundings: &'a mut W,
    ) -> Self {
        Self {
            shared,
            targets,
            surroundings,
            rig: PhantomData,
        }
    }
}

impl<R: RigConsts, W: Surroundings + ?Sized> Runner<'_, R, W> {
    #[inline(always)]
    pub fn context<'a>(
        &'a mut self,
        [follow, look_at]: [u8; 2],
        shares: &'a ViewShares,
        snap: bool,
    ) -> Frame<'a, R, W> {
        // Said this way, a rig with one target looks nothing up.
        let target = |index: u8| &self.targets[if R::TARGETS == 1 { 0 } else { index.into() }];
        Frame {
            target: target(follow),
            look_target: target(look_at),
            shared: self.shared,
            surroundings: self.surroundings,
            zone_center: None,
            shares,
            scope: Views::ALL,
            snap,
            rig: PhantomData,
        }
    }

    /// The pose of a camera whose last pose was `last`.
    #[inline(always)]
    pub fn run<C: AnyCamera>(
        &mut self,
        camera: &mut C,
        role: Role,
        last: &Pose,
        start: Start<'_>,
    ) -> Pose {
        let shares = ViewShares::Whole(role.view);
        let snap = !matches!(start, Start::Running);
        let cx = &mut self.context([role.follow, role.look_at], &shares, snap);
        cx.zone_center = camera.area().and_then(|(volume, ..)| volume.center());
        let stages = camera.stages_mut();

        let mut begun = Pose::at(cx.target().position());
        (begun.rotation, begun.lens) = (UNTURNED, stages.lens);
        if !begun.lens.is_usable() {
            begun.lens = mended(begun.lens, cx.shared);
        }
        match start {
            Start::Entering => stages.body.enter(),
            Start::Adopting(from) => stages.body.adopt(from, cx),
            Start::Running | Start::Snapping => {}
        }
        let mut pose = begun;
        stages.body.place(&mut pose, cx);
        let mut faces_pivot = same_bits(pose.rotation.into(), UNTURNED.into());
        if !accept(&mut pose, &begun, R::AXES) {
            fail(&mut stages.body, cx.shared);
            (pose, faces_pivot) = (begun, false);
            // Holding still is the least jump, but a camera that starts has nothing to hold.
            if !snap {
                (pose.position, pose.rotation) = (last.position, last.rotation);
            }
        }
        pose.subject = match R::TARGETS > 1 && role.look_at != role.follow {
            true => cx.look_target().position(),
            false => pose.pivot,
        };

        let aim = stages.aim.get_mut();
        let constrained = C::Constraints::LEN > 0;
        let overrides = aim.is_some() && !<C::Aim as OptionalAim>::Aim::READS_ROTATION;
        faces_pivot &= !R::AXES.is_2d();
        if faces_pivot && (constrained || !overrides) {
            pose.rotation = R::AXES.look_rotation(pose.pivot - pose.position, last.rotation);
        }
        let placed = (pose.position, pose.rotation);
        stages.constraints.each_mut(&mut Constrain {
            pose: &mut pose,
            cx,
        });
        let only_moved = constrained && pose.position != placed.0 && pose.rotation == placed.1;
        if faces_pivot && only_moved && !overrides {
            pose.rotation = R::AXES.look_rotation(pose.pivot - pose.position, pose.rotation);
        }

        if let Some(aim) = aim {
            let mut aimed = pose;
            aim.aim(&mut aimed, cx);
            if accept(&mut aimed, &pose, R::AXES) {
                return aimed;
            }
            fail(aim, cx.shared);
            if faces_pivot {
                pose.rotation = face(pose.pivot - pose.position, last.rotation, R::AXES);
            }
        }
        pose
    }
}

/// How a camera comes into a frame.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    Running,
    Snapping,
    Entering,
    Adopting(&'a Handover),
}

struct Constrain<'a, 'f, R, W: ?Sized> {
    pose: &'a mut Pose,
    cx: &'a mut Frame<'f, R, W>,
}

impl<R: RigConsts, W: Surroundings + ?Sized> EachConstraintMut<'_> for Constrain<'_, '_, R, W> {
    #[inline(always)]
    fn next<S: Constraint>(&mut self, slot: &mut ConstraintSlot<S>) {
        if !slot.enabled {
            // So that it starts afresh, and not from where it was switched off.
            return slot.reset_state();
        }
        let mut pose = *self.pose;
        slot.constrain(&mut pose, self.cx);
        if accept(&mut pose, self.pose, R::AXES) {
            *self.pose = pose;
        } else {
            fail(&mut **slot, self.cx.shared);
        }
    }
}

/// Whether a stage's output can be used. In 2D, only the roll of its rotation is.
#[inline(always)]
pub(super) fn accept(pose: &mut Pose, before: &Pose, axes: Axes) -> bool {
    let sound = pose.make_sound(before);
    if axes.is_2d() {
        pose.rotation = Axes::roll_only(pose.rotation);
    }
    sound
}

#[cold]
pub(super) fn fail(stage: &mut impl Params, shared: &mut Shared) {
    stage.reset_state();
    shared.issues.insert(Issue::StageFailed);
}

#[cold]
fn mended(lens: Lens, shared: &mut Shared) -> Lens {
    lens.made_usable().unwrap_or_else(|| {
        shared.issues.insert(Issue::StageFailed);
        Lens::DEFAULT
    })
}

#[cold]
fn face(direction: Vec3, last: Quat, axes: Axes) -> Quat {
    axes.look_rotation(direction, last)
}
