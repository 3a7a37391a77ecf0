//! Sweeps that go on past thin, upright things.
//!
//! A sweep gives only a distance. One from behind finds the middle of what it hit, one from each
//! side finds the width, and two rays show that it ends there.

use super::slide::SlidingBall;
use camera_rig::Sweep;
use camera_rig::stage::{Context, Vec3};

/// Any more in one line count as a wall.
const MOST_POLES: usize = 3;
/// How much deeper than wide a pole may be, as a square one is from corner to corner.
const DEPTH: f32 = 1.5;
/// A steeper line runs along a pole, and not past it.
const LEAST_LEVEL: f32 = 0.2;

/// A ball, and the width of the poles that it passes.
#[derive(Clone, Copy)]
pub(super) struct Passer {
    pub ball: SlidingBall,
    pub width: f32,
}

/// What a sweep finds, as distances from its start.
#[derive(Clone, Copy)]
pub(super) struct Passage {
    /// The first hit of any kind.
    pub first: Option<f32>,
    /// The first hit that is no pole.
    pub wall: Option<f32>,
    /// Where the ball is clear of the last pole before that, or 0.
    pub past_poles: f32,
}

impl Passer {
    #[inline]
    pub fn sweep(self, from: Vec3, to: Vec3, cx: &mut impl Context) -> Passage {
        let first = self.ball.hit(from, to, cx);
        let passage = Passage {
            first,
            wall: first,
            past_poles: 0.0,
        };
        if self.width > 0.0 && first.is_some() {
            self.go_on(passage, from, to, cx)
        } else {
            passage
        }
    }

    /// Whether the eye went right through something since the last frame, as a fast one can.
    pub fn skips(self, last: Option<Vec3>, eye: Vec3, cx: &mut impl Context) -> bool {
        let ray = last.map(|last| Sweep::new(last, eye, 0.0, self.ball.layers));
        ray.is_some_and(|ray| cx.sweep(ray).is_some())
    }

    #[inline(never)]
    fn go_on(self, mut passage: Passage, from: Vec3, to: Vec3, cx: &mut impl Context) -> Passage {
        let (way, length) = (to - from).normalize_and_length();
        for _ in 0..MOST_POLES {
            let Some(hit) = passage.wall.filter(|&hit| hit > 0.0) else {
                break;
            };
            let Some([clear, probed]) = self.pole(from + way * hit, way, length - hit, cx) else {
                break;
            };
            passage.past_poles = hit + clear;
            let start = hit + probed;
            let next = self.ball.hit(from + way * start, to, cx);
            passage.wall = next.map(|distance| start + distance);
        }
        passage
    }

    /// If the ball at `touch` has met a pole that it can be past within `room`: how far on it is
    /// clear again, and how far on it is known to stay so.
    fn pole(self, touch: Vec3, way: Vec3, room: f32, cx: &mut impl Context) -> Option<[f32; 2]> {
        let (Self { ball, width }, axes) = (self, cx.axes());
        let (side, level) = way.cross(axes.up()).normalize_and_length();
        if level < LEAST_LEVEL {
            return None;
        }
        let mut free =
            |from: Vec3, to: Vec3, radius: f32| cx.sweep(Sweep::new(from, to, radius, ball.layers));
        let probed = ((2.0 * ball.radius + DEPTH * width) / level).min(room);
        let (behind, before) = (touch + way * probed, touch - way * width);
        // What it only just grazed one way, it can miss the other way.
        let gap = free(behind, before, ball.radius).unwrap_or(probed);
        let clear = (gap > 0.0).then_some(probed - gap)?;

        let (middle, probe) = (touch + way * (0.5 * clear), 0.5 * width);
        let reach = ball.radius + width + 1.1 * probe;
        let mut edge = |out: Vec3| {
            let gap = free(middle + out * reach, middle - out * reach, probe)?;
            (gap > 0.0).then_some(reach - gap)
        };
        let (left, right) = (edge(-side)?, edge(side)?);
        if left + right - 2.0 * probe > width {
            return None;
        }
        // A cut through a thin wall that stands at an angle is as short as one through a pole.
        let mut is_open = |aside: Vec3| free(before + aside, behind + aside, 0.0).is_none();
        (is_open(-side * left) && is_open(side * right)).then_some([clear, probed])
    }
}
