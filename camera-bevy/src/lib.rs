#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod by_name;
mod component;
mod gizmos;
#[cfg(feature = "gltf")]
mod gltf;
mod input;
mod level;
mod lineage;
mod message;
#[cfg(feature = "playtest")]
mod monitor;
#[cfg(feature = "egui")]
mod panel;
#[cfg(any(feature = "avian3d", feature = "rapier3d"))]
mod physics;
mod picture;
mod places;
mod plugin;

mod reflected;
mod shake;

mod split;
mod targets;
#[cfg(feature = "toml")]
mod tuning;
mod update;

pub use camera_rig;
pub use component::CameraRig;
pub use gizmos::RigGizmos;
pub use input::{RigInput, WhichGamepad};
pub use level::{ByEntity, LevelBounds, LevelCamera, LevelPart, LevelSequence, LevelShape};
pub use message::{RigImpulse, RigMessage};
#[cfg(feature = "playtest")]
pub use monitor::RigMonitor;
#[cfg(feature = "egui")]
pub use panel::RigPanel;
pub use picture::fade::FadeOut;
pub use plugin::{CameraRigPlugin, CameraRigSystems};
pub use reflected::{PlainType, Reflected};
pub use shake::LevelShake;
pub use split::{SplitFrom, SplitScreen};
pub use targets::{GroupMember, ModelAxes, RetargetBlend, TargetDetails, TargetGroup};
#[cfg(feature = "toml")]
pub use tuning::{RigTuning, TuningFile};

/// This crate's components, messages and plugins, and all of [`camera_rig::prelude`]. It does not clash
/// with Bevy's prelude.
pub mod prelude {
    #[cfg(feature = "playtest")]
    pub use crate::RigMonitor;
    #[cfg(feature = "egui")]
    pub use crate::RigPanel;
    #[cfg(feature = "toml")]
    pub use crate::RigTuning;
    pub use crate::{
        ByEntity, LevelBounds, LevelCamera, LevelPart, LevelSequence, LevelShake, LevelShape,
    };
    pub use crate::{CameraRig, CameraRigPlugin, CameraRigSystems};
    pub use crate::{FadeOut, RigInput, SplitFrom, SplitScreen, WhichGamepad};
    pub use crate::{GroupMember, ModelAxes, RetargetBlend, TargetDetails, TargetGroup};
    pub use crate::{RigGizmos, RigImpulse, RigMessage};
    pub use camera_rig::prelude::*;
}
