//! What a playtest found.

use super::{Fault, Figures, Finding};
use core::fmt::{self, Display};
use core::hash::BuildHasher;
use std::collections::BTreeMap;
use std::hash::RandomState;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

/// More about the worst finding of the first kind that fails.
#[derive(Clone, Debug)]
pub(super) struct Evidence {
    pub explanation: String,
    pub picture: String,
}

/// What a [`Playtest`](super::Playtest) found. `C` is the rig's camera enum.
///
/// It prints a line for each kind of fault that fails, with the count, and the seed and frame of
/// the worst.
#[derive(Clone, Debug)]
#[must_use = "call `assert_clean`, or read it"]
pub struct Report<C> {
    pub(super) rig: &'static str,
    pub(super) figures: Figures,
    pub(super) floor: Option<f32>,
    /// The worst finding of each kind that fails, with the seed and the frame rate of its play.
    pub(super) failures: Vec<(Finding<C>, u64, u32)>,
    pub(super) filmstrips: BTreeMap<Fault, String>,
    pub(super) evidence: Option<Evidence>,
}

impl<C: Copy + Display> Report<C> {
    /// How many frames were played.
    pub fn frames(&self) -> u64 {
        self.figures.frames()
    }

    /// How many [`Finding`]s of this kind there were.
    pub fn count(&self, fault: Fault) -> u64 {
        self.figures.count(fault)
    }

    /// What was measured in all the plays.
    pub const fn figures(&self) -> &Figures {
        &self.figures
    }

    /// The share of the floor that the bot reached, from 0 to 1, out of what can be walked to from
    /// the start. It is `None` in the open and in 2D.
    pub const fn floor_reached(&self) -> Option<f32> {
        self.floor
    }

    /// Whether no kind of fault fails.
    pub fn is_clean(&self) -> bool {
        self.evidence.is_none()
    }

    /// What [`explain`](camera_tools::RigTools::explain) said at the worst finding of the first kind
    /// that fails.
    pub fn explanation(&self) -> Option<&str> {
        Some(&self.evidence.as_ref()?.explanation)
    }

    /// A map of the three seconds up to that finding, as the text of an SVG file.
    pub fn picture(&self) -> Option<&str> {
        Some(&self.evidence.as_ref()?.picture)
    }

    /// What the player saw up to the worst finding of a kind that fails, as the text of an SVG file.
    pub fn filmstrip(&self, fault: Fault) -> Option<&str> {
        self.filmstrips.get(&fault).map(String::as_str)
    }

    /// Fails a test if any kind of fault does.
    ///
    /// # Panics
    /// With the report, the explanation, and the paths of the filmstrips and of the picture, which
    /// it writes to the system's temporary folder.
    #[track_caller]
    pub fn assert_clean(&self) {
        let Some((explanation, picture)) = self.explanation().zip(self.picture()) else {
            return;
        };
        let mut places = String::new();
        let mut save = |name: &str, picture| {
            places += &match self.save(picture) {
                Ok(path) => format!("\n{name}: {}", path.display()),
                Err(error) => format!("\n{name} could not be written: {error}"),
            };
        };
        for (Finding { fault, .. }, ..) in &self.failures {
            let name = format!("what the player saw ({fault})");
            save(&name, self.filmstrips[fault].as_str());
        }
        save("picture", picture);
        panic!("{self}\n\nIn the frame of the first of those:\n{explanation}\n{places}");
    }

    /// The folder is shared, so the name is random, and no file is ever overwritten.
    fn save(&self, picture: &str) -> io::Result<PathBuf> {
        let tag = RandomState::new().hash_one(self.frames()) as u32;
        let path = env::temp_dir().join(format!("playtest-{}-{tag:08x}.svg", self.rig));
        fs::File::create_new(&path)?.write_all(picture.as_bytes())?;
        Ok(path)
    }
}

impl<C: Display> Display for Report<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |finding: &Finding<C>| self.figures.count(finding.fault);
        let total: u64 = self.failures.iter().map(|it| count(&it.0)).sum();
        let frames = self.figures.frames();
        write!(out, "{}: {total} found in {frames} frames", self.rig)?;
        if let Some(floor) = self.floor {
            write!(out, ", on {:.0}% of the floor", 100.0 * floor)?;
        }
        for (finding, seed, rate) in &self.failures {
            write!(out, "\n{:>6} × {finding}", count(finding))?;
            write!(out, ", at worst, with seed {seed} at {rate} Hz")?;
        }
        Ok(())
    }
}
