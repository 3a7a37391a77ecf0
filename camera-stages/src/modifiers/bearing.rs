//! Turning a camera to put a point somewhere on screen, without rolling it.

use super::turns::{pitched, yawed};
use camera_rig::stage::math::{rotate, sqrt};
use camera_rig::stage::{Fresh, Quat, Vec3, math};
use camera_rig::{Angle, Axes};

/// A change of yaw and of pitch. The yaw is not wrapped, so that a share of the turn does not
/// jump when its goal passes behind the camera.
#[derive(Clone, Copy, Debug, Default, PartialEq, Fresh)]
pub(super) struct Turn {
    pub yaw: Angle,
    pub pitch: Angle,
}

impl Turn {
    #[inline]
    pub fn times(self, share: f32) -> Self {
        Self {
            yaw: self.yaw * share,
            pitch: self.pitch * share,
        }
    }
}

/// A rotation as a yaw, a pitch and the roll that is left over.
pub(super) struct Bearing {
    rotation: Quat,
    /// The yaw and the pitch, as a turn from straight ahead.
    pub angles: Turn,
    rest: Quat,
    axes: Axes,
}

impl Bearing {
    #[inline]
    pub fn of(rotation: Quat, axes: Axes) -> Self {
        let yaw = axes.heading(rotation);
        let tilt = yawed(-yaw, axes) * rotation;
        let (_, up, forward) = axes.split(rotate(tilt, axes.forward()));
        let pitch = Angle::atan2(up, forward);
        Self {
            rotation,
            angles: Turn { yaw, pitch },
            rest: pitched(-pitch, axes) * tilt,
            axes,
        }
    }

    /// Changes `turn` so that `ray`, in the camera's frame, points along `direction`, or as near
    /// to it as is possible without roll. It says whether that is all the way.
    #[inline]
    pub fn point(&self, ray: Vec3, direction: Vec3, turn: &mut Turn) -> bool {
        let (Some(ray), Some(direction)) = (ray.try_normalize(), direction.try_normalize()) else {
            return true;
        };
        let (ray_right, ray_up, ray_forward) = self.axes.split(rotate(self.rest, ray));
        let (right, up, forward) = self.axes.split(direction);
        // A pitch keeps the ray's part to the right and must bring it to the direction's height.
        let ahead = sqrt((right * right + forward * forward - ray_right * ray_right).max(0.0));
        let pitch = angle_from((ray_up, ray_forward), (up, ahead));
        let yaw = angle_from((ray_right, ahead), (right, forward));
        self.aim(Turn { yaw, pitch }, turn);
        ahead > 0.0
    }

    /// Changes `turn` so that the camera looks the way that `rotation` does.
    #[inline]
    pub fn face(&self, rotation: Quat, turn: &mut Turn) {
        self.aim(Self::of(rotation, self.axes).angles, turn);
    }

    /// Changes `turn` so that it ends at the angles of `goal`. Its yaw changes by the short way.
    #[inline]
    fn aim(&self, goal: Turn, turn: &mut Turn) {
        turn.pitch = goal.pitch - self.angles.pitch;
        turn.yaw += (goal.yaw - self.angles.yaw - turn.yaw).wrapped();
    }

    /// The rotation after a share of the turn. While all of it shows, its yaw can wrap unseen.
    #[inline]
    pub fn turned(&self, turn: &mut Turn, share: f32) -> Quat {
        if *turn == Turn::FRESH {
            return self.rotation;
        }
        if share >= 1.0 {
            turn.yaw = turn.yaw.wrapped();
        }
        self.after(turn.times(share))
    }

    /// The rotation after all of the turn.
    #[inline]
    pub fn after(&self, turn: Turn) -> Quat {
        let (yaw, pitch) = (self.angles.yaw + turn.yaw, self.angles.pitch + turn.pitch);
        self.axes.rotation(yaw, pitch, Angle::ZERO) * self.rest
    }
}

/// How well a step gives a heading, from 0 to 1: not at all if it is vertical or has no length.
/// A turn that is faded by this cannot flip there. `near` is a distance that is small for the game.
#[inline]
pub(super) fn sureness(step: Vec3, near: f32, axes: Axes) -> f32 {
    let (level, length) = (axes.in_plane(step).length(), step.length());
    math::smoothstep(level / (0.1 * length + near + f32::MIN_POSITIVE))
}

/// The angle between two points in a plane, each given as (y, x).
#[inline]
fn angle_from((from_y, from_x): (f32, f32), (y, x): (f32, f32)) -> Angle {
    Angle::atan2(y * from_x - x * from_y, x * from_x + y * from_y)
}
