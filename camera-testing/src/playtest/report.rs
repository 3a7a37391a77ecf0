//! What a playtest found.

use super::picture::Moment;
use super::{Fault, Figures, Finding, Walls};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use camera_runtime::Rig;
use core::fmt::{self, Display};
use core::hash::BuildHasher;
use std::hash::RandomState;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

/// The worst finding of one kind, and the play that it was in.
#[derive(Clone, Debug)]
struct Worst<C> {
    finding: Finding<C>,
    seed: u64,
    rate: u32,
    /// Whether there is more of its kind than the limits allow.
    fails: bool,
    filmstrip: String,
}

/// More about the worst finding of the first kind that fails.
#[derive(Clone, Debug)]
struct Evidence {
    explanation: String,
    picture: String,
}

/// What a [`Playtest`](super::Playtest) found. `C` is the rig's camera enum.
///
/// It prints a line for each kind of fault that fails, with the count, and the seed and frame of
/// the worst.
#[derive(Clone, Debug)]
#[must_use = "call `assert_clean`, or read it"]
pub struct Report<C> {
    rig: &'static str,
    pub(super) figures: Figures,
    pub(super) floor: Option<f32>,
    /// In the order of [`Fault::ALL`].
    kinds: Vec<Worst<C>>,
    evidence: Option<Evidence>,
}

impl<C: Copy + Display> Report<C> {
    pub(super) fn new(rig: &'static str) -> Self {
        Self {
            rig,
            figures: Figures::default(),
            floor: None,
            kinds: Vec::new(),
            evidence: None,
        }
    }

    pub(super) fn add<R: Rig<Camera = C>>(
        &mut self,
        moment: &Moment<R>,
        fails: bool,
        walls: &mut Walls<'_>,
    ) {
        if fails {
            self.evidence.get_or_insert_with(|| Evidence {
                explanation: moment.explanation(),
                picture: moment.map(walls),
            });
        }
        self.kinds.push(Worst {
            finding: moment.finding,
            seed: moment.replay.seed,
            rate: moment.replay.rate,
            fails,
            filmstrip: moment.filmstrip(walls),
        });
    }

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
        let kind = self.kinds.iter().find(|kind| kind.finding.fault == fault);
        Some(&kind?.filmstrip)
    }

    /// Fails a test if any kind of fault does.
    ///
    /// # Panics
    /// With the report, the explanation, and the paths of the filmstrips and of the picture, which
    /// it writes to the system's temporary folder.
    #[track_caller]
    pub fn assert_clean(&self) {
        let Some(Evidence {
            explanation,
            picture,
        }) = &self.evidence
        else {
            return;
        };
        let failing = self.kinds.iter().filter(|kind| kind.fails);
        let films = failing.map(|kind| {
            (
                format!("what the player saw ({})", kind.finding.fault),
                &kind.filmstrip,
            )
        });
        let mut places = String::new();
        for (name, picture) in films.chain([("picture".into(), picture)]) {
            places += &match self.save(picture) {
                Ok(path) => format!("\n{name}: {}", path.display()),
                Err(error) => format!("\n{name} could not be written: {error}"),
            };
        }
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
        let failing = || self.kinds.iter().filter(|kind| kind.fails);
        let count = |kind: &Worst<C>| self.figures.count(kind.finding.fault);
        let total: u64 = failing().map(count).sum();
        write!(
            out,
            "{}: {total} found in {} frames",
            self.rig,
            self.figures.frames()
        )?;
        if let Some(floor) = self.floor {
            write!(out, ", on {:.0}% of the floor", 100.0 * floor)?;
        }
        for kind @ Worst {
            finding,
            seed,
            rate,
            ..
        } in failing()
        {
            let count = count(kind);
            write!(
                out,
                "\n{count:>6} × {finding}, at worst, with seed {seed} at {rate} Hz"
            )?;
        }
        Ok(())
    }
}
