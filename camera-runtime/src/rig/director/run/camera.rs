//! Runs a camera's body, constraints and aim.

use super::contexts::{Binding, Contexts};
use crate::base::issue::Culprit;
use crate::base::math::{in_reach, level_off, ramp, rotate};
use crate::rig::parts::ConstraintSlot;
use crate::rig::parts::visit::{
    AnyCamera, Constraints, EachConstraintMut, OptionalAim, VisitMut, stands,
};
use crate::stage::{
    Aim, Arm, Body, Constraint, Context, Gaze, Handover, Pose, RigConsts, Shared, Stage,
    StageContext, Volume, in_its_space,
};
use crate::{Angle, Axes, Issue, Lens, Params, Surroundings};
use core::f32::consts::PI;
use glam::{Quat, Vec2, Vec3};

type AimOf<C> = <<C as AnyCamera>::Aim as OptionalAim>::Aim;

impl<R: RigConsts, W: Surroundings + ?Sized> Contexts<'_, R, W> {
    /// Runs a camera in the space that has been entered. Both poses are in world space.
    #[inline(always)]
    pub(super) fn run_in_its_space(
        &mut self,
        camera: &mut impl AnyCamera,
        binding: Binding,
        last: &Pose,
        start: Start<'_>,
    ) -> Pose {
        if !R::TURNS {
            return self.run_camera(camera, binding, last, start);
        }
        let space = self.space();
        self.run_camera(camera, binding, &last.moved(&space.inverse()), start)
            .moved(&space)
    }

    /// The pose of a camera whose last pose was `last`.
    #[inline(always)]
    pub fn run_camera<C: AnyCamera>(
        &mut self,
        camera: &mut C,
        binding: Binding,
        last: &Pose,
        start: Start<'_>,
    ) -> Pose {
        let snap = !matches!(start, Start::Running);
        let cx = &mut self.make(binding, snap);
        if let Some((volume, ..)) = camera.area() {
            cx.zone_center = volume.center();
        }
        camera.show_zone();
        if R::TURNS {
            cx.zone_center = cx.zone_center.map(|center| cx.from_world(center));
        }
        cx.notes.arm = Arm::new(C::Body::FOLLOWS);
        cx.notes.cinematic = binding.cinematic;
        cx.notes.restored &= matches!(start, Start::Snapping);
        let stages = camera.stages_mut();

        let is_fixed = AimOf::<C>::IS_FIXED && stages.aim.get_mut().is_some();
        cx.notes.fixed_rotation = is_fixed.then_some(last.rotation);

        let mut lens = stages.lens;
        if cx.shared.settings.changes_lenses() || !lens.is_usable() {
            lens = players_lens(lens, binding.cinematic, cx.notes.stage.camera, cx.shared);
        }
        let begun = Pose {
            lens: lens.keeping_width(R::MIN_ASPECT, cx.aspect()),
            ..Pose::at(cx.target().position())
        };
        cx.notes.stage.name = &C::Body::NAME;
        if let Start::Entering {
            from, keeps_look, ..
        } = start
        {
            enter(&mut stages.body, from, keeps_look, cx);
        }
        let mut pose = begun;
        in_its_space!(stands::<C::Body>(), &mut pose, cx, |pose, cx| stages
            .body
            .place(pose, cx));
        let mut faces_pivot = C::Body::FACES_PIVOT;
        if !accept(&mut pose, &begun, R::AXES) {
            fail(&mut stages.body, cx.notes.stage, cx.shared);
            (pose, faces_pivot, cx.notes.arm) = (begun, false, Arm::new(false));
            // Holding still is the least jump, but a camera that starts may have nothing to hold.
            if let Start::Running | Start::Entering { can_hold: true, .. } = start {
                (pose.position, pose.rotation) = (last.position, last.rotation);
            }
        }
        let looks_at_other = R::TARGETS > 1 && binding.look_at != binding.follow;
        if !cx.members.is_empty() && !looks_at_other {
            // A shared camera slides after its group. A turn would swing every player's stick round.
            let lag = core::mem::take(&mut cx.notes.arm.lag);
            if in_reach(lag) {
                pose.pivot += lag;
                cx.reframe(lag);
            }
        }
        pose.subject = match looks_at_other {
            true => cx.look_target().position(),
            false => pose.pivot,
        };

        let aim = stages.aim.get_mut();
        let constrained = const { C::Constraints::LEN > 0 };
        let overrides = aim.is_some() && !AimOf::<C>::READS_ROTATION;
        faces_pivot &= !R::AXES.is_2d();
        if faces_pivot && constrained {
            pose.rotation = match looks_at_other && aim.is_none() && !cx.members.is_empty() {
                true => face(pose.subject - pose.position, last.rotation, R::AXES),
                false => Gaze::pivot_rotation(&pose, last.rotation, cx),
            };
        }
        let (place, pivot, unconstrained) = (pose.position, pose.pivot, pose.rotation);
        if constrained {
            stages.constraints.each_mut(&mut Constrain {
                pose: &mut pose,
                aim: aim.as_deref(),
                cx,
            });
        }
        if let Some(mut step) = cx.notes.pushed_back
            && step.is_finite()
        {
            if R::TURNS && stands::<C::Body>() {
                step = rotate(cx.space().rotation, step);
            }
            stages.body.pushed_back(step);
        }
        if constrained && pose.position != place {
            let (arm, left) = (pivot - place, pose.pivot - pose.position);
            cx.notes.arm.constrain(arm, left, R::AXES);
        }
        if faces_pivot && !overrides && (!constrained || pose.rotation == unconstrained) {
            match looks_at_other && aim.is_none() {
                true => {
                    let subject = pose.subject;
                    stages.gaze.aim(&mut pose, subject, Vec3::ZERO, cx)
                }
                false => pose.rotation = stages.gaze.face_pivot(&pose, cx),
            }
        }

        if let Some(aim) = aim {
            cx.notes.stage.name = &AimOf::<C>::NAME;
            let mut aimed = pose;
            in_its_space!(AimOf::<C>::IN_WORLD, &mut aimed, cx, |pose, cx| aim
                .aim(pose, cx));
            if accept(&mut aimed, &pose, R::AXES) {
                pose = aimed;
            } else {
                fail(aim, cx.notes.stage, cx.shared);
                if faces_pivot {
                    pose.rotation = face(pose.pivot - pose.position, last.rotation, R::AXES);
                }
            }
        }
        if looks_at_other
            && binding.follow == 0
            && C::Body::FACES_PIVOT
            && C::Body::FOLLOWS
            && !R::AXES.is_2d()
        {
            pose.rotation = keep_player_in_view(pose, cx.aspect(), R::AXES);
        }
        pose
    }
}

/// The rotation with which a lock-on keeps the player in the picture, though its enemy is high
/// above or far below. A player who is not ahead of the camera is not meant to show.
#[inline(never)]
fn keep_player_in_view(pose: Pose, aspect: f32, axes: Axes) -> Quat {
    /// The pivot goes freely to the first share of the way to the edge, and never past the second.
    const ACROSS: (f32, f32) = (0.7, 0.9);
    let Some(fov) = pose.lens.fov() else {
        return pose.rotation;
    };
    let (right, up, ahead) = pose.in_view(pose.pivot - pose.position, axes);
    let (height, edge) = (Angle::atan2(up, ahead).as_radians(), 0.5 * fov.as_radians());
    let aside = Angle::atan2(right.abs(), Vec2::new(up, ahead).length()).as_radians();
    let counts = ramp(1.5 * edge * aspect.min(1.5), edge * aspect.min(1.5), aside)
        * ramp(PI, 0.6 * PI, height.abs());
    match (height - level_off(height, ACROSS.0 * edge, ACROSS.1 * edge)) * counts {
        0.0 => pose.rotation,
        beyond => pose.rotation * axes.rotation(Angle::ZERO, Angle::radians(beyond), Angle::ZERO),
    }
}

/// How a camera comes into a frame.
#[derive(Clone, Copy)]
pub(crate) enum Start<'a> {
    Running,
    Snapping,
    Entering {
        /// What it inherits, if anything.
        from: Option<&'a Handover>,
        /// Whether the game has just set its look angles.
        keeps_look: bool,
        /// Whether its last pose is the present view, which it keeps if its body fails.
        can_hold: bool,
    },
}

/// Starts a body, which adopts the world-space pose in `from` if there is one.
fn enter<B: Body, R: RigConsts, W: Surroundings + ?Sized>(
    body: &mut B,
    from: Option<&Handover>,
    keeps_look: bool,
    cx: &mut StageContext<'_, R, W>,
) {
    let set_by_game = body.look_angles().filter(|_| keeps_look);
    match from {
        Some(&(mut from)) if R::TURNS => {
            let mut pose = from.pose.moved(&cx.space().inverse());
            in_its_space!(stands::<B>(), &mut pose, cx, |pose, cx| {
                from.pose = *pose;
                body.adopt(&from, cx);
            });
        }
        Some(from) => body.adopt(from, cx),
        None => body.enter(),
    }
    if let Some((yaw, pitch)) = set_by_game.filter(|&angles| Some(angles) != body.look_angles()) {
        body.set_look(yaw, pitch);
    }
}

/// Runs a camera, and replaces its last pose with the new one.
pub(super) struct RunCamera<'a, 'c, R: RigConsts, W: ?Sized> {
    pub contexts: &'a mut Contexts<'c, R, W>,
    pub binding: Binding,
    pub pose: &'a mut Pose,
    pub start: Start<'a>,
}

impl<R: RigConsts, W: Surroundings + ?Sized> VisitMut<'_> for RunCamera<'_, '_, R, W> {
    type Output = ();

    fn camera<C: AnyCamera>(self, camera: &mut C) {
        *self.pose = self
            .contexts
            .run_in_its_space(camera, self.binding, self.pose, self.start);
    }
}

struct Constrain<'a, 'f, A, R: RigConsts, W: ?Sized> {
    pose: &'a mut Pose,
    aim: Option<&'a A>,
    cx: &'a mut StageContext<'f, R, W>,
}

impl<A: Aim, R: RigConsts, W: Surroundings + ?Sized> EachConstraintMut<'_>
    for Constrain<'_, '_, A, R, W>
{
    #[inline(always)]
    fn next<S: Constraint>(&mut self, constraint: &mut ConstraintSlot<S>) {
        if !constraint.enabled {
            // Otherwise the constraint would resume from where it was switched off.
            return constraint.reset_state();
        }
        self.cx.notes.stage.name = &S::NAME;
        let mut pose = *self.pose;
        let frames_group = S::FRAMES_GROUPS && !self.cx.members.is_empty();
        let aim = self
            .aim
            .filter(|_| frames_group || constraint.needs_aim(&pose));
        if let Some(aim) = aim {
            pose.rotation = foreseen(aim, pose, self.cx);
        }
        in_its_space!(S::IN_WORLD, &mut pose, self.cx, |pose, cx| constraint
            .constrain(pose, cx));
        if aim.is_some() {
            pose.rotation = self.pose.rotation;
        }
        if accept(&mut pose, self.pose, R::AXES) {
            *self.pose = pose;
        } else {
            fail(&mut **constraint, self.cx.notes.stage, self.cx.shared);
        }
    }
}

/// The rotation that an aim would give a pose.
#[inline(never)]
fn foreseen<A: Aim, R: RigConsts, W: Surroundings + ?Sized>(
    aim: &A,
    pose: Pose,
    cx: &mut StageContext<'_, R, W>,
) -> Quat {
    let mut aimed = pose;
    in_its_space!(A::IN_WORLD, &mut aimed, cx, |pose, cx| aim
        .clone()
        .aim(pose, cx));
    if accept(&mut aimed, &pose, cx.axes()) {
        aimed.rotation
    } else {
        pose.rotation
    }
}

/// Whether a stage's output can be used. In 2D, only the roll of its rotation is.
#[inline(always)]
pub(super) fn accept(pose: &mut Pose, before: &Pose, axes: Axes) -> bool {
    let valid = pose.validate(before);
    if axes.is_2d() {
        pose.rotation = Axes::roll_only(pose.rotation);
    }
    valid
}

#[cold]
pub(super) fn fail(stage: &mut impl Params, culprit: Culprit, shared: &mut Shared) {
    stage.reset_state();
    shared.blame(Issue::StageFailed, culprit);
}

/// A camera's lens, made usable, with the player's field of view.
#[cold]
#[inline(never)]
fn players_lens(lens: Lens, cinematic: bool, camera: Option<u16>, shared: &mut Shared) -> Lens {
    let lens = lens.made_usable().unwrap_or_else(|| {
        let name = &"lens";
        shared.blame(Issue::StageFailed, Culprit { name, camera });
        Lens::DEFAULT
    });
    if cinematic {
        lens
    } else {
        shared.settings.lens(lens)
    }
}

#[cold]
fn face(direction: Vec3, last: Quat, axes: Axes) -> Quat {
    axes.look_rotation(direction, last)
}
