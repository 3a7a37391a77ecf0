//! Checks a game's files against its rig.

use super::common::*;
use super::{Error, Mistake, load};
use camera_runtime::Rig;
use std::path::Path;
use std::{fs, io};

/// Loads a file, or each `.toml` file in a folder and the folders within it, into a new rig.
/// Hidden files are skipped.
///
/// Call it in a test, and a rename in the rig fails there and not on a player's machine.
///
/// ```no_run
/// # use camera_rig::prelude::*;
/// # camera_rig! { rig Game { camera Main { body: Follow } } }
/// camera_rig::tuning_file::check::<Game>("assets/camera").unwrap();
/// ```
///
/// # Errors
/// With every mistake and every ignored line in every file; or if one cannot be read, or the folder has none.
pub fn check<R: Rig>(path: impl AsRef<Path>) -> Result<(), Error> {
    let path = path.as_ref();
    let mut checker = Checker {
        load: |text| load(&mut *Box::<R>::default(), text),
        files: 0,
        mistakes: Vec::new(),
    };
    checker.visit(path);
    if checker.files == 0 && checker.mistakes.is_empty() {
        checker.report(path, Mistake::new("this folder has no `.toml` file"));
    }
    Error::unless_empty(checker.mistakes)
}

struct Checker {
    load: fn(&str) -> Result<Vec<Mistake>, Error>,
    files: usize,
    mistakes: Vec<Mistake>,
}

impl Checker {
    fn visit(&mut self, path: &Path) {
        let result = match path.is_dir() {
            true => self.folder(path),
            false => self.file(path),
        };
        if let Err(error) = result {
            self.report(path, Mistake::new(format!("cannot be read: {error}")));
        }
    }

    fn folder(&mut self, folder: &Path) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let path = entry.path();
            let ending = path.extension().unwrap_or_default();
            // Systems and editors leave such files beside the real one: `._camera.toml`, `.#camera.toml`, `~$camera.toml`.
            let is_hidden = entry.file_name().to_string_lossy().starts_with(['.', '~']);
            // A link to a folder is not followed, since it may lead in a circle.
            if !is_hidden && (entry.file_type()?.is_dir() || ending.eq_ignore_ascii_case("toml")) {
                self.visit(&path);
            }
        }
        Ok(())
    }

    fn file(&mut self, file: &Path) -> io::Result<()> {
        self.files += 1;
        let (Ok(mistakes) | Err(Error(mistakes))) = (self.load)(&fs::read_to_string(file)?);
        for mistake in mistakes {
            self.report(file, mistake);
        }
        Ok(())
    }

    fn report(&mut self, file: &Path, mistake: Mistake) {
        let file = Some(file.to_owned());
        self.mistakes.push(Mistake { file, ..mistake });
    }
}
