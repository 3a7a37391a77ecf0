//! Tuning files: a designer edits a file or moves a slider, and the running game takes it up.
//!
//! ```
//! use camera_rig::prelude::*;
//! use camera_rig::tuning_file::{self, Tuning};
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
//! let (mut rig, mut tuning) = (Game::new(), Tuning::new());
//! tuning.load(&mut rig, text)?;
//! assert_eq!(rig.cameras.explore.body.offset, [0.0, 1.6, 4.0]);
//!
//! tuning.set_text(&mut rig, "explore.fov", "70deg")?;
//! assert_eq!(tuning.save()?, text.replace("65deg", "70deg"));
//! # Ok::<(), tuning_file::Error>(())
//! ```
//!
//! The keys and the values are those of [`tuning`](crate::tuning). The book's page on tuning files
//! has the whole format.

mod check;
mod document;
mod editor;
mod error;
mod layer;
mod session;
mod spell;
mod values;

pub use check::check;
pub use error::{Error, Mistake};
pub use session::Tuning;

/// The newest version of the format that is read, and the one that a new file gets.
const VERSION: u32 = 2;
const VERSION_KEY: &str = "@version";

/// Sets the parameters that a file names, once, as at start-up. To load it again, to save it, or for
/// slots that are filled later, keep a [`Tuning`].
///
/// It gives the lines that it ignored, since they set a parameter that only an earlier release had.
///
/// # Errors
/// With every mistake in the file. The rig is then as it was.
pub fn load<R: camera_runtime::Rig>(rig: &mut R, text: &str) -> Result<Vec<Mistake>, Error> {
    Tuning::new().load(rig, text)
}
