//! What generated code calls. None of it is public API.

pub use crate::check::*;
pub use crate::director::{Director, Sizes};
pub use crate::layout::slot_ids;
pub use crate::layout::{BlendRule, CameraPlan, ModifierPlan, Place, Plan, PoolPlan, TargetPlan};
pub use crate::params::literal::*;
pub use crate::params::{Node, Param, ParamValue, Unset};
pub use crate::parts::stand_in::Pool;
pub use crate::parts::visit::*;
pub use crate::rig::DirectorOf;
pub use crate::{__in_slot as in_slot, __rust as rust};
pub use camera_macros::{rig, value};
