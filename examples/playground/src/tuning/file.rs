//! The tuning file, which is loaded whenever it changes.

use super::IN_BROWSER;
use crate::rig::Playground;
use camera_rig::tuning_file::Tuning;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

const NAME: &str = "camera.toml";
const SECONDS_BETWEEN_LOOKS: f32 = 0.25;

pub struct TuningFile {
    pub path: PathBuf,
    /// What is wrong with the file, if anything. The rig keeps the last good one meanwhile.
    pub problem: String,
    pub tuning: Tuning<Playground>,
    /// The text that was last tried.
    text: Option<String>,
    next_look: f32,
}

impl TuningFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            path: folder.join(NAME),
            problem: String::new(),
            tuning: Tuning::new(),
            text: None,
            next_look: 0.0,
        }
    }

    pub fn watch(&mut self, rig: &mut Playground, dt: f32) {
        self.next_look -= dt;
        if self.next_look <= 0.0 && !IN_BROWSER {
            self.next_look = SECONDS_BETWEEN_LOOKS;
            if let Err(error) = self.reload(rig) {
                self.problem = format!("{NAME} is not loaded:\n{error}");
            }
        }
    }

    pub fn save(&mut self, rig: &mut Playground) -> Result<(), Box<dyn Error>> {
        if IN_BROWSER {
            macroquad::miniquad::window::clipboard_set(self.tuning.save()?);
            return Ok(());
        }
        // An edit since the last look must not be written over.
        self.reload(rig)?;
        let text = self.tuning.save()?;
        // A crash in the middle of writing then leaves the old file whole.
        let draft = self.path.with_extension("toml.new");
        fs::write(&draft, text)?;
        fs::rename(draft, &self.path)?;
        Ok(self.reload(rig)?)
    }

    /// Drops the edits that are not in the file. A browser has no file, so there it drops them all.
    pub fn reset(&mut self, rig: &mut Playground) -> Result<(), Box<dyn Error>> {
        // Edits outlast a load until they are saved, and a file with a mistake blocks a save.
        self.tuning.load(rig, "")?;
        self.tuning.save()?;
        self.tuning.load(rig, "")?;
        (self.text, self.next_look) = (None, 0.0);
        self.watch(rig, 0.0);
        Ok(())
    }

    /// Loads the file if its text is new. It fails only if the file cannot be read.
    fn reload(&mut self, rig: &mut Playground) -> io::Result<()> {
        let known = self.text.take();
        let text = match fs::read_to_string(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            text => text?,
        };
        if known.as_ref() != Some(&text) {
            self.problem = match self.tuning.load(rig, &text) {
                Ok(ignored) => Vec::from_iter(ignored.iter().map(ToString::to_string)).join("\n"),
                Err(mistakes) => format!("{NAME} is not loaded:\n{mistakes}"),
            };
        }
        self.text = Some(text);
        Ok(())
    }
}

#[test]
fn the_file_fits_the_rig() {
    camera_rig::tuning_file::check::<Playground>(Path::new(env!("CARGO_MANIFEST_DIR")).join(NAME))
        .unwrap();
}

#[test]
fn the_slider_of_a_slot_is_there_after_a_restart() {
    let folder = std::env::temp_dir().join(format!("playground-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    let start = || {
        let (mut rig, mut file) = (crate::rig::in_level(), TuningFile::in_folder(&folder));
        file.watch(&mut rig, 0.0);
        (rig, file)
    };
    let (mut rig, mut file) = start();
    let rows = super::row::Row::all_of(Some(crate::rig::PlaygroundCamera::Shrine(0)), &rig);
    let height = rows
        .iter()
        .find(|row| row.path == "shrine.altar.body.position.1")
        .unwrap();
    file.tuning.set(&mut rig, &height.path, 3.5).unwrap();
    file.save(&mut rig).unwrap();
    let (restarted, _) = start();
    fs::remove_dir_all(folder).unwrap();
    assert_eq!(
        restarted.cameras.shrine[0].body.position,
        [-3.5, 3.5, -21.0]
    );
}
