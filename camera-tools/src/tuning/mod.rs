//! Reading and setting any parameter by its path, for sliders, consoles and scripts.
//!
//! ```
//! # use camera_rig::{prelude::*, tuning};
//! camera_rig! {
//!     rig Chase { camera Main { body: Follow } }
//! }
//!
//! let mut rig = Chase::new();
//! rig.each_param(|path, param| println!("{path} = {}", param.value));
//! rig.set_param("main.body.offset.1", 3.0)?;
//! rig.set_param_text("main.body.half_life", "80ms")?;
//! assert!(rig.set_param_text("main.fov", "200deg").is_err());
//!
//! let pasted = "camera Main {\n    body: Follow { offset: (0, 3, 5), half_life: 80ms },\n}\n";
//! assert_eq!(rig.changes().to_string(), pasted);
//! # Ok::<(), tuning::TuneError>(())
//! ```
//!
//! A path starts with a camera's id, and goes on with the keys and names of the rig's text.
//!
//! | Path | Is |
//! |---|---|
//! | `explore.fov`, `map.ortho` | a lens |
//! | `explore.body.half_life`, `explore.aim.offset.1` | a parameter, or an element of one |
//! | `explore.constraints.collide.enabled` | a switch of a constraint |
//! | `explore.modifiers.lean.weight`, `modifiers.quake.frequency` | a camera's modifier, and the rig's |
//! | `modifiers.quake.views.rail` | whether a modifier applies in one kind of view; as text, `….views` takes a list |
//! | `hall.fade.depth`, `hall.rank`, `hall.volume.1.radius` | a zone's fade and rank, and a member of its union |
//! | `blends.explore->eyes.time`, `blends.*->map.curve` | a row of `blends`, by the ids of its ends |
//! | `room.7.volume.center.0`, `room.cellar.fov` | a slot of a pool, by its number or [its name](camera_runtime::parts::Slot::set_name) |
//! | `intro.takes.0.time`, `drive.weights.1`, `spot.3.blend_in` | a key of a manager, and a slot's own blend |
//! | `explore.body.recenter_after` | whether an option is present; its value is at `….some` |
//! | `rail.body.points` | the length of a list; its elements are at `….0` and so on |
//!
//! Letter case does not count, and `some` may be left out before a part. An id may hold dots.
//! Where a path then has two meanings, the shorter id wins, and the other goes in
//! quotes, as in `"camera.aim".body.half_life`.
//!
//! Code that sets several values at once holds them as [`Path`]s, and makes one [`edit`].

mod changes;
pub(crate) mod check;
pub(crate) mod edit;
pub(crate) mod error;
pub(crate) mod locate;
mod names;
pub(crate) mod own;
pub(crate) mod path;
mod read;
pub(crate) mod syntax;
pub(crate) mod text;

pub use camera_runtime::__private::ParamValue;
pub(crate) use changes::write_changes;
pub use edit::{Draft, edit};
pub(crate) use edit::{Input, set};
pub use error::{TuneError, TuneErrorKind};
pub use path::Path;
pub(crate) use read::{each, get};
pub use text::set_text;

use camera_runtime::stage::ParamInfo;

/// One value that can be tuned. `C` is the rig's camera enum.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tunable<C> {
    /// The camera or zone that has it, or `None` for one of the rig's own modifiers.
    pub camera: Option<C>,
    /// Its value now. In a pool's slot that is not filled yet, it may be NaN.
    pub value: ParamValue,
    /// The stage's default for it in the rig's axes, if there is one.
    pub default: Option<ParamValue>,
    /// The declaration of the parameter that it is, or is an element of: its name, docs and type.
    pub info: &'static ParamInfo,
    /// The lowest and highest value, in the unit of [`ParamValue::number`]. Either may be infinite.
    pub limits: (f32, f32),
    /// The names that a [`ParamValue::Choice`] may have. For any other value there are none.
    pub choices: &'static [&'static str],
}
