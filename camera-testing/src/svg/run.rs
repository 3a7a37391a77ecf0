//! What a recorder keeps.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use camera_runtime::Lens;
use camera_runtime::stage::Vec3;

/// A recorded run. Cameras are known by their index in the rig's enum.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub samples: Vec<Recorded>,
    /// The cameras that have had a share, in the order in which they first did.
    pub shown: Vec<usize>,
    /// For each camera that has had the picture to itself, one of its first such shots.
    pub views: BTreeMap<usize, ViewMark>,
    /// Opposite corners of each patch of wall to draw under the paths.
    pub walls: Vec<[Vec3; 2]>,
    /// A place to ring, and its label.
    pub mark: Option<(Vec3, &'static str)>,
}

#[derive(Clone, Debug)]
pub struct Recorded {
    pub time: f64,
    pub subject: Option<Vec3>,
    pub position: Vec3,
    pub lens: Lens,
    pub cut: bool,
    pub winner: usize,
    pub shares: Vec<(usize, f32)>,
    /// The manager that holds most of the picture.
    pub manager: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct ViewMark {
    /// Until this time, a later shot of the same camera replaces the mark.
    pub settled_at: f64,
    pub position: Vec3,
    pub is_perspective: bool,
    /// The far corners of its frustum.
    pub corners: Vec<Vec3>,
}

impl Run {
    pub fn duration(&self) -> f64 {
        self.samples.last().map_or(0.0, |sample| sample.time)
    }
}
