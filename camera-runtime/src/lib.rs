//! The `no_std` runtime behind `camera-rig`. Depend on that crate instead.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]

// The derive names the library as its users do.
extern crate self as camera_rig;

pub mod aims;
pub mod bodies;
#[cfg(feature = "conformance")]
pub mod conformance;
pub mod constraints;
pub mod draw;
pub mod modifiers;
pub mod parts;
pub mod stage;
pub mod tuning;
pub mod volumes;

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;

mod axes;
mod blend;
mod check;
mod director;
mod event;
mod explain;
mod fade;
mod impulse;
mod issue;
mod layout;
mod lens;
#[cfg(feature = "log")]
mod logging;
mod look;
mod macros;
mod math;
mod params;
mod rig;
mod shot;
mod surroundings;
mod target;
mod tick;
mod units;
mod view;

pub use axes::Axes;
pub use blend::{Blend, BlendShape, BlendSource, Easing};
pub use camera_macros::Params;
pub use director::Events;
pub use event::RigEvent;
pub use fade::Fade;
pub use impulse::Impulse;
pub use issue::{Issue, Issues};
pub use layout::{Layout, UnknownCamera};
pub use lens::Lens;
pub use look::Look;
pub use params::{List, Params};
pub use rig::Rig;
pub use shot::{Shot, Viewpoint};
pub use surroundings::{Surroundings, Sweep};
pub use target::Target;
pub use tick::Tick;
pub use units::{Angle, Seconds};
pub use view::{ViewKind, Views};
