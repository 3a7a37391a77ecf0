//! What tools may read of a director. No frame uses it.

use super::Director;
use super::size::{Array, Size};
use crate::Axes;
use crate::layout::{CameraPlan, Plan};
use crate::stage::Pose;

impl<S: Size, C> Director<S, C> {
    pub(crate) fn aspect(&self) -> f32 {
        self.shared.aspect
    }

    pub(crate) fn declaration(&self, slot: usize, plan: &Plan) -> &'static CameraPlan {
        self.seats.all()[slot].plan(plan)
    }

    /// The pose of a camera that ran in the last update, or held still in it.
    pub(crate) fn running_pose(&self, slot: usize) -> Option<Pose> {
        let ran = (self.cast.running | self.cast.live).contains(slot);
        ran.then(|| self.seats.all()[slot].pose)
    }

    /// The pose that the last update gave to the modifiers.
    pub(crate) fn blended_pose(&self, axes: Axes) -> Option<Pose> {
        self.winner?;
        Some(self.stack.clone().pose(self.seats.all(), axes, 0.0))
    }
}
