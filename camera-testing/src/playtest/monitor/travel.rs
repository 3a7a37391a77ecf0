//! Finds what walls do to the eye's path: pops, kicks and pumps.
//!
//! Each is measured against where the rig would have put the eye with no walls, so that the
//! player's own moves and the rig's blends do not count.

use super::sample::Sample;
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
    let stride = last.head.distance(next.head);
    let swing = angle(last.rotation, next.rotation) * last.arm().length();
    // A stage that gives way to walls by itself leaves no detour, and its jumps are pops too.
    let has_given_way = next.is_at_wall
        && next.detour == Vec3::ZERO
        && !(last.is_mix() || next.is_mix() || next.actions.jump);
    let explained = (stride + swing).max(last.wanted().distance(next.wanted()));
    let mut size = last.position.distance(next.position) - explained;
    if has_given_way {
        size = size.max(last.arm().length() - next.arm().length() - stride);
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Two seconds of a still subject, whose camera wants to be at `wanted` along X and is at `eye`.
    fn play(rate: u16, wanted: fn(f32) -> f32, eye: impl Fn(f32) -> f32) -> Vec<Sample> {
        let sample = |frame| {
            let time = f32::from(frame) / f32::from(rate);
            Sample {
                time: time.into(),
                dt: 1.0 / f32::from(rate),
                height: 1.8,
                position: Vec3::X * eye(time),
                detour: Vec3::X * (eye(time) - wanted(time)),
                ..Sample::default()
            }
        };
        (0..2 * rate).map(sample).collect()
    }

    fn finds(samples: &[Sample], detector: fn(&[Sample]) -> Option<(&Sample, f32)>) -> bool {
        (0..=samples.len()).any(|end| detector(&samples[..end]).is_some())
    }

    #[test]
    fn a_pop_is_three_tenths_in_a_frame_or_more_in_a_long_one() {
        for (rate, least) in [(144, 0.3), (60, 0.3), (30, 0.6)] {
            for (jump, expected) in [(least + 0.01, true), (least - 0.01, false)] {
                let eye = |time| if time < 1.0 { 5.0 } else { 5.0 - jump };
                assert_eq!(finds(&play(rate, |_| 5.0, eye), pop), expected, "{rate} Hz");
            }
        }
        let wanted = |time| if time < 1.0 { 5.0 } else { 2.0 };
        assert!(!finds(&play(60, wanted, wanted), pop));
    }

    #[test]
    fn a_kick_is_ten_a_second_more_than_the_rig_wants_at_any_rate() {
        for rate in [30, 60, 120] {
            for (speed, expected) in [(10.2, true), (9.8, false)] {
                let eye = |time: f32| 20.0 - speed * (time - 1.0).max(0.0);
                assert_eq!(
                    finds(&play(rate, |_| 20.0, eye), kick),
                    expected,
                    "{rate} Hz"
                );
                let wanted = |time: f32| 20.0 - (time - 1.0).max(0.0);
                assert!(!finds(&play(rate, wanted, eye), kick));
            }
        }
    }

    #[test]
    fn a_pump_is_three_strokes_of_half_a_metre_within_a_second() {
        for (stroke, period, expected) in
            [(0.55, 0.9, true), (0.45, 0.9, false), (0.55, 1.1, false)]
        {
            let eye = |time: f32| 4.0 - stroke * f32::from(time % period > 0.5 * period);
            let (samples, mut strokes) = (play(60, |_| 5.0, eye), Strokes::default());
            assert_eq!(samples.iter().any(|it| strokes.pumps(it)), expected);
        }
    }
}
