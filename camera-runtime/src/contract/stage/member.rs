//! A member of a group, as stages see it.

use glam::Vec3;

/// A ball that a camera must keep in view, from [`Context::members`](super::Context::members).
///
/// One that is joining or leaving, or that has a weight under 1, is shrunk toward the group's
/// centre. That lies among the others, so it fades to where it needs no room.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Member {
    /// Where it is, in world space.
    pub center: Vec3,
    /// Its size.
    pub radius: f32,
    /// Where it really is, unless it has left, and how much it counts, from 0 to 1.
    pub(crate) place: Option<Vec3>,
    pub(crate) share: f32,
    pub(crate) velocity: Vec3,
}

impl Member {
    /// A ball of this size.
    pub const fn new(center: Vec3, radius: f32) -> Self {
        Self {
            center,
            radius,
            place: Some(center),
            share: 1.0,
            velocity: Vec3::ZERO,
        }
    }

    /// Whether it is there, and counts nearly in full.
    pub(crate) fn counts(&self) -> bool {
        self.place.is_some() && self.share > 0.9
    }
}
