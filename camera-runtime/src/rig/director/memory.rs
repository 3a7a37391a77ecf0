//! What a rig remembers for tuning files. No frame reads it.

use glam::Vec3;

/// Levels are taken to be declared within about this distance of the origin.
const LEVEL_SIZE: f32 = 1024.0;

/// Like the parameters, this outlasts a reset. It is plain data, so that a rig has no destructor
/// and stays usable in a const.
#[derive(Clone, Copy, Debug)]
pub struct TuningMemory {
    /// The reader's number for the paths that the last file set, or 0 for none.
    pub loaded: u32,
    /// The sum of the calls of `shift_origin`.
    origin: Vec3,
    /// The root of the sum of the squares of the coordinates that those calls have rounded.
    rounded: f32,
}

impl TuningMemory {
    pub(super) const NEW: Self = Self {
        loaded: 0,
        origin: Vec3::ZERO,
        rounded: 0.0,
    };

    pub(super) fn note_shift(&mut self, delta: Vec3) {
        self.origin += delta;
        self.rounded = libm::hypotf(self.rounded, self.origin.abs().max_element() + LEVEL_SIZE);
    }

    /// How far the world has moved from where it was declared, if it has ever moved.
    #[must_use]
    pub fn origin(self) -> Option<Vec3> {
        (self.rounded > 0.0).then_some(self.origin)
    }

    /// How far those moves may have taken a coordinate from where it belongs. Their errors add up
    /// as the steps of a random walk do.
    #[must_use]
    pub fn rounding(self, coordinate: f32) -> f32 {
        2.0 * f32::EPSILON * (self.rounded + 2.0 * coordinate.abs())
    }
}
