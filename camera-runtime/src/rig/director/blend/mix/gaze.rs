//! Keeps in view what two cameras both look at.
//!
//! On a straight path the bearing of a subject does not change at a steady rate, so a steady turn
//! would lose it. This adds the difference. It fades out smoothly wherever the two are not looking
//! at one point, and is never so quick as to whip the view round.

use crate::base::Fresh;
use crate::base::math::{Attitude, clamp, lerp, level_off, ramp, smoothstep, sqrt};
use crate::stage::Pose;
use crate::{Angle, Axes, BlendShape};
use glam::Vec3;

/// The radians that a subject may turn the view by, at the rate of a whole blend: where holding it
/// starts to give way, and at the most.
const PEAK: (f32, f32) = (4.0, 5.5);
/// The most that holding a subject in a fade band adds to the turn in a second.
const BAND_SPEED: Angle = Angle::degrees(360.0);
/// The same over the whole band, near its two ends. There the mix must meet its cameras.
const BAND_SLOPE: Angle = Angle::degrees(540.0);

/// 1 up to `from`, and 0 from `to` on.
fn until(from: f32, to: f32, value: f32) -> f32 {
    1.0 - smoothstep(ramp(from, to, value))
}

fn until_opposite(turn: Angle) -> f32 {
    until(150.5, 178.0, turn.abs().as_degrees())
}

/// How a steady turn misses the subject of two cameras.
#[derive(Clone, Copy)]
pub(super) struct Sights {
    /// How far they look at one point, from 0 to 1.
    shared: f32,
    /// The short turn from one's bearing of it to the other's.
    swing: Angle,
    yaw_error: Angle,
    pitch_error: Angle,
    /// The shares of those errors that can be made good without a whip.
    yaw_room: f32,
    pitch_room: f32,
    /// How far the mix has a bearing of it at all, from 0 to 1.
    sureness: f32,
}

impl Sights {
    pub fn of(
        [a, b]: [&Pose; 2],
        between: &Pose,
        t: f32,
        shape: BlendShape,
        is_brief: bool,
        axes: Axes,
    ) -> Option<Self> {
        let sight = |pose: &Pose| pose.subject - pose.position;
        let (length_a, length_b) = (sight(a).length(), sight(b).length());
        let nearer = length_a.min(length_b);
        if nearer <= 0.0 {
            return None;
        }
        // Whole within 18° of the middle of the picture, and gone at 37°.
        let centered = |pose: &Pose, length: f32| {
            until(
                0.05,
                0.2,
                1.0 - sight(pose).dot(pose.forward(axes)) / length,
            )
        };
        // A head and its feet are one subject to the further camera. Going by the mix's own distance
        // would take hold of it in a rush, as the mix leaves the nearer one.
        let distance = nearer.max(0.5 * length_a.max(length_b));
        let shared = until(0.25, 0.75, a.subject.distance(b.subject) / distance)
            * smoothstep(nearer / (0.002 * length_a.max(length_b)))
            * centered(a, length_a)
            * centered(b, length_b);
        if shared <= 0.0 {
            return None;
        }
        let angles = |pose: &Pose| {
            let (right, up, forward) = axes.split(sight(pose));
            let level = sqrt(right * right + forward * forward);
            (Angle::atan2(right, forward), Angle::atan2(up, level))
        };
        let [(yaw_a, pitch_a), (yaw_b, pitch_b), (yaw, pitch)] = [a, b, between].map(angles);
        let swing = (yaw_b - yaw_a).wrapped();
        let steepest = pitch_a.abs().as_degrees().max(pitch_b.abs().as_degrees());
        // A slow mix gives way only on a path that nearly meets the subject.
        let passes = ramp(150.5, 160.0, swing.abs().as_degrees())
            .max(ramp(32.0, 64.0, length_a.max(length_b) / nearer))
            .max(f32::from(is_brief));
        let space = |from, to| match shape {
            BlendShape::Linear if passes > 0.0 => lerp(1.0, space(from, to), smoothstep(passes)),
            _ => 1.0,
        };
        Some(Self {
            shared: shared * until(75.5, 88.0, steepest),
            swing,
            yaw_error: (yaw - yaw_a - swing * t).wrapped(),
            pitch_error: pitch - pitch_a - (pitch_b - pitch_a) * t,
            yaw_room: space(axes.in_plane(sight(a)), axes.in_plane(sight(b))),
            pitch_room: space(sight(a), sight(b)),
            sureness: until(87.0, 89.9, pitch.abs().as_degrees()),
        })
    }

    /// For a blend, which is soon over. It lets go where the path passes over the subject.
    pub fn hold_in_passing(&self, attitude: &mut Attitude, turn: Angle) {
        let hold = self.shared * until_opposite(turn) * until_opposite(self.swing);
        let yaw_hold = self.yaw_room * until_opposite(self.yaw_error) * self.sureness;
        attitude.heading += self.yaw_error * (hold * yaw_hold);
        attitude.tilt.x += self.pitch_error.as_radians() * hold * self.pitch_room;
    }
}

/// The share of a sight's turn that stays under the peak rate, as it goes straight between two.
fn space(from: Vec3, to: Vec3) -> f32 {
    // Fourth powers of the lengths themselves could overflow.
    let scale = 1.0 / from.length().max(to.length()).max(1e-12);
    let (from, to) = (from * scale, to * scale);
    let way = to - from;
    let closest = from + way * clamp(-from.dot(way) / way.length_squared(), 0.0, 1.0);
    // It turns by at most its speed over its distance, and only by the part that goes across.
    let peak = from.cross(to).length() / closest.length_squared();
    if closest.length_squared() <= 1e-8 * way.length_squared() {
        0.0
    } else if peak > PEAK.0 {
        level_off(peak, PEAK.0, PEAK.1) / peak
    } else {
        1.0
    }
}

/// The turn that keeps the subject in view in a fade band. A player can stand there with the two
/// cameras opposite, so it never lets go, and takes its time where the bearing flips.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hold(Option<Angle>);

impl Fresh for Hold {
    const FRESH: Self = Self(None);
}

impl Hold {
    /// The headings are `gap` apart but for whole turns, and `attitude` has `turned` from the first.
    pub fn follow(
        &mut self,
        attitude: &mut Attitude,
        sights: Option<Sights>,
        (gap, turned): (Angle, Angle),
        t: f32,
        dt: f32,
    ) {
        let last = self.0.unwrap_or_default();
        let goal = sights.map_or(Angle::ZERO, |sights| {
            attitude.tilt.x += sights.pitch_error.as_radians() * sights.shared * sights.pitch_room;
            // The mix may be going the long way round, and the error is from the short way.
            let short = sights.swing + (gap - sights.swing).wrapped();
            let error = sights.yaw_error + short * t - turned;
            (last + (error - last).wrapped()) * sights.shared
        });
        let step = BAND_SPEED * dt;
        let held = self
            .0
            .map_or(goal, |_| goal.clamp(last - step, last + step));
        let most = BAND_SLOPE * t.min(1.0 - t);
        let held = held.wrapped().clamp(-most, most);
        self.0 = Some(held);
        attitude.heading += held;
    }
}
