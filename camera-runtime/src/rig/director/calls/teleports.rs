//! Teleports, and shifts of the world's origin.

use super::Call;
use crate::rig::Generated;
use crate::rig::director::run::visitors::{Edit, Follows};
use crate::rig::parts::visit::Cameras;
use crate::stage::Pose;
use glam::Vec3;

impl<R: Generated> Call<'_, R> {
    /// Moves the targets, and the cameras that follow them.
    pub fn warp(&mut self, delta: Vec3) {
        if !self.director.input.can_shift(delta) {
            return;
        }
        self.edit_all(Edit::Warp(delta));
        let director = &mut *self.director;
        let showing = director.blender.weights().members();
        let posed = (showing | director.runner.running()).into_iter();
        let moved = posed
            .filter(|&index| self.cameras.visit(index, Follows))
            .collect();
        for index in showing - moved {
            let target = director
                .input
                .target(R::__TABLE.camera(index).look_at.into());
            if strands(&director.runner.poses()[index], target.position(), delta) {
                director.blender.request_cut_if_mixing();
            }
        }
        director.input.shift(delta);
        director.runner.shift(moved, delta);
        director.blender.shift(delta, Some(moved));
        director
            .output
            .shift(delta * director.blender.weights().of_all(moved));
    }

    /// Moves the whole world.
    pub fn shift_origin(&mut self, delta: Vec3) {
        if !self.director.input.can_shift(delta) {
            return;
        }
        self.edit_all(Edit::ShiftOrigin(delta));
        let director = &mut *self.director;
        let posed = director.blender.weights().members() | director.runner.running();
        director.input.shift(delta);
        director.runner.shift(posed, delta);
        director.blender.shift(delta, None);
        director.output.shift(delta);
    }
}

/// Whether a warp takes a target further from a camera by more than the height of its view.
fn strands(camera: &Pose, target: Vec3, delta: Vec3) -> bool {
    let before = camera.position.distance(target);
    camera.position.distance(target + delta) > before + camera.lens.height_at(before)
}
