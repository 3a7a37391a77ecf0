//! The calls that look into a rig.

use crate::draw::{self, Line};
use crate::tuning::{self, Input, ParamValue, Tunable, TuneError};
use camera_runtime::{__private::display, Rig};
use core::fmt::Display;

/// Explains, draws and tunes any [`Rig`]. It is in the prelude.
pub trait RigTools: Rig {
    /// Says why the shot is what it is: which cameras claim the view, which wins and why, each
    /// one's share, each zone's alpha, and each modifier's weight and contribution.
    ///
    /// The work is done when it is printed, on a copy of the rig. The wording may change.
    fn explain(&self) -> impl Display {
        display(|f| crate::explain::write(self, f))
    }

    /// Hands out lines that show the rig as of its last update: zones and their fade bands,
    /// frustums, tracks, orbit rings and sweeps. A zone that is switched off has none.
    fn draw(&self, mut each: impl FnMut(Line<Self::Camera>)) {
        draw::draw(self, &mut each);
    }

    /// Lists every value that can be tuned, with its path. [`tuning`] says how paths are made.
    fn each_param(&self, mut each: impl FnMut(&dyn Display, Tunable<Self::Camera>)) {
        tuning::each(self, Self::CAMERAS, &mut each);
    }

    /// The value at a path such as `"explore.body.half_life"`, with its range, docs and default.
    ///
    /// # Errors
    /// If the path leads to no single value.
    fn param(&self, path: &str) -> Result<Tunable<Self::Camera>, TuneError> {
        tuning::get(self, Self::CAMERAS, path)
    }

    /// Sets the value at a path, as the game. The stage keeps its state. What a designer sets, to be
    /// saved, goes through a tuning file's `Tuning`.
    ///
    /// # Errors
    /// If the path is unknown, or the value is of the wrong kind, not finite, out of range or at
    /// odds with another parameter. Nothing changes then.
    fn set_param(&mut self, path: &str, value: impl Into<ParamValue>) -> Result<(), TuneError> {
        tuning::set(self, path, Input::Value(value.into())).map(drop)
    }

    /// Sets the value at a path from text such as `80ms`, `(0, 1.6, 0)`, `None` or `[8, 14]`. It
    /// takes all that a tuning file does.
    ///
    /// # Errors
    /// As for [`set_param`](Self::set_param).
    fn set_param_text(&mut self, path: &str, text: &str) -> Result<(), TuneError> {
        tuning::set(self, path, Input::Text(text)).map(drop)
    }

    /// Each key whose parameters differ from the declaration, as text to paste over that key.
    /// What cannot be pasted, such as a slot of a pool, is in comments. With no change it is empty.
    fn changes(&self) -> impl Display {
        display(|f| tuning::write_changes(self, f))
    }
}

impl<R: Rig> RigTools for R {}
