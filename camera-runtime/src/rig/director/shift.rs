//! Teleports, and shifts of the world's origin.

use super::Parts;
use super::edit::{Edit, Follows};
use super::size::Array;
use crate::Issue;
use crate::base::math::in_reach;
use crate::parts::visit::Cameras;
use crate::rig::Generated;
use crate::stage::Pose;
use glam::Vec3;

impl<R: Generated> Parts<'_, R> {
    /// Moves the targets by `delta`, and with them the whole world or just what follows them.
    pub fn shift(mut self, delta: Vec3, whole_world: bool) {
        let mut targets = self.director.targets.all().iter();
        let valid = in_reach(delta) && targets.all(|target| in_reach(target.position() + delta));
        if !self.require(valid, Issue::InvalidInput) {
            return;
        }
        self.edit_all(if whole_world {
            Edit::ShiftOrigin(delta)
        } else {
            Edit::Warp(delta)
        });
        let director = self.director;
        let (mut moved, mut frozen_moved) = (0.0, 0.0);
        for slot in director.cast.showing | director.cast.running {
            let seat = &mut director.seats.all_mut()[slot];
            let shows = director.cast.showing.contains(slot);
            let target = &director.targets.all()[usize::from(seat.plan(R::__PLAN).look_at)];
            if whole_world || self.cameras.visit(slot, Follows) {
                seat.pose.shift(delta);
                moved += f32::from(shows) * seat.share;
                frozen_moved +=
                    f32::from(director.stack.frozen_slots().contains(slot)) * seat.frozen_share;
            } else if shows && strands(&seat.pose, target.position(), delta) {
                (director.orders.stranded, director.solo) = (true, None);
            }
        }
        for target in director.targets.all_mut() {
            target.shift(delta);
        }
        let share = |moved: f32| if whole_world { 1.0 } else { moved };
        director.shot.shift(delta * share(moved));
        director
            .stack
            .frozen_pose
            .shift(delta * share(frozen_moved));
    }
}

/// Whether a warp takes a target further from a camera by more than the height of its picture.
fn strands(camera: &Pose, target: Vec3, delta: Vec3) -> bool {
    let before = camera.position.distance(target);
    camera.position.distance(target + delta) > before + camera.lens.height_at(before)
}
