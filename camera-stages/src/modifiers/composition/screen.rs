//! The picture's geometry, at the subject's distance.

use crate::modifiers::flatness::{Flatness, in_view};
use camera_rig::Axes;
use camera_rig::stage::math::rotate;
use camera_rig::stage::{Context, Pose, Quat, Vec2, Vec3};

pub(super) struct Screen {
    /// Half the width and height of the world that shows.
    pub half_size: Vec2,
    pub depth: f32,
    /// The share of a correction that moves the camera and does not turn it.
    pub flat: f32,
    pub axes: Axes,
}

impl Screen {
    #[inline(always)]
    pub fn at(depth: f32, pose: &Pose, flatness: &mut Flatness, cx: &impl Context) -> Self {
        Self {
            half_size: Vec2::new(cx.aspect(), 1.0) * (0.5 * flatness.height(pose, depth, cx)),
            depth,
            flat: flatness.share(pose, cx),
            axes: cx.axes(),
        }
    }

    /// The direction through a point on screen, in the camera's frame.
    #[inline(always)]
    pub fn ray(&self, point: Vec2) -> Vec3 {
        let slope = point * self.half_size / self.depth;
        self.axes.compose(slope.x, slope.y, 1.0)
    }

    /// Where a camera sees a direction. One behind it is put far off screen.
    #[inline(always)]
    pub fn project(&self, rotation: Quat, direction: Vec3) -> Vec2 {
        let (across, forward) = in_view(rotation, direction, self.axes);
        let slope = if forward > 0.01 * self.depth {
            across / forward
        } else {
            across.normalize_or(Vec2::X) * 100.0
        };
        slope * self.depth / self.half_size
    }

    /// How far a step goes to a camera's right and up.
    #[inline(always)]
    pub fn across(&self, rotation: Quat, step: Vec3) -> Vec2 {
        in_view(rotation, step, self.axes).0
    }

    /// Moves a camera to its right and up.
    #[inline(always)]
    pub fn slide(&self, pose: &mut Pose, step: Vec2) {
        pose.position += rotate(pose.rotation, self.axes.compose(step.x, step.y, 0.0));
    }
}
