//! How a zone takes over the view.

use super::setters::setters;
use crate::{BlendShape, Params, Seconds};

/// How a zone takes over the view: by how deep the subject is inside, or by a timed blend.
#[derive(Clone, Copy, Debug, PartialEq, Params)]
#[non_exhaustive]
pub struct Fade {
    /// Whether entering starts a blend from the table. Only `margin` then applies.
    pub timed: bool,
    /// How far inside the subject must be for the zone to show whole.
    #[param(default = |axes| axes.metres(2.5), range = 0.., overridden_by = timed)]
    pub depth: f32,
    /// How quickly the zone's alpha follows that depth.
    #[param(default = 57.8ms, overridden_by = timed)]
    pub half_life: Seconds,
    /// If the subject leaves while the zone is fainter than this, the zone just fades out. Otherwise a
    /// timed blend removes it.
    #[param(default = 0.05, range = 0..=1, overridden_by = timed)]
    pub exit_threshold: f32,
    /// How far outside the subject must be to leave, against flicker on the edge.
    #[param(default = |axes| axes.metres(0.25), range = 0..)]
    pub margin: f32,
    /// The path that the camera takes as the zone fades in.
    #[param(default = BlendShape::Auto, overridden_by = timed)]
    pub shape: BlendShape,
}

impl Fade {
    /// Entering starts a blend from the table, which runs to its end anywhere in the zone.
    pub const TIMED: Self = Self {
        timed: true,
        ..Self::DEFAULT
    };

    /// The zone fades in as the subject walks this far into it, and out as it walks back.
    pub const fn depth(depth: f32) -> Self {
        Self {
            depth,
            ..Self::DEFAULT
        }
    }

    setters! { half_life: Seconds, exit_threshold: f32, margin: f32, shape: BlendShape }
}
