//! How much of the arm the eye should use.
//!
//! The length comes in at once, holds, and eases out. While the player moves or turns, it goes by
//! the median of the room *now*, *soon* and *later*. So a pillar, which cuts one arm of the three,
//! passes in front of the subject, and a wall, which cuts two, is met early.

use super::boom::{Boom, SAME};
use super::probe::Probe;
use super::travel::Travel;
use crate::base::Fresh;
use crate::base::math::{about, clamp, rotate, share_left};
use crate::stage::Clearance;
use crate::{Angle, Seconds};
use glam::{Quat, Vec3};

/// *Soon* is after this many metres, which is a pillar and the ball, but within these seconds.
const STRIDE: f32 = 1.1;
const SOON: (f32, f32) = (0.2, 0.7);
/// The arm of *soon* has turned for these seconds, by at most this angle.
const TURN_TIME: f32 = 0.3;
const WIDEST_TURN: Angle = Angle::degrees(35.0);
/// Below these speeds, in metres and radians a second, there is nothing to look ahead to.
const STILL: (f32, f32) = (0.2, 0.1);
/// The half-life that takes the noise out of those speeds.
const SPEED_HALF_LIFE: Seconds = Seconds::millis(20.0);
/// The seconds between two looks ahead, unless the room drops by `SUDDEN` metres.
const LOOK_EVERY: f32 = 0.07;
const SUDDEN: f32 = 0.5;
/// Something passes if both arms ahead are within this of the eye's length, and for these seconds.
const NEARLY_CLEAR: f32 = 0.3;
const PATIENCE: f32 = 0.3;
/// A hold keeps at least this length, where there is room for it.
const COMFORTABLE: f32 = 1.0;
/// A hold lets the length be this much less than the eye's, so that the eye settles.
const HOLD_SLACK: f32 = 0.1;
/// Room that is within this of the length still presses, and starts the hold again.
const PRESSING: f32 = 0.05;
/// The metres a second at which it then takes up that room, so that where it rests has no history.
const CREEP: f32 = 0.1;
/// The length eases toward this much more than the whole arm, so that it gets there.
const OVERSHOOT: f32 = 0.3;

#[derive(Clone, Copy, Fresh)]
pub struct Reach {
    /// The longest that the arm may be, and the seconds for which that still holds.
    #[fresh(f32::INFINITY)]
    limit: f32,
    hold_left: f32,
    /// The subject's velocity along the ground, and the arm's about the vertical.
    pace: Vec3,
    spin: f32,
    /// The room along the arms of *soon* and *later*, and its age in seconds.
    #[fresh([f32::INFINITY; 2])]
    ahead: [f32; 2],
    #[fresh(f32::INFINITY)]
    age: f32,
    /// The room and the eye's distance from the hub in the last frame.
    last_room: f32,
    last_length: f32,
}

impl Reach {
    pub fn starting(boom: &Boom<'_>, hold: Seconds) -> Self {
        let mut reach = Self::FRESH;
        if !boom.is_placed() && !boom.is_whole(boom.room) {
            (reach.limit, reach.hold_left) = (boom.room, hold.as_secs());
        }
        reach
    }

    pub fn turn(&mut self, by: Quat) {
        self.pace = rotate(by, self.pace);
    }

    /// Follows a change in the eye's distance from the hub that is no move of the eye.
    pub fn lengthen(&mut self, by: f32) {
        self.limit = (self.limit + by).max(0.0);
        (self.last_length, self.age) = (0.0, f32::INFINITY);
    }

    /// Gives up on letting something pass, since the eye cannot get round it.
    pub fn yield_to(&mut self, room: f32) {
        self.limit = room;
    }

    /// The length for the goal of the eye.
    pub fn advance(
        &mut self,
        boom: &Boom<'_>,
        eye: &Travel,
        clearance: &Clearance,
        probe: &mut Probe<'_>,
    ) -> f32 {
        if boom.is_placed() {
            *self = Self::FRESH;
            return boom.full;
        }
        let last_hub = boom.before[0] + boom.hub - boom.now[0];
        let (length, dt) = (eye.position.distance(last_hub), boom.scene.dt);
        // An arm that grows toward a camera's own place takes the limit with it, and a hold would
        // leave the eye far behind.
        if boom.scene.roles.placed > 0.0 {
            self.limit += (boom.full - boom.before[0].distance(boom.before[1])).max(0.0);
        }
        let mut room = boom.room;
        if let Some([soon, later]) = self.look_ahead(boom, eye.is_on_thread, probe) {
            let median = clamp(room, soon.min(later), soon.max(later)).min(boom.full);
            let passes =
                soon.min(later) > length.min(boom.full) - NEARLY_CLEAR && eye.lost < PATIENCE;
            // It never eases out while something passes, or it would back into the next room.
            room = median.min(if passes { room.max(self.limit) } else { room });
        }

        // An eye that has come in to get round a corner stays in, or it would pump.
        let has_come_in =
            length < core::mem::replace(&mut self.last_length, length) && !eye.was_covered;
        if has_come_in && length + HOLD_SLACK < self.limit.min(boom.full) {
            self.limit = self.limit.min(length.max(COMFORTABLE));
            self.hold_left = clearance.hold.as_secs();
        }
        // What holds is the length that the eye has, and not the least that was asked for.
        let held = (length - HOLD_SLACK).max(COMFORTABLE);
        if !boom.is_whole(room) && room < self.limit + PRESSING {
            self.limit = room.min(self.limit.max(held) + CREEP * dt);
            self.hold_left = clearance.hold.as_secs();
        } else if self.limit < f32::INFINITY {
            self.limit = self.limit.max(held.min(room - HOLD_SLACK));
            let easing = clamp(dt - self.hold_left, 0.0, dt);
            self.hold_left = (self.hold_left - dt).max(0.0);
            let goal = room + if boom.is_whole(room) { OVERSHOOT } else { 0.0 };
            self.limit = match self.limit >= boom.full && easing > 0.0 {
                true => f32::INFINITY,
                false => goal + (self.limit - goal) * share_left(clearance.half_life, easing),
            };
        }
        self.limit.min(boom.full)
    }

    /// The room along the arms of *soon* and *later*, unless the player is still. An eye that is
    /// busy on its thread needs its sweeps for that, and goes by the last look.
    fn look_ahead(
        &mut self,
        boom: &Boom<'_>,
        is_busy: bool,
        probe: &mut Probe<'_>,
    ) -> Option<[f32; 2]> {
        let (up, dt) = (boom.scene.up, boom.scene.dt);
        let level = |step: Vec3| step - up * step.dot(up);
        if dt > 0.0 {
            let [from, to] = [boom.before, boom.now].map(|[hub, end]| level(end - hub));
            // A short arm, as that of a view from above, has no bearing to speak of.
            let turned = Angle::atan2(from.cross(to).dot(up), from.dot(to) + 0.1).as_radians();
            let gain = 1.0 - share_left(SPEED_HALF_LIFE, dt);
            self.pace += (level(boom.stride()) / dt - self.pace) * gain;
            self.spin += (turned / dt - self.spin) * gain;
        }
        let speed = self.pace.length();
        let last_room = core::mem::replace(&mut self.last_room, boom.room);
        self.age += dt;
        if (speed < STILL.0 && self.spin.abs() < STILL.1) || boom.full < COMFORTABLE {
            self.age = f32::INFINITY;
            return None;
        }
        if !is_busy && (self.age >= LOOK_EVERY || boom.room < last_room - SUDDEN) {
            let time = clamp(STRIDE / speed, SOON.0, SOON.1);
            let turn = Angle::radians(self.spin * TURN_TIME).clamp(-WIDEST_TURN, WIDEST_TURN);
            let furthest = probe.go(boom.hub, boom.hub + self.pace * (2.0 * time), probe.wide);
            let mut room_after = |times: f32| {
                let hub = boom.hub.move_towards(furthest, speed * time * times);
                let arm = rotate(about(up, turn * times), boom.end - boom.hub);
                match probe.hit(hub, hub + arm, probe.wide) {
                    // It starts in touch with a wall, and tells nothing.
                    Some(0.0) => boom.room,
                    hit => hit.unwrap_or(f32::INFINITY),
                }
            };
            let soon = room_after(1.0);
            let is_unchanged = (soon.min(boom.full) - boom.room).abs() < SAME;
            let later = if is_unchanged { soon } else { room_after(2.0) };
            (self.ahead, self.age) = ([soon, later], 0.0);
        }
        Some(self.ahead)
    }
}
