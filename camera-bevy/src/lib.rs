#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod component;
mod gizmos;
mod message;
mod plugin;
mod projection;
mod targets;
mod update;

pub use camera_rig;
pub use component::CameraRig;
pub use gizmos::RigGizmos;
pub use message::{RigImpulse, RigMessage};
pub use plugin::{CameraRigPlugin, CameraRigSystems};
pub use targets::TargetDetails;

/// This crate's items and all of [`camera_rig::prelude`]. It does not clash with Bevy's prelude.
pub mod prelude {
    pub use crate::{CameraRig, CameraRigPlugin, CameraRigSystems};
    pub use crate::{RigGizmos, RigImpulse, RigMessage, TargetDetails};
    pub use camera_rig::prelude::*;
}
