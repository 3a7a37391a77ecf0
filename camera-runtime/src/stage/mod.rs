//! Everything needed to write a stage: a body, a constraint, an aim, a modifier or a volume.
//!
//! The built-in stages use nothing else. Stages compute in the [`glam`] that this module
//! re-exports, whichever version the game uses.

mod context;
mod pose;
mod target_state;
mod test_context;
mod traits;

pub use crate::draw::{LineKind, Pen};
pub use crate::impulse::ImpulseKind;
pub use crate::params::{Fresh, ParamInfo, ParamRange};
pub use crate::surroundings::EmptySpace;
pub use crate::{List, Params};
pub use context::{Context, Interest};
pub(crate) use context::{Frame, InAxes, Shared};
#[doc(no_inline)]
pub use glam::{self, Quat, Vec2, Vec3};
pub use pose::Pose;
pub use target_state::TargetState;
pub use test_context::TestContext;
pub use traits::{Aim, Body, Constraint, Handover, Modifier, ModifierKind, Stage, Volume};

/// Smoothing, springs and rotations that do not depend on the frame rate or the platform.
pub mod math {
    pub use crate::math::*;
}
