//! The arm of one frame: the straight line from the hub to where the rig wants the eye.

use super::hub::Hub;
use super::probe::{MARGIN, Probe};
use super::{Scene, WHOLE, Wish};
use crate::base::math::{clamp, ramp, smoothstep, sqrt};
use glam::Vec3;

/// Lengths that differ by less than this are the same.
pub const SAME: f32 = 0.01;
/// An eye that is this short of the end of the arm is held in, and this many metres a second are a walk.
const HELD_IN: f32 = 0.3;
const WALK: f32 = 1.5;
/// As the arm shortens from the first length to the second, the goal rises to a perch over the head.
const CRAMPED: (f32, f32) = (1.4, 0.3);
const PERCH_HEIGHT: f32 = 0.75;
/// How far from the head a goal stays, where there is any room for that.
const CLEAR_OF_THE_HEAD: f32 = 0.7;
/// An eye that is this far under the head stays under it. An arm does not rise to the perch as the
/// sine of its slope falls from the first of these to the second, since it would pass the head.
const LOW: f32 = 0.25;
const STEEP: (f32, f32) = (-0.2, -0.5);
/// A goal stays this short of the end of its room, and slides with this slope away from the wall, so
/// that no sweep from it starts in touch with that.
const SLACK: f32 = 0.03;
const SLIDE_SLOPE: f32 = 0.1;

pub struct Boom<'a> {
    pub scene: &'a Scene<'a>,
    pub hub: Vec3,
    /// Where the rig wants the eye, and the direction and the distance of that from the hub.
    pub end: Vec3,
    pub way: Vec3,
    pub full: f32,
    /// How much of it is clear of walls.
    pub room: f32,
    /// Whether the arm's ball touches a wall at the hub already.
    is_in_touch: bool,
    pub openness: f32,
    /// The two ends as they would be with no walls, in the last frame and in this one.
    pub before: [Vec3; 2],
    pub now: [Vec3; 2],
}

impl<'a> Boom<'a> {
    pub fn sweep(
        hub: Hub,
        wish: Wish,
        last: Wish,
        scene: &'a Scene<'a>,
        probe: &mut Probe<'_>,
    ) -> Self {
        let (arm, end) = (wish.position - hub.point, wish.position);
        let full = arm.length();
        let hit = probe.hit(hub.point, end, probe.wide);
        let room = match hit {
            Some(0.0) => probe.room(hub.point, end, probe.ball),
            hit => hit.unwrap_or(full),
        };
        Self {
            scene,
            hub: hub.point,
            end,
            way: arm.normalize_or_zero(),
            full,
            room,
            is_in_touch: hit == Some(0.0),
            openness: wish.openness(),
            before: [last.pivot + hub.lifts[0], last.position],
            now: [wish.pivot + hub.lifts[1], end],
        }
    }

    /// Whether the camera that shows keeps its own place, whether or not the subject is in sight.
    pub fn is_placed(&self) -> bool {
        self.scene.roles.placed >= WHOLE
    }

    pub fn is_whole(&self, length: f32) -> bool {
        length >= self.full - SAME
    }

    /// How far the subject has moved in this frame.
    pub fn stride(&self) -> Vec3 {
        self.now[0] - self.before[0]
    }

    /// How far the arm has carried a point that hangs on it. This is never smoothed, so that look
    /// input acts at once.
    pub fn ride(&self, point: Vec3) -> Vec3 {
        let [hub, end] = self.before;
        let (length, full) = (point.distance(hub), end.distance(hub));
        let share = ((length + SAME) / (full + SAME)).min(1.0);
        // An eye that a wall holds in stays there as the arm zooms. While the subject moves, a change
        // of length is the body's lag, which it shares.
        let zoomed = self.way * (self.end.distance(self.now[0]) - full) * share;
        let is_held = ramp(0.0, HELD_IN, full - length)
            * ramp(WALK * self.scene.dt, 0.0, self.stride().length());
        self.stride().lerp(self.end - end, share) - zoomed * is_held
    }

    /// Whether a point is so near the clear part of the arm that its ball is known to be free.
    pub fn covers(&self, point: Vec3) -> bool {
        let along = clamp((point - self.hub).dot(self.way), 0.0, self.room);
        point.distance(self.hub + self.way * along) < 0.5 * MARGIN
    }

    /// Where an eye belongs at this length. At the end of a short arm it slides on along whatever
    /// cut that, until it is clear of the head: up or down a wall, else back under a ceiling, else to
    /// a side. It keeps to the side of the head that it is on, so that it does not pass through.
    pub fn goal(&self, length: f32, eye: Vec3, probe: &mut Probe<'_>) -> Vec3 {
        if self.is_whole(length) {
            return self.end;
        }
        let mut point = self.way * (length - SLACK).max(0.0);
        if length >= CRAMPED.0 || self.scene.axes.is_2d() {
            return self.hub + point;
        }
        let clear = CLEAR_OF_THE_HEAD * self.openness;
        let mut slide = |point: Vec3, way: Vec3, least: f32| {
            // The length is solved along the sloping way. A slide that fell short would leave the rest to
            // the next one, which crosses the head.
            let way = (way - self.way * SLIDE_SLOPE).normalize_or_zero();
            let (along, lacking) = (point.dot(way), clear * clear - point.length_squared());
            let needed = if lacking > SAME {
                sqrt(along * along + lacking) - along
            } else {
                0.0
            };
            let (from, to) = (self.hub + point, self.hub + point + way * needed.max(least));
            let mut end = probe.go(from, to, probe.ball + 0.5 * MARGIN);
            // Under a wide lens that ball may touch the edge that the subject stands by, and get nowhere.
            if end == from && self.is_in_touch {
                end = probe.go(from, to, probe.ball);
            }
            end - self.hub
        };

        let (up, right, out) = (self.scene.up, self.scene.right, eye - self.hub);
        if out.dot(up) < -LOW && self.way.dot(up) < 0.0 {
            point = slide(point, -up, 0.0);
        } else {
            // A crosshair would have to be turned back for every rise, so that rises only as it must.
            let perch = smoothstep((CRAMPED.0.min(self.full) - length) / (CRAMPED.0 - CRAMPED.1));
            let height = PERCH_HEIGHT * perch * self.openness * (1.0 - self.scene.roles.crosshair);
            let rise = (height - point.dot(up).max(0.0)) * ramp(STEEP.1, STEEP.0, self.way.dot(up));
            point = slide(point, up, rise.max(0.0));
        }
        let back = right.cross(up).normalize_or_zero();
        let side = right * (out + self.way * LOW).dot(right).signum();
        for way in [back * back.dot(self.way).signum(), side, -side] {
            point = slide(point, way, 0.0);
        }
        self.hub + point
    }
}
