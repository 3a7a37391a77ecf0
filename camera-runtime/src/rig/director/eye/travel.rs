//! Takes the eye toward its goal, by steps that are free and that keep a way there.

use super::boom::{Boom, SAME};
use super::drift::{ALONG_THREAD, Drift, FAST, can_stop, is_shy};
use super::probe::Probe;
use super::reach::Reach;
use super::thread::Thread;
use crate::base::Fresh;
use crate::base::math::clamp;
use glam::Vec3;

/// Within this many metres of its goal, the eye needs no proof that it sees the subject.
const SETTLED: f32 = 0.1;
/// The rig cuts after these seconds out of sight or stuck.
const LOST: f32 = 0.5;

/// After these seconds stuck, the eye gives up its next knot.
const STUCK: f32 = 0.1;
/// The furthest that a wall which moves may push the eye in a frame, with no cut.
const FURTHEST_PUSH: f32 = 0.3;
/// A subject that is faster than this, in metres a second, may be in a vehicle whose walls move too.
const CARRIED: f32 = 12.0;
/// How many metres behind the subject a new eye looks for a way.
const BEHIND: f32 = 1.5;

/// The seconds of the subject's travel for which a goal behind something must stay free.
const DRAGGED: f32 = 0.25;

#[derive(Clone, Copy, Fresh)]
pub struct Travel {
    pub position: Vec3,
    pub drift: Drift,
    pub thread: Thread,
    /// For how many seconds it has been out of sight, or stuck.
    pub lost: f32,
    /// Whether it was on the clear part of the arm in the last frame, and whether on the thread.
    pub was_covered: bool,
    pub is_on_thread: bool,
    /// Whether it has yet to look for a way behind the subject.
    #[fresh(true)]
    is_new: bool,
}

/// Where the eye is making for in one frame.
#[derive(Clone, Copy)]
struct Course {
    /// The step that the arm carries it by.
    ride: Vec3,
    goal: Vec3,
    /// Whether the goal is behind something that passes in front of the subject.
    is_passing: bool,
    /// The next knot, unless it can go straight to its goal.
    knot: Option<Vec3>,
}

impl Travel {
    pub const fn at(position: Vec3) -> Self {
        Self {
            position,
            ..Self::FRESH
        }
    }

    /// An eye that starts at its goal.
    pub fn on(boom: &Boom<'_>, probe: &mut Probe<'_>) -> Self {
        let length = if boom.is_placed() {
            boom.full
        } else {
            boom.room
        };
        let mut travel = Self::at(boom.goal(length, boom.end, probe));
        travel.was_covered = boom.covers(travel.position);
        travel
    }

    /// Takes a step toward the goal at this length. It gives `None` if there is no way, or none soon.
    pub fn advance(
        &mut self,
        boom: &Boom<'_>,
        length: f32,
        reach: &mut Reach,
        probe: &mut Probe<'_>,
    ) -> Option<()> {
        let course = Course {
            ride: boom.ride(self.position),
            goal: boom.goal(length, self.position, probe),
            is_passing: length > boom.room + SAME,
            knot: None,
        };
        self.drift.follow(course.ride, boom.scene.dt);
        let mut late = 0.0;
        self.is_on_thread = false;
        if course.is_passing || !self.glide(boom, course, probe) {
            let course = self.find_way(boom, course, reach, probe)?;
            self.step(boom, course, probe)?;
            self.is_on_thread = course.knot.is_some();
            // A blend that has lost the subject is over before the eye could come a long way round.
            if let Some(knot) = course.knot.filter(|_| boom.scene.is_mix && self.lost > 0.0) {
                late = (self.position.distance(knot) + knot.distance(course.goal)) / ALONG_THREAD;
            }
        }
        self.was_covered = boom.covers(self.position);
        (self.lost + late <= LOST).then_some(())
    }

    /// Takes the usual step, from the clear part of the last arm to that of this one, if this is one.
    /// It needs no sweep, since a post that a fast swing skips is never seen. In a blend it would be.
    fn glide(&mut self, boom: &Boom<'_>, course: Course, probe: &mut Probe<'_>) -> bool {
        let from = self.position;
        let (drift, next) = self.drift.to_goal(boom, from + course.ride, course.goal);
        let could_skip = boom.scene.is_mix && next.distance(from) > probe.ball;
        let glides = self.was_covered
            && boom.covers(next)
            && !(could_skip && probe.hit(from, next, 0.0).is_some())
            && can_stop(boom, [from, next], probe);
        if glides {
            (self.position, self.drift, self.lost) = (next, drift, 0.0);
            self.thread.replace(&[next, course.goal, boom.hub]);
        }
        glides
    }

    /// Settles whether the eye goes straight to its goal or along the thread, and keeps that up to date.
    fn find_way(
        &mut self,
        boom: &Boom<'_>,
        mut course: Course,
        reach: &mut Reach,
        probe: &mut Probe<'_>,
    ) -> Option<Course> {
        let eye = self.position;
        if course.is_passing {
            if probe.is_clear(eye, course.goal) && !is_dragged_into(boom, course.goal, probe) {
                self.thread.extend_back_to(eye);
                self.thread.extend_to(boom.hub);
                return Some(course);
            } else if boom.is_placed() {
                // Neither the eye nor the subject sees this camera's place, so no thread leads there.
                return None;
            }
            (course.goal, course.is_passing) = (boom.goal(boom.room, eye, probe), false);
            reach.yield_to(boom.room);
        }

        // A way is swept from its goal, which is the end with room round it.
        let stride = boom.stride();
        if probe.is_clear(course.goal, eye) {
            self.thread.replace(&[eye, course.goal, boom.hub]);
        } else if stride.length() > CARRIED * boom.scene.dt
            && probe.is_clear(course.goal, eye + stride)
        {
            // Going along with the subject opens the way, so the walls have moved with it.
            (self.position, course.ride) = (eye + stride, course.ride - stride);
            self.thread.replace(&[self.position, course.goal, boom.hub]);
        } else {
            if boom.scene.roles.placed > 0.0 && self.is_new && stride != Vec3::ZERO {
                // It has only just left a camera's own place, so it has no thread through the door
                // that the subject took. That door is most likely straight behind them.
                self.is_new = false;
                let way = stride.normalize_or_zero();
                let behind = probe.go(boom.hub, boom.hub - way * BEHIND, probe.wide);
                if probe.is_clear(behind, eye) {
                    self.thread.replace(&[behind, boom.hub]);
                }
            }
            if self.thread.is_empty() {
                let has_room = probe.hit(eye, boom.hub, probe.least) != Some(0.0);
                (has_room && probe.hit(eye, boom.hub, 0.0).is_none()).then_some(())?;
            }
            self.thread.extend_to(boom.hub);
            course.knot = Some(self.thread.next(eye, probe));
        }
        Some(course)
    }

    /// Takes the best step that is free: the one that it wants, or else one that brakes, or else the
    /// part that leads straight on along its way. That last is a slide which needs no normal.
    fn step(&mut self, boom: &Boom<'_>, course: Course, probe: &mut Probe<'_>) -> Option<()> {
        let (ride, goal, knot) = (course.ride, course.goal, course.knot);
        let (from, dt, target) = (self.position, boom.scene.dt, knot.unwrap_or(goal));
        let (toward, gap) = ((target - from).normalize_or_zero(), target.distance(from));
        let (mut drift, mut next) = match knot {
            None => self.drift.to_goal(boom, from + ride, goal),
            Some(knot) => {
                let drift = self.drift.along(boom, toward, gap + knot.distance(goal));
                (drift, from + ride + drift.step(dt))
            }
        };
        let mut progress = (next - from).dot(toward);
        // Shying from the head can cancel all progress. In a corner, where the eye has no room to shy,
        // it would then stay for good.
        if knot.is_none() && is_shy(boom, from) {
            let straight = ride + self.drift.along(boom, toward, gap).step(dt);
            progress = progress.max(straight.dot(toward));
        }
        let sure = from + toward * clamp(progress, 0.0, gap);

        let is_settled = knot.is_none() && gap < SETTLED + ride.length();
        let is_proven = knot.is_none()
            && !boom.scene.is_mix
            && (boom.covers(next) || next.distance(goal) < SAME);
        let mut is_safe = is_proven
            || (probe.can_step(from, next)
                && (course.is_passing || is_settled || probe.is_clear(target, next)));
        let follows_thread = knot.is_some() && next.distance(sure) < 0.5 * FAST * dt;
        let is_too_fast = is_safe && !follows_thread && !can_stop(boom, [from, next], probe);
        if !is_safe || is_too_fast {
            let inward = (boom.hub - from).normalize_or_zero();
            let slowed = match is_too_fast && knot.is_none() {
                true => inward * (next - from).dot(inward).max(0.0),
                false => sure - from,
            };
            drift = self.drift.braked(slowed - ride, dt);
            next = from + ride + drift.step(dt);
            is_safe = next.distance(sure) > SAME && probe.can_step(from, next);
            if is_safe && knot.is_some() && !probe.is_clear(target, next) {
                self.thread.put_first(from);
            }
        }
        if !is_safe {
            next = sure;
            if knot.is_some() && !probe.is_clear(from, next) {
                if !probe.is_spent() && probe.hit(from, target, probe.least) == Some(0.0) {
                    return self.give_way(boom, probe);
                }
                next = probe.go(from, next, probe.least);
            }
        }
        // Only a ray is safe from an engine that ignores the collider which a sweep starts in.
        // The second finds a wall that the arm drags the eye along, which the first only grazes.
        let [ahead, behind] =
            [from, boom.hub].map(|start| next + (next - start).normalize_or_zero() * probe.least);
        let is_beyond_room = knot.is_some() || next.distance(boom.hub) > boom.room;
        if !(is_safe && is_proven && boom.covers(next))
            && (probe.ray(from, ahead).is_some()
                || (is_beyond_room && probe.cast(from, behind, 0.0).is_some()))
        {
            (next, is_safe) = (from, false);
        }

        let is_stuck = !is_safe && 4.0 * next.distance(from) < sure.distance(from);
        if is_stuck && knot.is_some() && !probe.is_spent() {
            if probe.is_clear(boom.hub, next) {
                self.thread.replace(&[boom.hub]);
            } else if self.lost > STUCK {
                self.thread.drop_first();
            }
        }
        let is_near_goal = match boom.is_placed() {
            true => knot.is_none(),
            false => boom.covers(next) || (is_settled && !course.is_passing),
        };
        let is_in_sight = is_near_goal || probe.ray(next, boom.hub).is_none();
        self.lost = if is_in_sight && !is_stuck {
            0.0
        } else {
            self.lost + dt
        };
        self.drift = if is_safe {
            drift
        } else {
            drift.forced(next - from - ride, dt)
        };
        self.position = next;
        Some(())
    }

    /// A wall has moved onto the eye, and pushes it toward the subject.
    fn give_way(&mut self, boom: &Boom<'_>, probe: &mut Probe<'_>) -> Option<()> {
        let free = probe.go(boom.hub, self.position, probe.ball);
        (free.distance(self.position) <= FURTHEST_PUSH).then_some(())?;
        self.position = free;
        self.thread.replace(&[free, boom.hub]);
        Some(())
    }
}

/// Whether the subject is about to drag a goal into what it is behind. A pillar passes in front of the
/// subject, but the lintel of a doorway would catch the eye.
fn is_dragged_into(boom: &Boom<'_>, goal: Vec3, probe: &mut Probe<'_>) -> bool {
    let (dt, up, stride) = (boom.scene.dt, boom.scene.up, boom.stride());
    let level = stride - up * stride.dot(up);
    if boom.is_placed() || dt <= 0.0 {
        return false;
    }
    let hit = probe.hit(goal, goal + level * (DRAGGED / dt), probe.ball);
    hit.is_some_and(|room| room > 0.0)
}
