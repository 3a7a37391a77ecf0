//! What is wrong with a file.

use super::document::Line;
use crate::tuning::TuneError;
use crate::tuning::error::Refusal;
use core::fmt;
use std::path::{Path, PathBuf};

/// Every mistake that was found, in the order of the lines. The rig is as it was.
///
/// It prints one mistake to a line, with `{:?}` too, so that an `unwrap` reads well.
#[derive(Clone, PartialEq, Eq)]
pub struct Error(pub(super) Vec<Mistake>);

/// One mistake in a tuning file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The file, if it was read by [`check`](super::check()).
    pub file: Option<PathBuf>,
    /// The line, counted from 1, unless the mistake is on none.
    pub line: Option<usize>,
    /// What is wrong, in words that may change from release to release.
    pub cause: String,
    /// For a name that is unknown, the nearest that is valid there.
    pub nearest: Option<String>,
}

impl Error {
    /// The mistakes. There is at least one.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.0
    }

    pub(super) fn unless_empty(mut mistakes: Vec<Mistake>) -> Result<(), Self> {
        if mistakes.is_empty() {
            return Ok(());
        }
        mistakes.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        Err(Self(mistakes))
    }
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        Self(vec![mistake])
    }
}

impl Mistake {
    pub(super) fn new(cause: impl ToString) -> Self {
        Self {
            file: None,
            line: None,
            cause: cause.to_string(),
            nearest: None,
        }
    }

    pub(super) fn on(self, line: usize) -> Self {
        let line = Some(line);
        Self { line, ..self }
    }

    pub(super) fn within(self, file: &Path) -> Self {
        let file = Some(file.into());
        Self { file, ..self }
    }

    pub(super) fn about(self, line: &Line) -> Self {
        let cause = printable(&format!("{}: {}", line.path(), self.cause));
        Self {
            cause,
            ..self.on(line.number)
        }
    }
}

/// A piece of the file, fit for one line of a message.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

fn printable(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// The same error in words, with the nearest valid name.
impl From<TuneError> for Mistake {
    fn from(error: TuneError) -> Self {
        let typed = match &error.0 {
            Refusal::Unknown(_, word) | Refusal::NoVariant(.., word) => word.as_str(),
            _ => "",
        };
        let (typed, mut names) = (typed.to_lowercase(), Vec::new());
        error.0.each_name(&mut |name| names.push(name.to_string()));
        let unlikeness = |name: &String| {
            let typed = Vec::from_iter(typed.split('.').take(name.split('.').count())).join(".");
            let edits = strsim::osa_distance(&typed, &name.to_lowercase());
            edits as f32 / typed.len().max(name.len()) as f32
        };
        let by_likeness = |a: &String, b: &String| unlikeness(a).total_cmp(&unlikeness(b));
        Self {
            nearest: names.into_iter().min_by(by_likeness),
            ..Self::new(format!("{error:#}"))
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{}:{line}: ", file.display())?,
            (Some(file), None) => write!(f, "{}: ", file.display())?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.cause)?;
        match &self.nearest {
            Some(nearest) => write!(f, "; the nearest name is `{nearest}`"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(Mistake::to_string)).join("\n"))
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
