//! Game cameras, declared in one block.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "svg")]
extern crate alloc;

#[cfg(feature = "svg")]
pub mod svg;

pub use camera_runtime::*;

/// All that declaring and driving a rig needs. It clashes with neither Bevy's nor macroquad's prelude.
pub mod prelude {
    pub use crate::aims::*;
    pub use crate::bodies::*;
    pub use crate::constraints::*;
    pub use crate::modifiers::*;
    pub use crate::volumes::*;
    pub use crate::{Angle, Axes, Impulse, Issue, Lens, Look, Params, Seconds};
    pub use crate::{Blend, BlendShape, BlendSource, Easing, Fade, Rig, RigEvent, Shot};
    pub use crate::{Surroundings, Sweep, Target, Tick, ViewKind, Views};
    pub use crate::{camera_rig, params};
}
