//! What the director remembers about one camera.

use super::alpha::Alpha;
use crate::base::Fresh;
use crate::rig::plan::{CameraPlan, Plan};
use crate::stage::Pose;
use glam::Vec3;

/// The director's state for one slot.
#[derive(Clone, Copy, Debug)]
// The pose comes first, next to the rest of what the usual frame touches.
#[repr(C)]
pub struct Seat {
    /// What its stages gave when they last ran.
    pub(crate) pose: Pose,
    pub(crate) alpha: Alpha,
    /// When it began to claim, and when it was pushed, on the claims' clock.
    pub(crate) claimed_at: u32,
    pub(crate) pushed_at: u32,
    pub(crate) rank: i32,
    /// How much of the picture it holds, and how much of the frozen pose.
    pub(crate) share: f32,
    pub(crate) frozen_share: f32,
    /// The index of its declaration.
    pub(crate) declared: u16,
}

impl Fresh for Seat {
    const FRESH: Self = Self {
        pose: Pose::at(Vec3::ZERO),
        alpha: Alpha::OUT,
        claimed_at: 0,
        pushed_at: 0,
        rank: 0,
        share: 0.0,
        frozen_share: 0.0,
        declared: 0,
    };
}

impl Seat {
    #[inline]
    pub(crate) fn plan(&self, rig: &Plan) -> &'static CameraPlan {
        &rig.cameras[usize::from(self.declared)]
    }
}
