//! Where the camera is among the walls.

use super::cameras::CameraFacts;
use super::history::Sample;
use super::{Observed, to_corners};
use crate::playtest::{Limits, Walls};
use camera_runtime::stage::Vec3;

/// A wall within this many subject heights of a camera's arm may be what moves the camera.
const REACH: f32 = 0.15;
/// A wall within this many heights of the arm may shorten it, as a pivot can lag or sit aside.
const OUTER_REACH: f32 = 0.5;
/// How many heights longer the arm might be if no wall had shortened it.
const SPARE_ARM: f32 = 4.0;

/// How much of a say walls and bounds have in where the camera is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contact {
    Free,
    /// The camera collides, and a wall is near the line of its arm.
    Near,
    /// The camera is up against a wall or the edge of its bounds.
    Touching,
}

pub fn contact(
    frame: &Observed,
    facts: &CameraFacts,
    limits: &Limits,
    walls: &mut Walls<'_>,
) -> Contact {
    if facts.is_at_edge {
        return Contact::Touching;
    } else if frame.axes.is_2d() {
        return Contact::Free;
    }
    let (head, scale) = (frame.head, limits.scale);
    let of_eye = |eye: Vec3| {
        let end = eye + (eye - head).normalize_or(frame.axes.up()) * (SPARE_ARM * scale);
        if walls.hit(head, end, OUTER_REACH * scale).is_none() {
            Contact::Free
        } else if walls.hit(head, eye, REACH * scale).is_some() {
            Contact::Touching
        } else if facts.collides {
            Contact::Near
        } else {
            Contact::Free
        }
    };
    let eyes = [frame.shot.position, frame.shot.steady.position].map(Vec3::from);
    let eyes = &eyes[..if eyes[0] == eyes[1] { 1 } else { 2 }];
    let eyes = eyes.iter().chain(&facts.eyes).copied();
    eyes.map(of_eye).max().unwrap_or(Contact::Free)
}

/// Whether a wall is between the eye and a corner of the near plane, or has the eye in it.
pub fn is_in_wall(frame: &Observed, aspect: f32, limits: &Limits, walls: &mut Walls<'_>) -> bool {
    let (shot, near) = (&frame.shot, limits.near_plane * limits.scale);
    // An orthographic near plane is as large as the view, and games cut through the level with it.
    let half_height = shot.fov().map_or(0.0, |_| 0.5 * shot.lens.height_at(near));
    let eye = Vec3::from(shot.position);
    let reach = near.hypot(half_height * aspect.hypot(1.0));
    if frame.axes.is_2d() || !walls.touches(eye, reach, frame.axes.up()) {
        return false;
    }
    let middle = eye + Vec3::from(shot.forward()) * near;
    let up = Vec3::from(shot.up()) * half_height;
    let right = Vec3::from(shot.right()) * half_height * aspect;
    to_corners([right, up])
        .into_iter()
        .any(|step| walls.blocks(eye, middle + step))
}

/// Whether the eye went through a wall between two frames.
pub fn tunnels(last: &Sample, next: &Sample, collides: bool, walls: &mut Walls<'_>) -> bool {
    if !walls.blocks(last.position, next.position) {
        return false;
    }
    // A camera may jump in front of a wall or skip past a post, if the subject is then in sight.
    walls.blocks(next.head, next.position) || (!collides && walls.blocks(last.head, last.position))
}
