//! The eye's velocity. It *rides* the arm, and on top of that *drifts* to where it should be.

use super::boom::{Boom, SAME};
use super::probe::Probe;
use crate::Seconds;
use crate::base::Fresh;
use crate::base::math::{clamp, rotate, share_left};
use glam::{Quat, Vec3};

/// The drift is this many times the way left in a second, and eases with this half-life. The two
/// together are critically damped.
const GAIN: f32 = 9.0;
const HALF_LIFE: Seconds = Seconds::millis(19.0);
/// The fastest drift to a goal, in metres a second, which is just short of what looks like a jump.
const FASTEST: f32 = 15.0;
/// How fast the eye gains on its subject along the thread.
pub const ALONG_THREAD: f32 = 12.0;
/// The hardest that the drift changes in metres a second squared, unless the eye hits something.
const HARDEST: f32 = 290.0;
/// Within this many metres of the head the eye shies from it, with this gain, and so goes round it.
const SHY: (f32, f32) = (0.7, 50.0);
const STABLE: f32 = 0.85;
/// An eye that is this near its goal, and this slow, has arrived.
const ARRIVED: (f32, f32) = (0.001, 0.02);
/// Above this many metres a second, the eye feels ahead for what it must brake for.
pub const FAST: f32 = 8.0;
/// It feels this many times its braking distance ahead, but no further than this many metres.
const BRAKING: (f32, f32) = (2.0, 2.5);
/// A subject that is faster than this may be in a vehicle, whose walls are no reason to brake.
const VEHICLE: f32 = 20.0;

#[derive(Clone, Copy, Fresh)]
pub struct Drift {
    velocity: Vec3,
    /// The velocity of the ride.
    ride: Vec3,
}

impl Drift {
    pub fn turn(&mut self, by: Quat) {
        (self.velocity, self.ride) = (rotate(by, self.velocity), rotate(by, self.ride));
    }

    /// Takes a frame's ride. The share of it that the drift cancels stays cancelled, or the eye
    /// would be flung back when the arm stops.
    pub fn follow(&mut self, ride: Vec3, dt: f32) {
        if dt > 0.0 {
            let (before, now) = (self.ride, ride / dt);
            let cancelled = -self.velocity.dot(before) / (before.length_squared() + 1.0);
            self.velocity -= (now - before) * clamp(cancelled, 0.0, 1.0);
            // What is left of it when the arm turns round would fling the eye too.
            let way = now.normalize_or_zero();
            let against = way * clamp(self.velocity.dot(way), -now.length(), 0.0);
            self.velocity = against + (self.velocity - against).clamp_length_max(2.0 * FASTEST);
            self.ride = now;
        }
    }

    /// The drift that makes for a goal from where the ride has left the eye, and where it gets to.
    pub fn to_goal(self, boom: &Boom<'_>, ridden: Vec3, goal: Vec3) -> (Self, Vec3) {
        let (out, length) = (ridden - boom.hub, goal.distance(boom.hub));
        let (error, dt) = (goal - ridden, boom.scene.dt);
        let shy = out.normalize_or_zero() * (length.min(SHY.0) - out.length()).max(0.0);
        // A gain that overshoots in a long frame would rattle the eye in a corner.
        let wanted = error * GAIN + shy * SHY.1.min(STABLE / dt);
        // An eye that is coming in swings only as fast as its goal, or it would swing past a corner.
        let share = (length / out.length().max(SAME)).min(1.0);
        let spare = (self.ride - per_second(boom.stride(), dt)) * (1.0 - share);
        let drift = self.eased(wanted.clamp_length_max(FASTEST) - spare, dt);

        // A long frame must not take it past its goal.
        let next = ridden
            + (drift.velocity * dt).clamp_length_max(error.length().max(self.ride.length() * dt));
        // Far from the origin, rounding alone is more than a millimetre.
        let is_there = next.distance(goal) < ARRIVED.0 + 4.0 * f32::EPSILON * goal.length();
        match is_there && drift.velocity.length() < ARRIVED.1 {
            true => (self.with(Vec3::ZERO), goal),
            false => (drift, next),
        }
    }

    /// The drift that takes the eye along a direction of the thread, with this many metres to go.
    pub fn along(self, boom: &Boom<'_>, toward: Vec3, left: f32) -> Self {
        // It must be able to gain on a subject that runs away, or on an arm that swings.
        let pace = per_second(boom.stride(), boom.scene.dt);
        let fastest = ALONG_THREAD + toward.dot(pace).max(self.ride.distance(pace));
        self.eased(
            toward * (left * GAIN).min(fastest) - self.ride,
            boom.scene.dt,
        )
    }

    /// The drift that comes as near as it can to making this step beyond the ride.
    pub fn braked(self, step: Vec3, dt: f32) -> Self {
        self.with(
            self.velocity
                .move_towards(per_second(step, dt), HARDEST * dt),
        )
    }

    /// The drift of an eye that a wall has forced to make this step beyond the ride.
    pub fn forced(self, step: Vec3, dt: f32) -> Self {
        self.with(per_second(step, dt))
    }

    pub fn step(self, dt: f32) -> Vec3 {
        self.velocity * dt
    }

    fn eased(self, wanted: Vec3, dt: f32) -> Self {
        let eased = wanted + (self.velocity - wanted) * share_left(HALF_LIFE, dt);
        self.with(self.velocity.move_towards(eased, HARDEST * dt))
    }

    const fn with(self, velocity: Vec3) -> Self {
        Self { velocity, ..self }
    }
}

fn per_second(step: Vec3, dt: f32) -> Vec3 {
    if dt > 0.0 { step / dt } else { Vec3::ZERO }
}

/// Whether an eye is so near the head that it shies from it.
pub fn is_shy(boom: &Boom<'_>, eye: Vec3) -> bool {
    eye.distance(boom.hub) < SHY.0
}

/// Whether an eye that makes a step could still stop short of what is ahead.
pub fn can_stop(boom: &Boom<'_>, [from, to]: [Vec3; 2], probe: &mut Probe<'_>) -> bool {
    let mut velocity = per_second(to - from, boom.scene.dt);
    let pace = per_second(boom.stride(), boom.scene.dt);
    if pace.length() > VEHICLE {
        velocity -= pace;
    }
    let (way, speed) = velocity.normalize_and_length();
    let distance = (BRAKING.0 * speed * speed / (2.0 * HARDEST)).min(BRAKING.1);
    speed <= FAST || probe.hit(to, to + way * distance, probe.ball).is_none()
}
