//! Everything needed to write a stage: a body, a constraint, an aim, a modifier or a volume.
//!
//! The built-in stages use nothing else. Stages compute in the [`glam`] that this module
//! re-exports, whichever version the game uses.

mod arm;
mod bounds;
mod clearance;
mod context;
mod crosshair;
mod gaze;
mod guard;
mod local_frame;
mod member;
mod pen;
mod pose;
pub(crate) mod save;
mod target_state;
mod test_context;
mod traits;
mod union;

pub use crate::base::axes::PERSON;
pub use crate::base::impulse::ImpulseKind;
pub use crate::base::settings::Motion;
pub use crate::base::surroundings::EmptySpace;
pub use crate::contract::params::{Fresh, ParamInfo, ParamRange};
pub use crate::{List, Params};
pub use bounds::Bounds;
pub use clearance::Clearance;
pub use context::{Context, Interest};
pub(crate) use context::{Notes, RigConsts, Shared, StageContext};
pub use gaze::Gaze;
#[doc(no_inline)]
pub use glam::{self, Quat, Vec2, Vec3};
pub(crate) use guard::OtherPoses;
pub use guard::ShotSources;
pub use member::Member;

pub(crate) use arm::Arm;
pub(crate) use local_frame::{LocalFrame, in_its_space};
pub use pen::{LineKind, Pen};
pub use pose::Pose;
pub use save::{SaveReader, SaveValue, SaveWriter};
pub use target_state::TargetState;
pub use test_context::TestContext;
pub use traits::{Aim, Body, Constraint, Handover, Horizon, Modifier, ModifierKind, Stage, Volume};

/// Smoothing, springs and rotations that do not depend on the frame rate or the platform.
pub mod math {
    pub use crate::base::math::*;
}
