//! The direction between two points, and how far it can be trusted.

use crate::base::math::{lerp, level_off, normalize, ramp, smoothstep, sqrt};
use crate::{Angle, Axes};
use glam::{Quat, Vec3, Vec3A};

/// A gaze works in these axes, so that its rare paths carry no code for the others.
pub(super) const UPRIGHT: Axes = Axes::Y_UP_RH;

/// A sight is shallow if its level part is at least this share of its height, which is a pitch of
/// up to 51°.
const SHALLOW: f32 = 0.8;
/// Below this share, at a pitch of 59°, it is fully steep. Between the two, steadying fades in.
const STEEP: f32 = 0.6;

/// A point counts as part of the pivot while the camera is at least this many times as far from it
/// as the pivot is.
pub(super) const NEAR_PIVOT: f32 = 2.5;

/// Lag moves a point by up to the first share of its distance in full, and never by the second.
const POINT_LAG: [f32; 2] = [0.5, 0.65];

/// The same for the lag that a steep sight keeps, as shares of its level part.
const STEEP_LAG: [f32; 2] = [0.5, 0.75];

/// The yaw is not trusted while the level part is under the first share of a sight's length, which is
/// 1° from the vertical. It is fully trusted from the second, at 12°.
const YAW_TRUST: [f32; 2] = [0.02, 0.2];

/// A pivot has come up to the camera if under this share of the level distance is left.
const CLOSE: f32 = 0.2;

/// A sight as angles. An angle that it does not have is 0.
pub(super) struct Angles {
    pub yaw: Angle,
    pub pitch: Angle,
    pub has_yaw: bool,
    pub has_pitch: bool,
    /// How far the yaw can be trusted, from 0 to 1.
    pub yaw_trust: f32,
}

impl Angles {
    pub fn of(sight: Vec3) -> Self {
        let (right, up, forward) = UPRIGHT.split(sight);
        let (level, length) = (sqrt(right * right + forward * forward), sight.length());
        // Written so that a NaN goes on into the rotation, where the rig finds it.
        let (no_yaw, no_pitch) = (level <= 1e-6 + 1e-3 * length, length <= 1e-6);
        let angle = |is_none, y, x| match is_none {
            true => Angle::ZERO,
            false => Angle::atan2(y, x),
        };
        Self {
            yaw: angle(no_yaw, right, forward),
            pitch: angle(no_pitch, up, level),
            has_yaw: !no_yaw,
            has_pitch: !no_pitch,
            yaw_trust: smoothstep(ramp(YAW_TRUST[0] * length, YAW_TRUST[1] * length, level)),
        }
    }
}

/// The squares of a sight's level part and of its height.
#[inline(always)]
pub(super) fn squares(sight: Vec3) -> (f32, f32) {
    let (right, up, forward) = UPRIGHT.split(sight);
    (right * right + forward * forward, up * up)
}

#[inline(always)]
pub(super) fn is_shallow(sight: Vec3) -> bool {
    let (level, height) = squares(sight);
    level >= SHALLOW * SHALLOW * height
}

/// How far a point that is `offset` from the pivot can be treated as the pivot itself, from 0 to 1.
///
/// It is 1 while the offset is small beside the sight, so that a camera which orbits the pivot
/// stays well clear of the point. It falls to 0 as the offset grows to twice that.
#[inline(never)]
pub(super) fn carried(offset: Vec3A, sight: Vec3A) -> f32 {
    let (aside, above) = squares(offset.into());
    let (level, height) = squares(sight.into());
    let length = level + height + f32::MIN_POSITIVE;
    let aside = NEAR_PIVOT * NEAR_PIVOT * aside / (level + 1e-6 * length);
    1.0 - smoothstep(ramp(1.0, 4.0, aside.max(4.0 * above / length)))
}

/// Whether the pivot is still well away from the camera. A dead zone can let it come right up to a
/// camera that otherwise hangs on its arm.
#[inline(always)]
pub(super) fn keeps_distance(sight: Vec3, unlagged: Vec3) -> bool {
    squares(sight).0 >= CLOSE * CLOSE * squares(unlagged).0
}

/// Shortens the lag of a smoothed point, so that the point never comes near the camera, where it
/// would swing the view. `sight` leads to the point without lag.
#[inline]
pub(super) fn within_reach(lag: Vec3, sight: Vec3) -> Vec3 {
    if 4.0 * lag.length_squared() <= sight.length_squared() {
        return lag;
    }
    let (length, distance) = (lag.length(), sight.length());
    lag * (level_off(length, POINT_LAG[0] * distance, POINT_LAG[1] * distance) / length)
}

/// The sight without the part of `lag` that would swing its heading.
///
/// Seen from above, a little sideways lag is a large change of yaw. So the steeper the camera
/// looks, the less lag is kept, and from straight above none is. A shallow sight is left alone.
pub(super) fn steadied(sight: Vec3, lag: Vec3) -> Vec3 {
    let (unlagged, drift) = (sight + lag, UPRIGHT.in_plane(lag));
    let (level, height) = squares(unlagged);
    let (level, height, length) = (sqrt(level), sqrt(height), drift.length());
    if is_shallow(unlagged) || length <= 0.0 {
        return sight;
    }
    let room = level * (level / (STEEP * height)).min(1.0);
    let kept = level_off(length, STEEP_LAG[0] * room, STEEP_LAG[1] * room) / length;
    // A camera with no arm has only its lag to look along.
    let steepness = smoothstep(ramp(SHALLOW * height, STEEP * height, level))
        * smoothstep(4.0 * height / length);
    sight + drift * lerp(0.0, 1.0 - kept, steepness)
}

/// The least turn from one direction to another, which is not opposite.
pub(super) fn tilt(from: Vec3, to: Vec3) -> Quat {
    let (from, to) = (from.normalize_or_zero(), to.normalize_or_zero());
    let axis = from.cross(to);
    normalize(Quat::from_xyzw(axis.x, axis.y, axis.z, 1.0 + from.dot(to)))
}
