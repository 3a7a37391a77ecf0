//! What a game is told of a save that does not open, or not in full.

use super::VERSION;
use alloc::string::String;
use core::fmt;

/// Why a save was not restored at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RestoreError {
    /// A later release of this library wrote it, in a form that this one would misread.
    #[non_exhaustive]
    Newer {
        /// The version of its format.
        version: u32,
    },
    /// It is not as it was written.
    Damaged,
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer { version } => write!(
                f,
                "the camera's saved state is of version {version}, and this build reads up to \
                 version {VERSION}; open it with a newer build"
            ),
            Self::Damaged => f.write_str(
                "the camera's saved state is damaged: it is not as it was written; if it was edited \
                 on purpose, take out its `checksum`",
            ),
        }
    }
}

impl core::error::Error for RestoreError {}

/// A value in a save that no longer fits the rig. Printed, it says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misfit {
    /// The id of the camera that it is about, if any.
    pub camera: Option<String>,
    /// Its key, such as `active`, `pushed` or `body.zoom`.
    pub key: String,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NoCamera,
    Unused,
    Unfit,
}

impl Misfit {
    pub(super) fn new(camera: Option<&str>, key: &str, cause: Cause) -> Self {
        let (camera, key) = (camera.map(String::from), key.into());
        Self { camera, key, cause }
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.key)?;
        if let Some(camera) = &self.camera {
            write!(f, " of `{camera}`")?;
        }
        f.write_str(match self.cause {
            Cause::Unfit if self.key == "scene" => {
                " is not resumed: the sequence has other takes now"
            }
            Cause::NoCamera => " is dropped: the rig has no camera with this id",
            Cause::Unused => " is dropped: nothing in the rig takes it",
            Cause::Unfit => " is not restored as it was: it is past a limit, or of another kind",
        })
    }
}
