//! The look ahead, which changes sides when the target turns.

use super::SideScroller;
use camera_rig::stage::math::Spring;
use camera_rig::stage::{Fresh, SaveReader, SaveWriter};

#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    /// 1 for the right and −1 for the left.
    side: f32,
    /// The furthest that the target has gone to that side since it turned.
    furthest: f32,
    eased_side: Spring<f32>,
}

impl Fresh for Lead {
    const FRESH: Self = Self {
        side: 1.0,
        furthest: 0.0,
        eased_side: Spring::FRESH,
    };
}

impl Lead {
    pub fn shift(&mut self, delta: f32) {
        self.furthest += delta;
    }

    pub fn write_save(&self, save: &mut SaveWriter<'_>) {
        save.put("leads_left", self.side < 0.0);
        save.put("furthest", self.furthest);
    }

    pub fn read_save(&mut self, save: &mut SaveReader<'_>) {
        if let (Some(is_left), Some(furthest)) = (save.get("leads_left"), save.get("furthest")) {
            (self.side, self.furthest) = (if is_left { -1.0 } else { 1.0 }, furthest);
            self.eased_side.set(self.side, self.side);
        }
    }
}

impl SideScroller {
    /// How far to the right the camera looks, for a target that is at `right`.
    pub(super) fn lead_at(&mut self, right: f32, starts_left: impl Fn() -> bool, dt: f32) -> f32 {
        let lead = &mut self.ahead;
        if lead.eased_side.value().is_none() {
            (lead.side, lead.furthest) = (if starts_left() { -1.0 } else { 1.0 }, right);
        }
        let back = (lead.furthest - right) * lead.side;
        if back > self.turn_distance {
            (lead.side, lead.furthest) = (-lead.side, right);
        } else if back < 0.0 {
            lead.furthest = right;
        }
        self.lead * lead.eased_side.follow(lead.side, self.lead_half_life, dt)
    }
}
