//! Scrolling along one axis that goes on by itself, or will not go back.

/// The target gets at most this many pictures away, so that the camera is never lost for good.
const LEASH: f32 = 2.0;

/// The camera's goal along one axis after `dt`, given its `last` one and where it would be if it
/// `followed` the target. `scrolling` is the speed, and whether the target can push the camera on.
pub(super) fn advance(
    last: Option<f64>,
    followed: f32,
    scrolling: Option<(f32, bool)>,
    picture: f32,
    dt: f32,
) -> f64 {
    let followed = f64::from(followed);
    let (Some(last), Some((speed, can_push))) = (last, scrolling) else {
        return followed;
    };
    let forward = if speed < 0.0 { -1.0 } else { 1.0 };
    let leash = f64::from(if picture > 0.0 {
        LEASH * picture
    } else {
        f32::MAX
    });
    let ahead = (last + f64::from(speed) * f64::from(dt) - followed) * forward;
    let least = if can_push { 0.0 } else { -leash };
    // `min` and `max` would hide a NaN from the rig, and `clamp` passes it on.
    followed + forward * ahead.clamp(least, leash)
}
