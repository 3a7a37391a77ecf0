//! A warp that turns.

use super::isometry::Isometry;
use super::math::{in_reach, normalize, unit};
use crate::Axes;
use glam::{Quat, Vec3};

/// A move from one place and rotation to another: through a doorway, or with a ship.
///
/// It takes a point `p` to `to_position + to_rotation · from_rotation⁻¹ · (p − from_position)`.
/// It adds no half turn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Portal {
    from: (Vec3, Quat),
    pub(super) to: (Vec3, Quat),
}

impl Portal {
    /// Rotations are quaternions (x, y, z, w).
    pub fn new(
        from_position: impl Into<[f32; 3]>,
        from_rotation: impl Into<[f32; 4]>,
        to_position: impl Into<[f32; 3]>,
        to_rotation: impl Into<[f32; 4]>,
    ) -> Self {
        let end = |position: [f32; 3], rotation| {
            let rotation = unit(Quat::from_array(rotation));
            (position.into(), rotation.unwrap_or(Quat::NAN))
        };
        Self {
            from: end(from_position.into(), from_rotation.into()),
            to: end(to_position.into(), to_rotation.into()),
        }
    }

    /// The way back.
    pub const fn inverse(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
        }
    }

    /// Where it takes a point. A portal that a rig would refuse moves nothing.
    pub fn point(&self, point: impl Into<[f32; 3]>) -> [f32; 3] {
        let motion = self.motion().unwrap_or(Isometry::WORLD);
        motion.point(point.into().into()).into()
    }

    /// What it turns a rotation into.
    pub fn rotation(&self, rotation: impl Into<[f32; 4]>) -> [f32; 4] {
        let turn = self.motion().unwrap_or(Isometry::WORLD).rotation;
        let own = unit(Quat::from_array(rotation.into()));
        own.map_or(turn, |own| turn * own).into()
    }

    fn motion(&self) -> Option<Isometry> {
        let ((here, from), (at, to)) = (self.from, self.to);
        let is_valid = in_reach(here) && in_reach(at) && from.is_finite() && to.is_finite();
        is_valid.then(|| {
            let rotation = match from == to {
                true => Quat::IDENTITY,
                false => normalize(to * from.conjugate()),
            };
            Isometry { rotation, at, here }
        })
    }

    /// Its motion, unless it is bad. In 2D it must stay in the plane of play.
    pub(crate) fn motion_in(&self, axes: Axes) -> Option<Isometry> {
        let mut motion = self.motion().filter(|it| axes.allows(it.rotation))?;
        if axes.is_2d() {
            motion.rotation = Axes::roll_only(motion.rotation);
        }
        Some(motion)
    }
}
