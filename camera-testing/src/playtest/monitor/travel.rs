//! Finds what walls do to the eye's path: pops, kicks and pumps.
//!
//! Each is measured against where the rig would have put the eye with no walls, so that the
//! player's own moves and the rig's blends do not count.

use super::history::Sample;
use super::whip::angle;
use camera_runtime::stage::Vec3;

/// The metres of a pop. In a frame that is longer than `POP_TIME` seconds, it grows in proportion.
const POP: f32 = 0.3;
const POP_TIME: f32 = 1.0 / 60.0;
/// A kick is a change of this many metres a second, from one span of `KICK_TIME` to the next.
const KICK: f32 = 10.0;
const KICK_TIME: f64 = 1.0 / 30.0;
/// A pump is three strokes of this many metres, within `PUMP_TIME` seconds.
const STROKE: f32 = 0.5;
const PUMP_TIME: f64 = 1.0;

/// The newest sample and how far it has popped, if it has.
pub fn pop(samples: &[Sample]) -> Option<(&Sample, f32)> {
    let [last, next] = samples.last_chunk()?;
    let swing = angle(last.rotation, next.rotation) * last.arm().length();
    let explained =
        (last.head.distance(next.head) + swing).max(last.wanted().distance(next.wanted()));
    let size = last.position.distance(next.position) - explained;
    (size > POP * next.metre() * (next.dt / POP_TIME).max(1.0)).then_some((next, size))
}

/// The newest sample and how much harder than with no walls its velocity changed, if that is a kick.
pub fn kick(samples: &[Sample]) -> Option<(&Sample, f32)> {
    let now = samples.last()?;
    let change = |point: fn(&Sample) -> Vec3| {
        let back = |spans: f64| point_at(samples, now.time - spans * KICK_TIME, point);
        let (middle, first) = (back(1.0)?, back(2.0)?);
        Some((point(now) - middle).distance(middle - first) / KICK_TIME as f32)
    };
    let size = change(|sample| sample.position)? - change(Sample::wanted)?;
    (size > KICK * now.metre()).then_some((now, size))
}

/// Where a point was at a time between two samples.
fn point_at(samples: &[Sample], time: f64, point: fn(&Sample) -> Vec3) -> Option<Vec3> {
    let pair = samples.windows(2).rfind(|pair| pair[0].time <= time)?;
    let share = (time - pair[0].time) as f32 / pair[1].dt;
    Some(point(&pair[0]) + (point(&pair[1]) - point(&pair[0])) * share)
}

/// Follows the strokes of the arm.
#[derive(Clone, Copy, Debug, Default)]
pub struct Strokes {
    /// The length that the present stroke has reached.
    extreme: f32,
    is_going_in: bool,
    /// When a wall last began a stroke inward.
    went_in_at: Option<f64>,
}

impl Strokes {
    /// Whether this sample completes a pump.
    pub fn pumps(&mut self, sample: &Sample) -> bool {
        let length = sample.arm().length();
        if sample.is_mix() {
            *self = Self::default();
        } else if (length < self.extreme) == self.is_going_in {
            self.extreme = length;
        } else if (length - self.extreme).abs() > STROKE * sample.metre() {
            (self.extreme, self.is_going_in) = (length, !self.is_going_in);
            if self.is_going_in && sample.detour != Vec3::ZERO {
                let last = self.went_in_at.replace(sample.time);
                return last.is_some_and(|last| sample.time - last <= PUMP_TIME);
            }
        }
        false
    }
}
