//! Where the camera is among the walls.

use super::sample::Sample;
use super::{Observed, to_corners};
use crate::playtest::Walls;
use camera_runtime::stage::Vec3;

/// A wall within this many subject heights of the eye may have stopped it.
const REACH: f32 = 0.2;

/// Whether a wall may have stopped a stage that gives way by itself, as `Lean` and `Fly` do.
pub fn is_at_wall(frame: &Observed, now: &Sample, walls: &mut Walls<'_>) -> bool {
    !frame.axes.is_2d() && walls.touches(now.position, REACH * now.height, frame.axes.up())
}

/// Whether a wall is between the eye and a corner of the near plane, or has the eye in it.
pub fn is_in_wall(frame: &Observed, walls: &mut Walls<'_>) -> bool {
    let (shot, near, aspect) = (&frame.shot, frame.near_plane, frame.aspect);
    // An orthographic near plane is as large as the view, and games cut through the level with it.
    let half_height = shot.fov().map_or(0.0, |_| 0.5 * shot.lens.height_at(near));
    let eye = Vec3::from(shot.position);
    let reach = near.hypot(half_height * aspect.hypot(1.0));
    if !walls.touches(eye, reach, frame.axes.up()) {
        return false;
    }
    let middle = eye + Vec3::from(shot.forward()) * near;
    let up = Vec3::from(shot.up()) * half_height;
    let right = Vec3::from(shot.right()) * half_height * aspect;
    let corners = to_corners([right, up]).map(|step| middle + step);
    corners.into_iter().any(|corner| walls.blocks(eye, corner))
}

/// Whether the eye went through a wall between two frames. A fast swing may skip a post unseen, if
/// the subject is in sight before and after.
pub fn tunnels(last: &Sample, next: &Sample, walls: &mut Walls<'_>) -> bool {
    walls.blocks(last.position, next.position)
        && (next.is_mix()
            || walls.blocks(last.head, last.position)
            || walls.blocks(next.head, next.position))
}
