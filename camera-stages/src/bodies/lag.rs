//! Limits on how far a camera lags, so that it never loses its subject.
//!
//! A *lag* is the step from where a camera belongs to where smoothing has left it, and the *sight* is
//! the step from where it belongs to its subject. Each limit is a soft knee: lag is exact up to a
//! point, and then levels off. The limits act on what smoothing gives and not on its state, so they
//! hold at any frame rate.

use camera_rig::stage::glam::Vec3A;
use camera_rig::stage::math::{level_off, rotate, smoothstep};
use camera_rig::stage::{Context, Pose, Quat, Vec2, Vec3};
use camera_rig::{Axes, Lens};

/// Lag toward the subject is exact up to the first share of the distance, and never reaches the second.
const CLOSING: [f32; 2] = [0.5, 0.75];

/// The same across the picture, as shares of the room between the subject and the edge.
const ACROSS: [f32; 2] = [0.7, 0.95];

/// A subject that is framed at the very edge still gets this share of half the picture as room.
const LEAST_ROOM: f32 = 0.1;

/// A steep camera's level distance from its pivot counts as at least this share of its height.
const STEEP_REACH: f32 = 0.6;

/// The level limit fades out as that distance falls below the height over this.
const OVERHEAD: f32 = 10.0;

/// Limits the lag of a camera that turns to face its pivot.
///
/// Such a camera loses its subject only if that passes under or through it, so only lag toward the
/// pivot is limited. In 2D, and under an aim such as `Facing`, the view does not turn, and all lag is
/// limited.
#[inline(always)]
pub(super) fn facing(lag: Vec3, sight: Vec3, lens: Lens, cx: &impl Context) -> Vec3 {
    let axes = cx.axes();
    if axes.is_2d() {
        in_picture(lag, sight, lens, cx.aspect(), axes)
    } else if let Some(rotation) = cx.fixed_rotation().filter(|_| lag != Vec3::ZERO) {
        under_fixed_aim(lag, sight, rotation, lens, cx.aspect(), axes)
    } else if is_exact(lag, sight) && is_exact(lag, axes.in_plane(sight)) {
        lag
    } else {
        short_of_pivot(lag.into(), sight.into(), axes).into()
    }
}

/// Whether lag takes too little off a step for [`closing`] to limit it.
#[inline(always)]
fn is_exact(lag: Vec3, step: Vec3) -> bool {
    (lag - step * CLOSING[0]).dot(step) <= 0.0
}

/// Limits the lag of a camera that has its own rotation, such as one over the shoulder. It does not
/// turn to its subject, so any lag moves that across the picture.
#[inline]
pub(super) fn turned(lag: Vec3, sight: Vec3, pose: &Pose, cx: &impl Context) -> Vec3 {
    if lag == Vec3::ZERO {
        return lag;
    }
    in_turned_picture(lag, sight, pose.rotation, pose.lens, cx.aspect(), cx.axes())
}

/// A fixed aim may point away from the subject, and then there is nothing to keep in the picture.
#[inline(never)]
fn under_fixed_aim(
    lag: Vec3,
    sight: Vec3,
    rotation: Quat,
    lens: Lens,
    aspect: f32,
    axes: Axes,
) -> Vec3 {
    let (x, y, depth) = axes.split(rotate(rotation.conjugate(), sight));
    let half = (0.5 * lens.height_at(depth)).max(f32::MIN_POSITIVE);
    let shown = smoothstep((1.0 - (x.abs() / aspect).max(y.abs()) / half) / (1.0 - ACROSS[0]));
    let free = Vec3::from(short_of_pivot(lag.into(), sight.into(), axes));
    let kept = in_turned_picture(lag, sight, rotation, lens, aspect, axes);
    free.lerp(kept, shown)
}

/// Takes the lag into the camera's own axes, limits it there, and takes only the change back. Lag
/// that is not limited then stays exact.
#[inline(never)]
fn in_turned_picture(
    lag: Vec3,
    sight: Vec3,
    rotation: Quat,
    lens: Lens,
    aspect: f32,
    axes: Axes,
) -> Vec3 {
    let [seen, sight] = [lag, sight].map(|step| rotate(rotation.conjugate(), step));
    lag + rotate(rotation, in_picture(seen, sight, lens, aspect, axes) - seen)
}

/// Keeps the subject in the picture, with both vectors in the camera's own axes.
///
/// Lag along the line of sight is limited first, since it decides how large the picture is at the
/// subject. Then each of the other two parts is limited to the room between the subject and the
/// edge that it is pushed toward.
fn in_picture(lag: Vec3, sight: Vec3, lens: Lens, aspect: f32, axes: Axes) -> Vec3 {
    let ((right, up, mut ahead), (x, y, depth)) = (axes.split(lag), axes.split(sight));
    if depth > 0.0 {
        ahead = closing(ahead, depth);
    }
    let half = Vec2::new(aspect, 1.0) * (0.5 * lens.height_at(depth - ahead));
    if half.y <= 0.0 {
        return lag;
    }
    let across = |lag: f32, place: f32, half: f32| {
        let room = (half + place * lag.signum()).max(LEAST_ROOM * half);
        level_off(lag, ACROSS[0] * room, ACROSS[1] * room)
    };
    axes.compose(across(right, x, half.x), across(up, y, half.y), ahead)
}

/// Keeps the pivot from passing under or through the camera.
///
/// It limits the lag toward the pivot twice: along the ground, and then along the sight itself. The
/// vectors come as `Vec3A` so that they are copies, and the caller's can stay in registers.
#[cold]
#[inline(never)]
fn short_of_pivot(lag: Vec3A, sight: Vec3A, axes: Axes) -> Vec3A {
    let (mut lag, sight) = (Vec3::from(lag), Vec3::from(sight));
    let level = axes.in_plane(sight);
    if let Some(way) = level.try_normalize() {
        // A steep camera still sees a pivot that is under it, and one right above has no front.
        let (reach, height, closed) = (level.length(), sight.distance(level), lag.dot(way));
        let excess = closed - closing(closed, reach.max(STEEP_REACH * height));
        lag -= way * (excess * smoothstep(OVERHEAD * reach / height));
    }
    if let Some(way) = sight.try_normalize() {
        let closed = lag.dot(way);
        lag -= way * (closed - closing(closed, sight.length()));
    }
    lag.into()
}

/// Limits lag that shortens a distance. Lag that lengthens it loses nothing, and is left alone.
fn closing(closed: f32, distance: f32) -> f32 {
    if closed > 0.0 {
        level_off(closed, CLOSING[0] * distance, CLOSING[1] * distance)
    } else {
        closed
    }
}
