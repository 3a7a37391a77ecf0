//! Checks a game's files against its rig.

use super::{Error, Mistake, load};
use camera_runtime::Rig;
use std::path::{Path, PathBuf};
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
    let (path, mut files) = (path.as_ref(), Vec::new());
    read_all(path, &mut files);
    if files.is_empty() {
        let mistake = Mistake::new("this folder has no `.toml` file");
        return Err(mistake.within(path).into());
    }
    let mut mistakes = Vec::new();
    for (file, text) in files {
        let found = match text.map(|text| load(&mut *Box::<R>::default(), &text)) {
            Ok(Ok(found) | Err(Error(found))) => found,
            Err(error) => vec![Mistake::new(format!("cannot be read: {error}"))],
        };
        mistakes.extend(found.into_iter().map(|mistake| mistake.within(&file)));
    }
    Error::unless_empty(mistakes)
}

type Files = Vec<(PathBuf, io::Result<String>)>;

fn read_all(path: &Path, files: &mut Files) {
    if !path.is_dir() {
        files.push((path.into(), fs::read_to_string(path)));
    } else if let Err(error) = read_folder(path, files) {
        files.push((path.into(), Err(error)));
    }
}

fn read_folder(folder: &Path, files: &mut Files) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        let ending = path.extension().unwrap_or_default();
        // Systems and editors leave such files beside the real one: `._camera.toml`, `.#camera.toml`, `~$camera.toml`.
        let is_hidden = entry.file_name().to_string_lossy().starts_with(['.', '~']);
        // A link to a folder is not followed, since it may lead in a circle.
        if !is_hidden && (entry.file_type()?.is_dir() || ending.eq_ignore_ascii_case("toml")) {
            read_all(&path, files);
        }
    }
    Ok(())
}
