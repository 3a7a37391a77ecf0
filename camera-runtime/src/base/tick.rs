//! The time that one update covers.

use crate::Seconds;
use crate::base::Fresh;
use crate::base::math::is_between;

/// The time step of an update, on the game's clock and on the wall's.
///
/// `update` also takes plain seconds or a [`Duration`](core::time::Duration), which set both clocks.
#[derive(Clone, Copy, Debug, PartialEq, Fresh)]
#[must_use]
pub struct Tick {
    pub(crate) game: f32,
    pub(crate) real: f32,
}

impl Tick {
    pub(crate) const STILL: Self = Self::FRESH;
    const SHORTEST: f32 = 1e-9;
    /// Every smoothing has long since settled, and products with it stay finite.
    const LONGEST: f32 = 1e9;

    /// A step of game time, which slow motion and pause scale.
    #[inline(always)]
    pub fn game(dt: impl Into<Seconds>) -> Self {
        let dt = dt.into().as_secs();
        Self { game: dt, real: dt }
    }

    /// Adds the real time that passed. The easing of look input runs on it.
    #[inline]
    pub fn real(mut self, dt: impl Into<Seconds>) -> Self {
        self.real = dt.into().as_secs();
        self
    }

    /// Whether both steps can be used as they are.
    #[inline(always)]
    pub(crate) fn is_usual(self) -> bool {
        is_between(self.game, Self::SHORTEST, Self::LONGEST)
            && is_between(self.real, Self::SHORTEST, Self::LONGEST)
    }

    /// The steps that stages get, and whether both were valid.
    pub(crate) fn checked(self) -> (Self, bool) {
        let valid = |dt: f32| dt >= 0.0 && dt.is_finite();
        let usable = |dt: f32| {
            if valid(dt) && dt >= Self::SHORTEST {
                dt.min(Self::LONGEST)
            } else {
                0.0
            }
        };
        let (game, real) = (usable(self.game), usable(self.real));
        (Self { game, real }, valid(self.game) && valid(self.real))
    }
}

impl From<f64> for Tick {
    #[inline]
    fn from(seconds: f64) -> Self {
        Self::game(seconds as f32)
    }
}

impl<T: Into<Seconds>> From<T> for Tick {
    #[inline]
    fn from(dt: T) -> Self {
        Self::game(dt)
    }
}
