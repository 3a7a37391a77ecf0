//! How the view goes from one camera to another.

use super::setters::setters;
use crate::base::math::{clamp, smoothstep};
use crate::{Bezier, Params, Seconds};

/// A timed change from one camera to another.
///
/// In a rig it is written `Blend { time: 200ms, inherit: true }`, a bare time, or `cut`. At run
/// time, start from [`Blend::over`].
#[derive(Clone, Copy, Debug, PartialEq, Params)]
#[non_exhaustive]
pub struct Blend {
    /// How long it takes. 0 is a cut.
    #[param(default = 500ms, known_as = [duration, blend_time])]
    pub time: Seconds,
    /// How it speeds up and slows down: a variant such as `Linear`, or a Bézier such as `Bezier::SINE`.
    #[param(default = Easing::SmoothStep, nested, known_as = [bezier, easing, style, custom_curve])]
    pub curve: Easing,
    /// The path that the camera takes.
    #[param(default = BlendShape::Auto)]
    pub shape: BlendShape,
    /// Whether the outgoing cameras keep moving.
    #[param(default = BlendSource::Live)]
    pub source: BlendSource,
    /// Whether a steered camera takes over from another steered one as with `inherit`. If one of
    /// them is over a shoulder, and there are surroundings, the crosshair then stays on its point too.
    #[param(default = true)]
    pub keep_look: bool,
    /// Whether the incoming body adopts the outgoing pose and look angles, as far as it can, whatever
    /// the two cameras are.
    pub inherit: bool,

    /// The share of the time after which the view has turned, while the camera still moves.
    #[param(default = 1, range = 0.05..=1)]
    pub turn_share: f32,
    /// Whether that turn is to the incoming camera's subject, from wherever the camera has got to. If
    /// not, it is to the direction that the incoming camera looks in.
    pub turn_to_subject: bool,
    /// Whether the crosshair stays on what it was on, if the incoming body can be steered. It
    /// inherits too, and needs `update_in`.
    pub keep_aim: bool,
    /// Whether the camera pulls back as a perspective lens narrows to an orthographic one, so that
    /// the change does not show. See [`Shot::pull_back`](crate::Shot::pull_back).
    pub pull_back: bool,
    /// Whether it runs on real time, and so goes on in a paused game.
    pub real_time: bool,
    /// Whether it is a cut where a wall stands between its two cameras. It makes one sweep, of all
    /// layers, and needs `update_in`.
    pub cut_at_wall: bool,
    /// Whether it fades to black, cuts half way and fades back in, with no move. The game draws
    /// [`Shot::darkness`](crate::Shot::darkness).
    #[param(known_as = [fade, dip_to_black])]
    pub through_black: bool,
}

impl Blend {
    /// No blend at all.
    pub const CUT: Self = Self::over(Seconds::ZERO);

    /// The default blend, taking this long.
    pub const fn over(time: Seconds) -> Self {
        Self {
            time,
            ..Self::DEFAULT
        }
    }

    setters! {
        curve: Easing, shape: BlendShape, source: BlendSource, inherit: bool, keep_look: bool,
        turn_share: f32, turn_to_subject: bool, keep_aim: bool, pull_back: bool, real_time: bool,
        cut_at_wall: bool, through_black: bool,
    }

    /// How far it has come after this long, from 0 to 1, as [`Shot::blend_alpha`] would say. A cut
    /// is always at 1, and so is a blend that the rig would refuse.
    ///
    /// [`Shot::blend_alpha`]: crate::Shot::blend_alpha
    pub fn alpha_at(&self, elapsed: impl Into<Seconds>) -> f32 {
        // `max` drops a NaN.
        let (elapsed, time) = (elapsed.into().as_secs().max(0.0), self.time.as_secs());
        match self.is_valid() && elapsed < time {
            true => clamp(self.curve.at(elapsed / time), 0.0, 1.0),
            false => 1.0,
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        (0.0..=f32::MAX).contains(&self.time.as_secs())
            && !matches!(self.curve, Easing::Bezier(it) if !it.is_valid())
            && (0.05..=1.0).contains(&self.turn_share)
    }
}

impl From<Seconds> for Blend {
    fn from(time: Seconds) -> Self {
        Self::over(time)
    }
}

impl From<core::time::Duration> for Blend {
    fn from(time: core::time::Duration) -> Self {
        Self::over(time.into())
    }
}

/// How a blend's weight follows the share `t` of its time that has passed.
#[derive(Clone, Copy, Debug, PartialEq, Params)]
#[non_exhaustive]
pub enum Easing {
    /// t: a steady speed.
    Linear,
    /// 3t² − 2t³: starts and ends gently.
    SmoothStep,
    /// t²: starts gently.
    In,
    /// 2t − t²: ends gently.
    Out,
    /// A curve of any shape. It may overshoot.
    Bezier(Bezier),
}

impl From<Bezier> for Easing {
    fn from(bezier: Bezier) -> Self {
        Self::Bezier(bezier)
    }
}

impl Easing {
    /// The share of the way at the share `t` of the time, from 0 to 1.
    #[inline]
    pub fn at(self, t: f32) -> f32 {
        match self {
            Self::Linear => t,
            Self::SmoothStep => smoothstep(t),
            Self::In => t * t,
            Self::Out => t * (2.0 - t),
            Self::Bezier(bezier) => bezier.at(t),
        }
    }

    pub(crate) fn slope(self, t: f32) -> f32 {
        match self {
            Self::Linear => 1.0,
            Self::SmoothStep => 6.0 * t * (1.0 - t),
            Self::In => 2.0 * t,
            Self::Out => 2.0 * (1.0 - t),
            Self::Bezier(bezier) => bezier.slope(t),
        }
    }
}

/// The path that a blend takes. The curved ones go around what both cameras show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Params)]
#[non_exhaustive]
pub enum BlendShape {
    /// A straight line.
    Linear,
    /// Around the up axis, while the height changes in a straight line.
    Cylindrical,
    /// Around the subject, over and under it too.
    Spherical,
    /// Straight, but as `Cylindrical` where a straight line would pass near the subject.
    Auto,
}

/// What a blend starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Params)]
#[non_exhaustive]
pub enum BlendSource {
    /// The outgoing cameras, which keep running.
    Live,
    /// The pose at the moment that the blend starts.
    Frozen,
}
