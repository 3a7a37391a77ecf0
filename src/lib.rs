//! Game cameras, declared in one block.
//!
//! [`camera_rig!`] takes a game's cameras, zones, blends and effects, rejects mistakes in them at
//! compile time, and expands to plain structs and `match`. Nothing allocates, and nothing needs `std`.
//!
//! ```
//! use camera_rig::prelude::*;
//!
//! camera_rig! {
//!     rig Adventure {
//!         default: Explore,
//!         camera Explore { body: DynamicOrbit { offset: (0, 1.6, 0) } }
//!         camera Eyes { priority: 10, body: FirstPerson { offset: (0, 1.7, 0) } }
//!         blends { _ -> _: Blend { time: 200ms, inherit: true } }
//!         modifiers: [Recoil, Shake],
//!     }
//! }
//!
//! let mut rig = Adventure::new();
//! rig.set_active(AdventureCamera::Eyes, true);
//! let shot = rig.update(1.0 / 60.0, Target::at([4.0, 0.0, 0.0]));
//! assert_eq!(shot.position, [4.0, 1.7, 0.0]);
//! ```
//!
//! | To | See |
//! |---|---|
//! | Drive a rig | [`Rig`], [`Target`], [`Shot`] |
//! | Respect the player's options | [`PlayerSettings`], [`Adjusting`] |
//! | Pick stages | [`bodies`], [`constraints`], [`aims`], [`modifiers`], [`volumes`] |
//! | Direct cutscenes, choices and mixes | [`managers`] |
//! | Walk on planets and walls, or through portals | [`up`] |
//! | Write your own | [`stage`], [the `Params` derive](macro@Params) |
//! | See and tune it | [`RigTools`], [`draw`], [`tuning`] |
//! | Write a plugin for an engine | [`host`], [`tree`] |
//!
//! | Feature | Adds |
//! |---|---|
//! | `conformance` | The suite that every built-in stage passes, for your own |
//! | `log` | Records of changes, for the `log` crate |
//! | `mesh` | Playtests in a level of triangles, or from an OBJ or a glTF file |
//! | `playtest` | A monitor of what a player sees, and a bot that plays a rig; it needs `std` |
//! | `scalar-math` | The same bits on every target, for replays and lockstep games |
//! | `serde` | Saved state in `save`, and serde for the player's settings; it needs `alloc` |
//! | `snapshot` | A rig's expansion as a string, for snapshot tests |
//! | `svg` | Pictures of a recorded run; it needs `alloc` |
//! | `toml` | Tuning files, which a running game loads and saves; it needs `std` |

#![no_std]
#![forbid(unsafe_code)]

mod macros;

#[doc(inline)]
pub use camera_runtime::{
    Adjusting, Aiming, Angle, Axes, Bezier, Blend, BlendShape, BlendSource, CameraLayout, Control,
    Easing, Events, Fade, Group, Impulse, Issue, Issues, Layout, Lens, List, Look, Params,
    PlayerSettings, Rig, RigEvent, ScreenPoint, Seconds, Shot, Surroundings, Sweep, Target, Tick,
    UnknownCamera, ViewKind, Viewpoint, Views, host, managers, parts, stage, tree, up,
};
#[doc(inline)]
pub use camera_stages::{aims, bodies, constraints, modifiers, volumes};
#[cfg(feature = "conformance")]
#[doc(inline)]
pub use camera_testing::conformance;
#[cfg(feature = "playtest")]
#[doc(inline)]
pub use camera_testing::playtest;
#[cfg(feature = "svg")]
#[doc(inline)]
pub use camera_testing::svg;
#[cfg(feature = "serde")]
#[doc(inline)]
pub use camera_tools::save;
#[cfg(feature = "toml")]
#[doc(inline)]
pub use camera_tools::tuning_file;
#[doc(inline)]
pub use camera_tools::{RigTools, draw, tuning};

/// What generated code calls. None of it is public API.
#[doc(hidden)]
pub mod __private {
    pub use camera_runtime::__private::*;
    pub use camera_stages::checks::ZoneShapes;

    pub mod fallbacks {
        pub use camera_runtime::__private::fallbacks::*;
        pub use camera_stages::checks::NoGeometry as _;
    }
}

/// Every stage, every trait with a rig's methods, and the types that go with them. It clashes with neither
/// Bevy's nor macroquad's prelude.
pub mod prelude {
    pub use crate::managers::{SequenceEnd, Take};
    pub use crate::up::{Portal, Turning, Up};
    pub use crate::{Adjusting, Aiming, Rig, RigTools};
    pub use crate::{
        Angle, Axes, Impulse, Issue, Lens, List, Look, Params, PlayerSettings, Seconds,
    };
    pub use crate::{Bezier, Blend, BlendShape, BlendSource, Easing, Fade, RigEvent, Shot};
    pub use crate::{Control, ScreenPoint, Surroundings, Sweep, Target, Tick, ViewKind, Views};
    pub use crate::{aims::*, bodies::*, constraints::*, modifiers::*, volumes::*};
    pub use crate::{camera_rig, params};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
