//! A blend's curve of any shape.

use crate::Params;

/// A curve from (0, 0) to (1, 1) by two control points, as `cubic-bezier(x1, y1, x2, y2)` in CSS.
///
/// X is the share of a blend's time, and Y how far the camera has come. Where Y is past 0 or 1,
/// the camera overshoots, while shares stay from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Params)]
#[non_exhaustive]
pub struct Bezier {
    /// When the first control point is.
    #[param(range = 0..=1)]
    pub x1: f32,
    /// How far it is. At 0 the blend starts gently.
    #[param(range = -4..=4)]
    pub y1: f32,
    /// When the second control point is.
    #[param(default = 1, range = 0..=1)]
    pub x2: f32,
    /// How far it is. At 1 the blend ends gently.
    #[param(default = 1, range = -4..=4)]
    pub y2: f32,
}

impl Bezier {
    /// Close to half a wave of a cosine: a little softer at both ends than `SmoothStep`.
    pub const SINE: Self = Self::new(0.364, 0.0, 0.636, 1.0);
    /// Close to two quarters of a circle: slow, sudden in the middle, and slow again.
    pub const CIRCULAR: Self = Self::new(0.85, 0.0, 0.15, 1.0);
    /// Goes a tenth too far, and comes back.
    pub const OVERSHOOT: Self = Self::new(0.5, 0.0, 0.15, 1.5);

    /// The curve with these control points.
    pub const fn new(x1: f32, y1: f32, x2: f32, y2: f32) -> Self {
        Self { x1, y1, x2, y2 }
    }

    pub(crate) fn is_valid(self) -> bool {
        let (times, ways) = ([self.x1, self.x2], [self.y1, self.y2]);
        times.iter().all(|x| (0.0..=1.0).contains(x)) && ways.iter().all(|y| y.abs() <= 4.0)
    }

    /// How far the camera has come at the share `t` of the time.
    pub(crate) fn at(self, t: f32) -> f32 {
        // X never falls along the curve, so halving finds the point. Newton's method would stall
        // where the curve is upright.
        let mut along = 0.0;
        for bit in 1..=f32::MANTISSA_DIGITS {
            let further = along + 1.0 / (1_u32 << bit) as f32;
            if cubic(self.x1, self.x2, further) < t {
                along = further;
            }
        }
        cubic(self.y1, self.y2, along)
    }

    /// The slope about `t`. It is finite also where the curve is upright.
    pub(crate) fn slope(self, t: f32) -> f32 {
        let (early, late) = ((t - 0.005).max(0.0), (t + 0.005).min(1.0));
        (self.at(late) - self.at(early)) / (late - early)
    }
}

/// One coordinate of the curve, a share `along` of the way through its parameter.
fn cubic(first: f32, second: f32, along: f32) -> f32 {
    let left = 1.0 - along;
    along * (3.0 * left * (left * first + along * second) + along * along)
}
