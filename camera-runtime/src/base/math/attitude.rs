//! A rotation as a turn about up and a tilt. Mixed in that form, level cameras never roll.

use super::{about, from_rotation_vector, to_rotation_vector, upright};
use crate::base::math::rotate;
use crate::{Angle, Axes};
use glam::{Quat, Vec3};

/// A rotation, taken apart. Both parts change smoothly until it is upside down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attitude {
    pub heading: Angle,
    /// A rotation vector in the upright frame. For a level camera, x is its pitch.
    pub tilt: Vec3,
}

impl Attitude {
    pub fn of(rotation: Quat, axes: Axes) -> Self {
        let rotation = axes.upright_rotation(rotation);
        let [x, y, z, w] = rotation.to_array();
        // The turn is (0, y, 0, w) at unit length. This is the rotation with that taken out.
        let length = super::sqrt(y * y + w * w);
        let tilt = match length > 1e-6 {
            true => Quat::from_xyzw(
                (w * x - y * z) / length,
                0.0,
                (w * z + y * x) / length,
                length,
            ),
            false => rotation,
        };
        Self {
            heading: upright::heading(rotation),
            tilt: to_rotation_vector(tilt),
        }
    }

    /// The attitude a share `t` of the way to `other`, having turned by `turned`.
    pub fn toward(self, other: Self, turned: Angle, t: f32) -> Self {
        Self {
            heading: self.heading + turned,
            tilt: self.tilt.lerp(other.tilt, t),
        }
    }

    /// A direction in the view, in the frame of its heading.
    pub fn tilted(self, direction: Vec3) -> Vec3 {
        rotate(from_rotation_vector(self.tilt), direction)
    }

    pub fn rotation(self, axes: Axes) -> Quat {
        axes.world_rotation(about(Vec3::NEG_Y, self.heading) * from_rotation_vector(self.tilt))
    }
}

/// The rotation a share `t` of the short way from `from` to `to`, with no roll between level ones.
pub(crate) fn level_lerp(from: Quat, to: Quat, t: f32, axes: Axes) -> Quat {
    // Near upside down a heading means little, and there is no level to keep.
    let is_upright = |rotation: Quat| rotate(rotation, axes.up()).dot(axes.up()) > -0.5;
    if !is_upright(from) || !is_upright(to) {
        return super::slerp(from, to, t);
    }
    let (from, to) = (Attitude::of(from, axes), Attitude::of(to, axes));
    from.toward(to, (to.heading - from.heading).wrapped() * t, t)
        .rotation(axes)
}
