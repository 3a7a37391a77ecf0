//! Tuning files: a designer edits a file, and the running game takes it up.
//!
//! ```
//! use camera_rig::prelude::*;
//! use camera_rig::tuning_file;
//!
//! camera_rig! {
//!     rig Game { camera Explore { body: Follow } }
//! }
//!
//! let text = r#"
//! [explore]
//! fov = "65deg"  # Wide, for the canyon.
//! body.offset = [0, 1.6, 4]
//! "#;
//! let mut rig = Game::new();
//! tuning_file::load(&mut rig, text)?;
//! assert_eq!(rig.cameras.explore.body.offset, [0.0, 1.6, 4.0]);
//!
//! rig.cameras.explore.lens = Lens::perspective(Angle::degrees(70.0));
//! assert_eq!(tuning_file::save(&rig, text)?, text.replace("65deg", "70deg"));
//! # Ok::<(), tuning_file::Error>(())
//! ```
//!
//! The keys are the paths of [`tuning`](crate::tuning). The book's page on tuning files has the
//! whole format.
//!
//! | Written | Is |
//! |---|---|
//! | `1.6`, `true`, `[0, 1.6, 4]` | a number, a switch, and a vector or a list |
//! | `"80ms"`, `"65deg"`, `"Heading"` | a time, an angle, and a variant of an enum |
//! | `"None"` | an option that is absent; one that is present is just its value |
//! | `"@version" = 1` | the version of the format, which may be left out |
//! | `["@rig"]` | the table of the rig's own keys, such as `modifiers.shake.decay` |

mod check;
mod copy;
mod error;
mod load;
mod names;
mod read;
mod remembered;
mod save;

pub use check::check;
pub use error::{Error, Mistake};
pub use load::load;
pub use save::save;

/// The newest version of the format that is read, and the one that is written.
const VERSION: i64 = 1;

// No id can hold an `@`.
const VERSION_KEY: &str = "@version";
const RIG_KEY: &str = "@rig";

/// An option that is absent.
const NONE: &str = "None";

/// What `std` would give every module, were the crate not `no_std`.
mod common {
    pub use std::borrow::ToOwned;
    pub use std::boxed::Box;
    pub use std::string::{String, ToString};
    pub use std::{format, vec, vec::Vec};
}
