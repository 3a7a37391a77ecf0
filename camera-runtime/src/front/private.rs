//! What generated code and the library's other crates call. None of it is public API.

pub use crate::base::isometry::Isometry;
pub use crate::base::math::{random::Random, rotation::turn_between, scalar::in_reach};
pub use crate::base::text::{Text, display};
pub use crate::check::*;
pub use crate::contract::check::{Facts, Findings, Message, Probe, Verdict, check};
pub use crate::contract::params::literal::*;
pub use crate::contract::params::number::read_number;
pub use crate::contract::params::shape::*;
pub use crate::contract::params::{Node, Param, ParamValue, Unset};
pub use crate::rig::director::Space;
pub use crate::rig::director::{CameraTable, Director, Item, PlainSize, Size, blends, layers};
pub use crate::rig::director::{
    Claim, Contribution, Criterion, Decision, NoEffect, Reason, replay,
};
pub use crate::rig::managers::choice::{ChoiceMut, Sight};
pub use crate::rig::managers::{manager_mut::ManagerMut, take::Member};
pub use crate::rig::parts::stand_in::Pool;
pub use crate::rig::parts::visit::*;
pub use crate::rig::plan::build::{Indices, plain_name};
pub use crate::rig::plan::{BlendRule, CameraPlan, ModifierPlan, Plan, PoolPlan, TargetPlan};
pub use crate::rig::plan::{ManagerKind, ManagerPlan, Variant, slot_ids};
pub use crate::rig::{DirectorOf, Generated};
pub use crate::{__impl_list as impl_list, __impl_rig as impl_rig};
pub use crate::{__of_kind as of_kind, __rust as rust};
#[cfg(feature = "serde")]
pub use crate::{
    contract::stage::save::store::{Datum, Place, Sink, Source},
    rig::director::save::{restore, save},
};
pub use camera_macros::{rig, value};
