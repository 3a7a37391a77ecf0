//! What is wrong with a file.

use super::common::*;
use super::document::Line;
use crate::tuning::TuneError;
use crate::tuning::error::Refusal;
use core::fmt;
use std::path::PathBuf;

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

    /// For a name that is unknown, it finds the nearest.
    pub(super) fn of(error: TuneError) -> Self {
        let typed = match &error.0 {
            Refusal::Unknown(_, word) | Refusal::NoVariant(.., word) => {
                word.as_str().to_lowercase()
            }
            _ => String::new(),
        };
        let mut names = Vec::new();
        error.0.each_name(&mut |name| names.push(name.to_string()));
        let likeness = |name: &String| {
            let typed = Vec::from_iter(typed.split('.').take(name.split('.').count())).join(".");
            1.0 - strsim::osa_distance(&typed, &name.to_lowercase()) as f32
                / typed.len().max(name.len()) as f32
        };
        let nearest = names
            .into_iter()
            .rev()
            .map(|name| (likeness(&name), name))
            .max_by(|a, b| a.0.total_cmp(&b.0));
        Self {
            nearest: nearest.map(|it| it.1),
            ..Self::new(format!("{error:#}"))
        }
    }

    pub(super) fn about(self, line: &Line) -> Self {
        let cause = printable(&format!("{}: {}", line.key.join("."), self.cause));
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
        Self::of(error)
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
        for (index, mistake) in self.0.iter().enumerate() {
            write!(f, "{}{mistake}", if index == 0 { "" } else { "\n" })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl core::error::Error for Error {}
