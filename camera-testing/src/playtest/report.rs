//! What a playtest found.

use super::{Fault, Finding};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::hash::BuildHasher;
use std::hash::RandomState;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

/// The findings of one kind: how many there were, the first, and the play that it was in.
#[derive(Clone, Copy, Debug)]
struct Tally<C> {
    count: u64,
    first: Finding<C>,
    seed: u64,
    rate: u32,
}

#[derive(Clone, Debug)]
pub struct Evidence {
    pub explanation: String,
    pub picture: String,
}

/// What a [`Playtest`](super::Playtest) found. `C` is the rig's camera enum.
///
/// It prints a line for each kind of fault, with the count, and the seed and frame of the first.
#[derive(Clone, Debug)]
#[must_use = "call `assert_clean`, or read it"]
pub struct Report<C> {
    rig: &'static str,
    frames: u64,
    /// One tally for each kind of fault, in the order found.
    kinds: Vec<Tally<C>>,
    evidence: Option<Evidence>,
}

impl<C: Copy + Display> Report<C> {
    pub(super) fn new(rig: &'static str) -> Self {
        Self {
            rig,
            frames: 0,
            kinds: Vec::new(),
            evidence: None,
        }
    }

    pub(super) fn count_frame(&mut self) {
        self.frames += 1;
    }

    pub(super) fn add(
        &mut self,
        finding: Finding<C>,
        seed: u64,
        rate: u32,
        gather: impl FnOnce() -> Evidence,
    ) {
        self.evidence.get_or_insert_with(gather);
        let fault = finding.fault;
        match self.kinds.iter_mut().find(|kind| kind.first.fault == fault) {
            Some(kind) => kind.count += 1,
            None => self.kinds.push(Tally {
                count: 1,
                first: finding,
                seed,
                rate,
            }),
        }
    }

    /// How many frames were played.
    #[must_use]
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// How many [`Finding`]s of this kind there were.
    #[must_use]
    pub fn count(&self, fault: Fault) -> u64 {
        let kind = self.kinds.iter().find(|kind| kind.first.fault == fault);
        kind.map_or(0, |kind| kind.count)
    }

    /// Whether nothing was found.
    #[must_use]
    pub fn is_clean(&self) -> bool {
        self.kinds.is_empty()
    }

    /// What [`explain`](camera_tools::RigTools::explain) said in the frame of the first finding.
    #[must_use]
    pub fn explanation(&self) -> Option<&str> {
        Some(&self.evidence.as_ref()?.explanation)
    }

    /// The three seconds up to the first finding among the walls, as the text of an SVG file.
    #[must_use]
    pub fn picture(&self) -> Option<&str> {
        Some(&self.evidence.as_ref()?.picture)
    }

    /// Fails a test if anything was found.
    ///
    /// # Panics
    /// With the report, the explanation, and the path of the picture, which it writes to the
    /// system's temporary folder.
    #[track_caller]
    pub fn assert_clean(&self) {
        if let Some(evidence) = &self.evidence {
            let explanation = &evidence.explanation;
            let place = match self.save(&evidence.picture) {
                Ok(path) => format!("picture: {}", path.display()),
                Err(error) => format!("the picture could not be written: {error}"),
            };
            panic!("{self}\n\nIn the frame of the first finding:\n{explanation}\n\n{place}");
        }
    }

    /// The folder is shared, so the name is random, and no file is ever overwritten.
    fn save(&self, picture: &str) -> io::Result<PathBuf> {
        let tag = RandomState::new().hash_one(self.frames) as u32;
        let path = env::temp_dir().join(format!("playtest-{}-{tag:08x}.svg", self.rig));
        fs::File::create_new(&path)?.write_all(picture.as_bytes())?;
        Ok(path)
    }
}

impl<C: Display> Display for Report<C> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: u64 = self.kinds.iter().map(|kind| kind.count).sum();
        write!(out, "{}: {total} found in {} frames", self.rig, self.frames)?;
        for kind in &self.kinds {
            let (count, finding, seed, rate) = (kind.count, &kind.first, kind.seed, kind.rate);
            write!(
                out,
                "\n{count:>6} × {finding}, first with seed {seed} at {rate} Hz"
            )?;
        }
        Ok(())
    }
}
