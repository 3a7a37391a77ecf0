//! What tools may read of a director. No frame uses it.

use super::Director;
use super::size::{Array, Size};
use crate::Axes;
use crate::stage::Pose;

impl<S: Size, C> Director<S, C> {
    pub(crate) fn aspect(&self) -> f32 {
        self.shared.aspect
    }

    pub(crate) fn is_stereo(&self) -> bool {
        self.shared.stereo
    }

    pub(crate) fn has_updated(&self) -> bool {
        self.winner.is_some()
    }

    pub(crate) fn is_showing(&self, slot: usize) -> bool {
        self.cast.showing.contains(slot)
    }

    pub(crate) fn is_inside(&self, slot: usize) -> bool {
        self.claims.inside.contains(slot)
    }

    /// The alpha of a depth zone that the subject is in, or that has not faded out yet.
    pub(crate) fn alpha(&self, slot: usize) -> Option<f32> {
        let fading = (self.claims.inside & self.claims.layered) | self.claims.faded_in;
        fading
            .contains(slot)
            .then(|| self.seats.all()[slot].alpha.value)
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
