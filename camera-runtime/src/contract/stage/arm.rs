//! The arm from a camera to its pivot, and what lag and constraints have done to it.

use crate::Axes;
use crate::base::Fresh;
use crate::base::math::{ramp, rotate, smoothstep};
use glam::{Quat, Vec3};

/// A sight that is shorter than this share of the arm is lengthened along the arm.
const SHORTEST: f32 = 0.1;

/// The body's lag counts for a sight whose cosine to the arm is above the first, and in full from the second.
const ALONG_ARM: [f32; 2] = [0.8, 0.95];

/// What a camera's body and constraints leave for a [`Gaze`](super::Gaze) in one frame.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct Arm {
    /// From where the body would be without lag to where it is.
    pub(crate) lag: Vec3,
    /// If a constraint moved the camera: the body's step to its pivot, and the share that is left.
    constrained: Option<(Vec3, f32)>,
    /// Whether the body goes along with its target.
    pub(crate) follows: bool,
    /// Whether the pivot cannot pass the camera, so that a fast turn to it is the body's wish.
    pub(crate) is_held: bool,
}

impl Arm {
    #[inline(always)]
    pub(crate) const fn new(follows: bool) -> Self {
        Self {
            follows,
            is_held: follows,
            ..Self::FRESH
        }
    }

    pub(crate) fn turn(&mut self, by: Quat) {
        self.lag = rotate(by, self.lag);
        self.constrained = self
            .constrained
            .map(|(arm, share)| (rotate(by, arm), share));
    }

    /// Constraints have changed the step to the pivot from `arm` to `left`.
    #[inline]
    pub(crate) fn constrain(&mut self, arm: Vec3, left: Vec3, axes: Axes) {
        let length = arm.length();
        if length <= 0.0 {
            return;
        }
        let (share, level) = (left.length() / length, axes.in_plane(arm));
        let is_in_line = left.distance(arm * share) <= 1e-3 * length;
        self.is_held &= is_in_line || left.dot(level) > 0.5 * level.length_squared();

        self.constrained = Some((arm, share));
    }

    /// The sight to look along, and the part of it that is lag. A camera that is pulled onto what
    /// it looks at goes on looking along its arm.
    #[inline(always)]
    pub(crate) fn sight_and_lag(&self, sight: Vec3) -> (Vec3, Vec3) {
        let Some((arm, share)) = self.constrained else {
            return (sight, self.lag);
        };
        let added = (SHORTEST - sight.length() / arm.length()).max(0.0);
        let sight = sight + arm * added;
        // The body's lag says nothing of a sight that is far from the line of its arm.
        let cosine = sight.normalize_or_zero().dot(arm) / arm.length();
        let alike = smoothstep(ramp(ALONG_ARM[0], ALONG_ARM[1], cosine));
        (sight, self.lag * ((share + added) * alike))
    }
}
