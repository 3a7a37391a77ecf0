//! Where the camera is among the walls.

use super::Frame;
use super::history::Sample;
use super::outline::Outline;
use crate::playtest::{Limits, Walls};
use crate::stage::Vec3;

/// A wall that is fewer heights from a camera's arm may be what moves it.
const REACH: f32 = 0.15;
/// A wall that is fewer heights from the arm may shorten it: the pivot can lag, or be at a shoulder.
const OUTER_REACH: f32 = 0.5;
/// How many heights longer the arm might be if no wall had shortened it.
const SPARE_ARM: f32 = 4.0;

/// How much of a say walls and bounds have in where the camera is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contact {
    Free,
    /// It collides, and a wall is near the line of its arm.
    Near,
    /// It is up against a wall or the edge of its bounds.
    Touching,
}

pub fn contact<C: Copy>(
    frame: &Frame<C>,
    outline: &Outline,
    limits: &Limits,
    walls: &mut Walls<'_>,
) -> Contact {
    if outline.is_at_edge {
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
        } else if outline.collides {
            Contact::Near
        } else {
            Contact::Free
        }
    };
    let eyes = [frame.shot.position, frame.shot.steady.position].map(Vec3::from);
    let eyes = &eyes[..if eyes[0] == eyes[1] { 1 } else { 2 }];
    let eyes = eyes.iter().chain(&outline.eyes).copied();
    eyes.map(of_eye).max().unwrap_or(Contact::Free)
}

/// Whether a wall is between the eye and a corner of the near plane, or has the eye in it.
pub fn is_in_wall<C: Copy>(
    frame: &Frame<C>,
    aspect: f32,
    limits: &Limits,
    walls: &mut Walls<'_>,
) -> bool {
    let (shot, near) = (&frame.shot, limits.near_plane * limits.scale);
    // An orthographic near plane is as large as the view, and games cut through the level with it.
    let half_height = shot.fov().map_or(0.0, |_| 0.5 * shot.lens.height_at(near));
    let (eye, reach) = (
        Vec3::from(shot.position),
        near.hypot(half_height * aspect.hypot(1.0)),
    );
    if frame.axes.is_2d() || !walls.touches(eye, reach, frame.axes.up()) {
        return false;
    }
    let middle = eye + Vec3::from(shot.forward()) * near;
    let up = Vec3::from(shot.up()) * half_height;
    let right = Vec3::from(shot.right()) * half_height * aspect;
    let to_corners = [right + up, right - up, up - right, -up - right];
    to_corners
        .into_iter()
        .any(|step| walls.blocks(eye, middle + step))
}

/// Whether the eye went through a wall between two frames.
pub fn tunnels<C: Copy>(
    last: &Sample<C>,
    next: &Sample<C>,
    collides: bool,
    walls: &mut Walls<'_>,
) -> bool {
    if !walls.blocks(last.position, next.position) {
        return false;
    }
    // To jump in front of a wall, or to skip past a post, brings the subject into sight or keeps it there.
    walls.blocks(next.head, next.position) || (!collides && walls.blocks(last.head, last.position))
}
