//! Scrolling along one axis that goes on by itself, or will not go back.

use super::SideScroller;

/// The target gets at most this many pictures away, so that the camera is never lost for good.
const LEASH: f32 = 2.0;

impl SideScroller {
    /// Whether the camera scrolls along an axis. With `forward_only` alone it scrolls right, at no speed.
    pub(super) fn scrolls_along(&self, axis: usize) -> bool {
        let is_pushed = axis == 0 && self.forward_only && self.scroll_speed[1] == 0.0;
        self.scroll_speed[axis] != 0.0 || is_pushed
    }

    /// The camera's goal along an axis after `dt`, given where it would be if it `followed` the target.
    pub(super) fn scrolled(&self, axis: usize, followed: f32, picture: f32, dt: f32) -> f64 {
        let (followed, speed) = (f64::from(followed), f64::from(self.scroll_speed[axis]));
        let Some(last) = self.scrolls[axis].filter(|_| self.scrolls_along(axis)) else {
            return followed;
        };
        let forward = if speed < 0.0 { -1.0 } else { 1.0 };
        let leash = LEASH * picture;
        let leash = f64::from(if leash > 0.0 { leash } else { f32::MAX });
        let ahead = (last + speed * f64::from(dt) - followed) * forward;
        let least = if self.forward_only { 0.0 } else { -leash };
        // `min` and `max` would hide a NaN from the rig, and `clamp` passes it on.
        followed + forward * ahead.clamp(least, leash)
    }
}
