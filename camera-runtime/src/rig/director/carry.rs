//! Moves what a director and its stages hold, for a teleport or for an up that turns.

use super::Director;
use super::storage::{CameraSet, CameraTable, Size};
use super::turn::Space;
use crate::base::isometry::Isometry;
use crate::rig::Generated;
use crate::rig::tree::each_stage_mut;
use crate::stage::Vec3;

impl<S: Size> Director<S> {
    /// Moves the poses of these cameras, and their part of any pose that is mixed or frozen.
    pub(super) fn carry(
        &mut self,
        motion: &Isometry,
        cameras: CameraSet<S>,
        table: &CameraTable<S>,
    ) {
        if !motion.is_world() {
            let posed = self.blender.weights().members() | self.runner.running;
            self.runner.carry(posed & cameras, motion);
            self.blender.stack.carry(cameras, motion);
            self.remix(0.0, CameraSet::EMPTY, table);
        }
    }

    /// Gives each mix that is live its pose, from those of its members.
    #[inline]
    pub(super) fn remix(&mut self, dt: f32, snapping: CameraSet<S>, table: &CameraTable<S>) {
        if !S::IS_MANAGED {
            return;
        }
        for index in self.runner.live & table.mixes {
            if let Some(mixture) = self.blender.mixture(index, table) {
                if snapping.contains(index) && !self.output.is_restored() {
                    mixture.snap();
                }
                let level = (self.input.horizon(), table.plan.axes);
                *self.runner.pose_mut(index) = mixture.pose(self.runner.poses(), level, dt);
            }
        }
    }
}

/// Warps the stages that run in one space, and leaves those in the others.
pub(super) fn warp_stages<R: Generated>(
    cameras: &mut R::__Cameras,
    modifiers: &mut R::__Modifiers,
    space: Space,
    delta: Vec3,
) {
    each_stage_mut::<R>(cameras, modifiers, &mut |owner, key, part| {
        let in_world = part.as_ref().is_in_world();
        if space == Space::of_stage(owner, key, in_world, R::__TABLE)
            && let Some(stage) = part.stage()
        {
            stage.warp(delta);
        }
    });
}
