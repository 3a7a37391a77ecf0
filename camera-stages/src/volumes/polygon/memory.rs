//! What `Confine` remembers about a polygon from one frame to the next.

use camera_rig::stage::math::Spring;
use camera_rig::stage::{Fresh, Vec3};

#[derive(Clone, Copy, Debug, Fresh)]
pub(crate) struct ConfineMemory {
    /// A hash of the points as they were last checked, which saves checking them in each frame.
    pub checked: Option<u64>,
    /// The axis of the prism, if those points made a polygon.
    pub axis: Option<usize>,
    /// Whether the points have changed only by a shift of the origin.
    pub was_shifted: bool,
    pub camera: Option<Glide>,
    pub shot: Option<Glide>,
    pub room: Room,
}

/// A view that is being kept in a polygon.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glide {
    /// Where its middle was put.
    pub kept: Vec3,
    /// Where its middle asked to be.
    pub asked: Vec3,
    /// That place, after steering round corners.
    pub steered: Vec3,
    pub to_edges: [Vec3; 2],
    /// How far it still has to go, after the best place for it has jumped.
    pub lag: Spring<f32>,
}

impl ConfineMemory {
    pub(super) fn shift(&mut self, delta: Vec3) {
        self.was_shifted = true;
        for glide in [&mut self.camera, &mut self.shot].into_iter().flatten() {
            glide.kept += delta;
            glide.asked += delta;
            glide.steered += delta;
        }
    }
}

/// The least and the most that a view's middle can be along its own two axes, from the first corner.
pub(crate) type Room = [Spring<Vec3>; 2];
