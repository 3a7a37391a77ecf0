//! The `no_std` runtime behind `camera-rig`. Depend on that crate instead.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

// The derive names the library as its users do.
extern crate self as camera_rig;

// The layers, from the bottom. Each imports only from those before it.
mod base;

mod contract;

mod rig;

mod check;

mod front;

pub use base::axes::Axes;
pub use base::control::{Control, ScreenPoint};
pub use base::group::Group;
pub use base::impulse::Impulse;
pub use base::issue::{Issue, Issues};
pub use base::lens::Lens;
pub use base::look::Look;
pub use base::settings::PlayerSettings;
pub use base::surroundings::{Surroundings, Sweep};
pub use base::target::Target;
pub use base::tick::Tick;
pub use base::units::{Angle, Seconds};

pub use camera_macros::Params;
pub use contract::bezier::Bezier;
pub use contract::blend::{Blend, BlendShape, BlendSource, Easing};
pub use contract::fade::Fade;
pub use contract::params::{List, Params};
pub use contract::stage;
pub use contract::view::{ViewKind, Views};
pub use front::adjusting::Adjusting;
pub use front::aiming::Aiming;
pub use front::host;
pub use front::layout::{CameraLayout, Layout};
#[doc(hidden)]
pub use front::private as __private;
pub use front::rig::Rig;
pub use front::up;
pub use rig::director::Events;
pub use rig::event::RigEvent;
pub use rig::plan::UnknownCamera;
pub use rig::{Viewpoint, shot::Shot};
pub use rig::{managers, parts, tree};
