//! The way round that a mix takes.

use crate::Angle;
use crate::base::Fresh;
use crate::base::math::clamp;

/// A part of a turn that is longer than this would be shorter the other way round. The extra degree
/// keeps rounding from changing the way between opposite cameras.
const LONGEST: Angle = Angle::degrees(181.0);
/// Headings that are exactly opposite turn right, in any axes and however they were rounded.
const TIE_BREAK: Angle = Angle::radians(1e-4);

/// The turn from one heading to another. It starts the short way, and does not jump to the other
/// way when the headings move. A mix that stops or goes back takes the short way from where it is.
#[derive(Clone, Copy, Debug, Fresh)]
pub(crate) struct Winding {
    /// The gap between the headings in the last frame, and the mix's share then.
    #[fresh(TIE_BREAK)]
    last_gap: Angle,
    last_share: f32,
    /// The turn from the first heading to the mix, and from there to the second.
    made: Angle,
    #[fresh(TIE_BREAK)]
    left: Angle,
}

impl Winding {
    /// The turn that a mix has made at `share`, where `gap` is right but for whole turns.
    pub fn part(&mut self, gap: Angle, share: f32, dt: f32) -> Angle {
        let (t, before) = (clamp(share, 0.0, 1.0), self.last_share);
        // Going on spends a part of the turn that is left, and going back a part of the one made.
        let step = if t > before {
            self.left * ((t - before) / (1.0 - before))
        } else if t < before {
            self.made * ((t - before) / before)
        } else {
            Angle::ZERO
        };
        let widened = (gap - self.last_gap).wrapped();
        (self.last_gap, self.last_share) = (gap, t);
        self.made += widened * t + step;
        self.left += widened * (1.0 - t) - step;

        // Only the side that the mix is not heading for drops whole turns, so its speed never jumps.
        // A mix that is repeated with no time passing, or that overshoots, only seems to stand still.
        if dt > 0.0 && share == t {
            if t >= before && self.made.abs() > LONGEST {
                self.made = self.made.wrapped();
            }
            if t <= before && self.left.abs() > LONGEST {
                self.left = self.left.wrapped();
            }
        }
        self.made + (self.made + self.left) * (share - t)
    }

    /// The length of the whole turn.
    pub fn span(self) -> Angle {
        self.made.abs() + self.left.abs()
    }
}

#[cfg(feature = "serde")]
impl Winding {
    pub fn to_numbers(self) -> [f32; 3] {
        let [made, left] = [self.made, self.left].map(Angle::as_radians);
        [made, left, self.last_share]
    }

    pub fn from_numbers([made, left, last_share]: [f32; 3]) -> Option<Self> {
        let is_sound = made.abs() + left.abs() < 100.0 && (0.0..=1.0).contains(&last_share);
        let [made, left] = [made, left].map(Angle::radians);
        is_sound.then_some(Self {
            last_gap: made + left,
            last_share,
            made,
            left,
        })
    }
}
