//! The window that the target moves in freely, and pushes along at its edges.

use super::SideScroller;
use camera_rig::stage::math::{Smoother, clamp};
use camera_rig::stage::{Context, Fresh, Vec2, Vec3};

/// In a long fall the camera's goal gains this much on the target for each unit fallen.
const GAIN: f32 = 0.75;

#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    /// The point that its edges are measured from, to the right and up.
    center: [Smoother<f32>; 2],
    /// How far below that point the camera aims.
    dip: f32,
    /// The target's height in the last frame.
    height: f32,
}

impl Fresh for Window {
    const FRESH: Self = Self {
        center: [Smoother::FRESH; 2],
        dip: 0.0,
        height: 0.0,
    };
}

impl Window {
    pub fn at(center: Vec2) -> Self {
        let mut window = Self::FRESH;
        for axis in 0..2 {
            window.center[axis].set(center[axis], center[axis]);
        }
        window
    }

    pub fn center(&self) -> Option<Vec2> {
        Some(Vec2::new(self.center[0].value()?, self.center[1].value()?))
    }

    pub fn shift(&mut self, delta: Vec2) {
        self.center[0].shift(delta.x);
        self.center[1].shift(delta.y);
        self.height += delta.y;
    }
}

impl SideScroller {
    /// The steps from the window's centre to its bottom left and its top right.
    pub(super) fn reach(&self) -> (Vec2, Vec2) {
        (
            -Vec2::new(self.window_left, self.window_down),
            Vec2::new(self.window_right, self.window_up),
        )
    }

    /// Whether a point is in the window, or no further out than the window is large.
    pub(super) fn is_by_window(&self, point: Vec2) -> bool {
        let (low, high) = self.reach();
        let least = 0.01 * Vec3::from(self.offset).length();
        let room = (high - low).max_element().max(least);
        self.window.center().is_some_and(|center| {
            let step = point - center;
            step.distance(step.max(low).min(high)) <= room
        })
    }

    /// Moves the window, and returns the point that the camera follows.
    pub(super) fn follow_window(&mut self, target: Vec2, cx: &impl Context) -> Vec2 {
        let (is_grounded, dt) = (cx.target().is_grounded(), cx.dt());
        let ((low, high), window) = (self.reach(), &mut self.window);
        let mut free = window.center().unwrap_or(target);
        if let Some(half_life) = self.recenter_half_life
            && cx.player_settings().automatic_movement
        {
            for axis in 0..if self.level_on_landing { 1 } else { 2 } {
                free[axis] = window.center[axis].follow(target[axis], half_life, dt);
            }
        }
        let mut center = free.max(target - high).min(target - low);
        if is_grounded && self.level_on_landing {
            center.y = target.y;
        }
        let fallen = (free.y - center.y).max(0.0);
        let risen = (target.y - window.height).max(0.0);
        let deepest = if is_grounded {
            0.0
        } else {
            self.window_down + self.fall_lead
        };
        window.dip = clamp(window.dip + GAIN * fallen - risen, 0.0, deepest);
        window.height = target.y;
        for axis in 0..2 {
            window.center[axis].set(center[axis], target[axis]);
        }
        center - Vec2::Y * window.dip
    }
}
