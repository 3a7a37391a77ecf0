//! Teleports: warps, portals, and shifts of the world's origin.

use super::Call;
use crate::Angle;
use crate::base::doorway::Doorway;
use crate::base::isometry::Isometry;
use crate::base::math::{in_reach, rotate, to_rotation_vector};
use crate::base::portal::Portal;
use crate::rig::Generated;
use crate::rig::director::carry::warp_stages;
use crate::rig::director::storage::CameraSet;
use crate::rig::director::turn::Space;
use crate::rig::tree::PartMut;
use crate::rig::warp::{Warp, WarpKind};
use crate::stage::Vec3;

/// A warp of up to this fraction of the view's size counts as travel, which shots interpolate.
const SHORT: f32 = 0.25;

/// A portal that turns by no more than this counts as travel, like one frame of a ship's turn.
const SLIGHT: Angle = Angle::degrees(10.0);

/// A mix keeps its path if a warp turns one of its cameras by no more than this.
const WIDEST_SWING: Angle = Angle::degrees(30.0);

impl<R: Generated> Call<'_, R> {
    /// Moves the targets and these cameras. The last shot moves by `share`, their weight in it.
    fn teleport(
        &mut self,
        motion: &Isometry,
        cameras: CameraSet<R::__Size>,
        share: f32,
        warp: Warp,
    ) {
        let director = &mut *self.director;
        let eye = director.output.shot.steady.position.into();
        director.input.carry(motion);
        director.carry(motion, cameras, R::__TABLE);
        let seen = motion.partly(share, eye);
        director.eye.carry(&seen);
        director.output.carry(&seen, warp);
    }

    /// Moves the targets, and the cameras that follow them.
    pub fn warp(&mut self, delta: Vec3) {
        let Some(motion) = self.checked_step(delta, &"warp") else {
            return;
        };
        self.each_stage(|part| {
            if let Some(stage) = part.stage() {
                stage.warp(delta);
            }
        });
        let (kind, following) = (self.kind_of_warp(delta), R::__TABLE.following);
        self.cut_if_stranded(following, delta, kind);
        let weights = self.director.blender.weights();
        let share = weights.of_all(following);
        let left_behind = delta * weights.of_all(weights.members() - following);
        if let Some(frames) = self.director.input.frames_mut() {
            frames.shift(delta);
            frames.doorway.take_if(|_| kind != WarpKind::Short);
        }
        self.teleport(&motion, following, share, Warp::new(delta, kind));
        if left_behind != Vec3::ZERO {
            let view = self.director.input.space(Space::View).rotation;
            self.leave_behind(rotate(view.conjugate(), left_behind), true);
        }
    }

    /// Moves the whole world.
    pub fn shift_origin(&mut self, delta: Vec3) {
        let Some(motion) = self.checked_step(delta, &"shift_origin") else {
            return;
        };
        self.each_stage(|part| {
            if let Some(stage) = part.stage() {
                stage.shift_origin(delta);
            }
        });
        self.director.origin += delta;
        self.director.waves.shift_origin(delta);
        if let Some(frames) = self.director.input.frames_mut() {
            frames.shift(delta);
        }
        let all = (0..R::__CAMERAS.len()).collect();
        self.teleport(&motion, all, 1.0, Warp::new(delta, WarpKind::Origin));
    }

    /// Takes the targets through a portal, with the carried frame and the cameras in it.
    pub fn warp_through(&mut self, portal: &Portal) -> Option<()> {
        let (table, axes) = (R::__TABLE, R::__PLAN.axes);
        let motion = self.checked(portal.motion_in(axes), &"warp_through")?;
        let before = *self.director.input.target(0);
        let after = before.moved(&motion, motion.rotation);
        let step = after.position() - before.position();
        let eye = self.director.output.shot.steady.position.into();
        let turns = to_rotation_vector(motion.rotation).length() > SLIGHT.as_radians();
        let kind = if turns {
            WarpKind::Turning
        } else {
            self.kind_of_warp(step)
        };

        self.cut_if_stranded(table.carried, step, kind);
        // Cameras that stay behind cannot be mixed with those that the portal turns.
        let standing = self.director.blender.weights().members() - table.carried;
        if turns && !standing.is_empty() {
            self.director.blender.pending.cut_if_mixing = true;
        }
        if turns && !(standing & table.level).is_empty() {
            self.director.blender.request_cut();
        }

        // A ship passes a portal in every frame, and the walls come along.
        let is_travel = kind == WarpKind::Long && self.director.output.was_warped();
        let frames = self.director.input.frames_mut()?;
        let seen_at = frames.view.frame.space.inverse().point(before.position());
        frames.carried.pass(&motion);
        frames.view.pass(&motion);
        let in_view = frames.view.frame.space.inverse().point(after.position()) - seen_at;
        let share = frames.view.carried;
        if kind != WarpKind::Short {
            let ends = [after.position(), after.velocity(), motion.point(eye)];
            frames.doorway = Doorway::of(portal, ends, axes).filter(|_| share > 0.5 && !is_travel);
        }
        let jump = match standing.is_empty() {
            true => motion.partly(share, eye).point(eye) - eye,
            false => step,
        };
        self.teleport(&motion, table.carried, share, Warp::new(jump, kind));

        // The carried frame went through too, so the stages that run in it see no jump.
        warp_stages::<R>(self.cameras, self.modifiers, Space::World, step);
        if !standing.is_empty() && in_reach(in_view) {
            warp_stages::<R>(self.cameras, self.modifiers, Space::View, in_view);
            self.leave_behind(in_view, false);
        }
        Some(())
    }

    fn checked_step(&mut self, delta: Vec3, call: &'static &'static str) -> Option<Isometry> {
        self.checked(in_reach(delta).then(|| Isometry::translation(delta)), call)
    }

    /// The motion, if it is valid and leaves the targets in reach. If not, that is reported.
    fn checked(
        &mut self,
        motion: Option<Isometry>,
        call: &'static &'static str,
    ) -> Option<Isometry> {
        let motion = motion.filter(|motion| self.director.input.can_carry(motion));
        self.input().accepts(motion.is_some(), call);
        motion
    }

    fn kind_of_warp(&self, step: Vec3) -> WarpKind {
        let view = &self.director.output.shot;
        let subject = self.director.input.target(0).position();
        let height = view.lens.height_at(view.subject_distance());
        match step.length() <= SHORT * height.max(subject.distance(view.position.into())) {
            true => WarpKind::Short,
            false => WarpKind::Long,
        }
    }

    /// A camera that stays is stranded if the step takes its target further off by more than the
    /// height of its view. A blend from there would sweep across the level, so it becomes a cut.
    /// So does a mix in which the step swings such a camera round, since its path would whip.
    fn cut_if_stranded(&mut self, moving: CameraSet<R::__Size>, step: Vec3, kind: WarpKind) {
        let is_jump = kind != WarpKind::Short && !R::__PLAN.axes.is_2d();
        let director = &mut *self.director;
        for index in director.blender.weights().members() - moving {
            let camera = &director.runner.poses()[index];
            let look_at = R::__TABLE.camera(index).look_at.into();
            let before = director.input.target(look_at).position() - camera.position;
            let (distance, after) = (before.length(), before + step);
            let swing = Angle::atan2(before.cross(after).length(), before.dot(after));
            let is_mixed = director.blender.weights().of(index) < 1.0;
            director.blender.pending.cut_if_mixing |= (is_jump && is_mixed && swing > WIDEST_SWING)
                || after.length() > distance + camera.lens.height_at(distance);
        }
    }

    /// Tells modifiers of a step that the targets made and the view did not.
    fn leave_behind(&mut self, step: Vec3, also_in_world: bool) {
        self.each_stage(|part| {
            if let PartMut::Modifier(modifier) = part
                && (also_in_world || !modifier.is_in_world())
            {
                modifier.left_behind(step);
            }
        });
    }
}
