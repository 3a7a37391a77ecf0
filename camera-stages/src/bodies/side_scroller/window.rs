//! The window that the target moves in freely, and pushes along at its edges.

use super::SideScroller;
use camera_rig::stage::math::clamp;
use camera_rig::stage::{Context, Vec2, Vec3};

/// In a long fall the camera's goal gains this much on the target for each unit fallen.
const GAIN: f32 = 0.75;

impl SideScroller {
    /// The window's centre, once it has one.
    pub(super) fn center(&self) -> Option<Vec2> {
        Some(Vec2::new(self.window[0].value()?, self.window[1].value()?))
    }

    /// Puts the window's centre at a point, from which it may drift toward the target.
    pub(super) fn set_center(&mut self, center: Vec2, target: Vec2) {
        self.window[0].set(center.x, target.x);
        self.window[1].set(center.y, target.y);
    }

    /// The steps from the window's centre to its bottom left and its top right.
    pub(super) fn reach(&self) -> (Vec2, Vec2) {
        let low = -Vec2::new(self.window_left, self.window_down);
        (low, Vec2::new(self.window_right, self.window_up))
    }

    /// Whether a point is in the window, or no further out than the window is large.
    pub(super) fn is_by_window(&self, point: Vec2) -> bool {
        let (low, high) = self.reach();
        let least = 0.01 * Vec3::from(self.offset).length();
        let room = (high - low).max_element().max(least);
        self.center().is_some_and(|center| {
            let step = point - center;
            step.distance(step.max(low).min(high)) <= room
        })
    }

    /// Moves the window, and returns the point that the camera follows.
    pub(super) fn follow_window(&mut self, target: Vec2, cx: &impl Context) -> Vec2 {
        let (is_grounded, dt) = (cx.target().is_grounded(), cx.dt());
        let (low, high) = self.reach();
        let mut free = self.center().unwrap_or(target);
        if let Some(half_life) = self.recenter_half_life
            && cx.player_settings().automatic_movement
        {
            for axis in 0..if self.level_on_landing { 1 } else { 2 } {
                free[axis] = self.window[axis].follow(target[axis], half_life, dt);
            }
        }
        let mut center = free.max(target - high).min(target - low);
        if is_grounded && self.level_on_landing {
            center.y = target.y;
        }
        let fallen = (free.y - center.y).max(0.0);
        let risen = (target.y - self.last_height).max(0.0);
        let deepest = self.window_down + self.fall_lead;
        let deepest = if is_grounded { 0.0 } else { deepest };
        self.dip = clamp(self.dip + GAIN * fallen - risen, 0.0, deepest);
        self.last_height = target.y;
        self.set_center(center, target);
        center - Vec2::Y * self.dip
    }
}
