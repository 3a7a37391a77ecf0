//! How far apart two poses are.

use camera_runtime::stage::Pose;
use camera_runtime::stage::math::to_rotation_vector;
use core::fmt;

/// The difference between two poses, part by part.
#[derive(Clone, Copy)]
pub struct Gap([f32; PARTS.len()]);

const PARTS: [(&str, &str); 6] = [
    ("position", ""),
    ("rotation", "°"),
    ("lens", "%"),
    ("pivot", ""),
    ("subject", ""),
    ("focus distance", ""),
];

impl Gap {
    pub const NONE: Self = Self::of(0.0, 0.0, 0.0);
    /// What rounding can explain.
    pub const ROUNDING: Self = Self::of(1e-3, 0.1, 0.1);

    pub const fn of(distance: f32, degrees: f32, percent: f32) -> Self {
        Self([distance, degrees, percent, distance, distance, distance])
    }

    pub fn between(a: &Pose, b: &Pose) -> Self {
        let turn = to_rotation_vector(a.rotation * b.rotation.conjugate());
        let size = |pose: &Pose| pose.lens.height_at(1.0);
        let pivot = a.pivot.distance(b.pivot);
        let focused = a.focus_distance.or(b.focus_distance).is_some();
        Self([
            a.position.distance(b.position),
            turn.length().to_degrees(),
            100.0 * (size(a) / size(b) - 1.0).abs(),
            pivot.max(a.shoulder.distance(b.shoulder)),
            a.subject.distance(b.subject),
            f32::from(focused) * (a.focus() - b.focus()).abs(),
        ])
    }

    pub const fn position(self) -> f32 {
        self.0[0]
    }

    pub const fn degrees(self) -> f32 {
        self.0[1]
    }

    pub fn max(self, other: Self) -> Self {
        Self(core::array::from_fn(|i| self.0[i].max(other.0[i])))
    }

    /// This gap times `factor`, plus rounding.
    pub fn loosely_times(self, factor: f32) -> Self {
        Self(core::array::from_fn(|i| {
            self.0[i] * factor + Self::ROUNDING.0[i]
        }))
    }

    /// The first part that is over its limit.
    pub fn over(self, limit: Self) -> Option<Excess> {
        let part = (0..PARTS.len()).find(|&i| self.0[i] > limit.0[i] || self.0[i].is_nan())?;
        let (found, limit) = (self.0[part], limit.0[part]);
        Some(Excess { part, found, limit })
    }
}

/// A part of a pose that differs by too much.
pub struct Excess {
    part: usize,
    found: f32,
    limit: f32,
}

impl fmt::Display for Excess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((name, unit), found, limit) = (PARTS[self.part], self.found, self.limit);
        write!(
            f,
            "the {name} differs by {found:.4}{unit} (the limit is {limit:.4}{unit})"
        )
    }
}
