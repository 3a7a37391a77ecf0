//! Rigid motions: from a turned frame into the world, or through a portal.

use super::Fresh;
use super::math::slerp;
use crate::base::math::{normalize, rotate};
use glam::{Quat, Vec3};

/// A rigid transform that takes the point `here` to `at`, and rotates about it. Both points are kept
/// near the subject, so that it is as precise far from the origin as near it.
#[derive(Clone, Copy, Debug, PartialEq, Fresh)]
pub struct Isometry {
    pub(crate) rotation: Quat,
    pub(crate) at: Vec3,
    pub(crate) here: Vec3,
}

impl Isometry {
    /// The identity.
    pub const WORLD: Self = Self::about(Vec3::ZERO, Quat::IDENTITY);

    /// A turn about a point.
    pub const fn about(point: Vec3, rotation: Quat) -> Self {
        Self {
            rotation,
            at: point,
            here: point,
        }
    }

    /// A step, with no turn.
    pub const fn translation(step: Vec3) -> Self {
        Self {
            at: step,
            ..Self::WORLD
        }
    }

    /// Whether it moves nothing. It then rounds nothing either.
    #[inline]
    pub fn is_world(&self) -> bool {
        self.rotation == Quat::IDENTITY && self.at == self.here
    }

    /// Where it takes a point.
    #[inline]
    pub fn point(&self, point: Vec3) -> Vec3 {
        self.points([point])[0]
    }

    #[inline]
    pub(crate) fn points<const N: usize>(&self, mut points: [Vec3; N]) -> [Vec3; N] {
        if !self.is_world() {
            for point in &mut points {
                *point = self.at + rotate(self.rotation, *point - self.here);
            }
        }
        points
    }

    #[inline]
    pub(crate) fn turned(&self, rotation: Quat) -> Quat {
        match self.rotation == Quat::IDENTITY {
            true => rotation,
            false => normalize(self.rotation * rotation),
        }
    }

    #[inline]
    pub(crate) fn inverse(&self) -> Self {
        Self {
            rotation: self.rotation.conjugate(),
            at: self.here,
            here: self.at,
        }
    }

    /// Moves by `first`, and then by itself.
    pub fn after(&self, first: &Self) -> Self {
        Self {
            rotation: self.turned(first.rotation),
            at: self.point(first.at),
            here: first.here,
        }
    }

    /// Interpolates from the identity, so that `point` goes a `share` of its way in a straight line.
    pub fn partly(&self, share: f32, point: Vec3) -> Self {
        match share {
            ..=0.0 => Self::WORLD,
            1.0.. => *self,
            _ if self.rotation == Quat::IDENTITY => {
                Self::translation((self.at - self.here) * share)
            }
            _ => Self {
                rotation: slerp(Quat::IDENTITY, self.rotation, share),
                at: point.lerp(self.point(point), share),
                here: point,
            },
        }
    }

    /// Shifts the coordinates of both its source and its destination.
    pub fn shift(&mut self, delta: Vec3) {
        (self.at, self.here) = (self.at + delta, self.here + delta);
    }
}
