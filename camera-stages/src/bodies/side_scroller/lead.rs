//! The look ahead, which changes sides when the target turns.

use super::{SideScroller, local};
use crate::bodies::geometry::facing;
use camera_rig::Axes;
use camera_rig::stage::{Context, TargetState};

impl SideScroller {
    /// How far to the right the camera looks, for a target that is at `right`.
    pub(super) fn lead_at(&mut self, right: f32, cx: &impl Context) -> f32 {
        if self.eased_side.value().is_none() {
            (self.leads_left, self.furthest) = (faces_left(cx.target(), cx.axes()), right);
        }
        let back = (self.furthest - right) * self.side();
        if back > self.turn_distance {
            (self.leads_left, self.furthest) = (!self.leads_left, right);
        } else if back < 0.0 {
            self.furthest = right;
        }
        let side = self.side();
        self.lead * self.eased_side.follow(side, self.lead_half_life, cx.dt())
    }

    /// The side that it leads to: 1 for the right and −1 for the left.
    pub(super) fn side(&self) -> f32 {
        if self.leads_left { -1.0 } else { 1.0 }
    }
}

/// Whether the target moves left or, if it stands still, is turned left.
fn faces_left(target: &TargetState, axes: Axes) -> bool {
    let speed = local(target.velocity(), axes).x;
    match facing(target, axes).map(|bearing| bearing.sin_cos()) {
        Some((sin, cos)) if speed == 0.0 => (if axes.is_2d() { cos } else { sin }) < -0.1,
        _ => speed < 0.0,
    }
}
