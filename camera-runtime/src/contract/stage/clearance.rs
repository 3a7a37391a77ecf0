//! What a constraint asks of the rig's eye.

use crate::{Angle, Seconds};

/// Asks the rig to keep the final shot out of walls, as `Collide` does. Its parameters say more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clearance {
    /// The least distance from walls, if that is more than the near plane needs.
    pub radius: f32,
    /// What counts as a wall.
    pub layers: u32,
    /// How long a shortened arm stays so.
    pub hold: Seconds,
    /// How quickly it then grows again.
    pub half_life: Seconds,
    /// How far the view tilts down when the eye is over the subject's head.
    pub tilt: Angle,
    /// Whether the camera keeps clear of walls by itself, and is not held in sight of its subject.
    pub roams: bool,
}
