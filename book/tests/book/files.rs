//! The files under `src`.

use std::path::{Path, PathBuf};
use std::{env, fs};

pub fn path(name: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name)
}

pub fn read(name: impl AsRef<Path>) -> String {
    let path = path(name);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// Fails unless the file holds this text. With `UPDATE_BOOK` set, it writes the text instead.
pub fn assert_fresh(name: &str, text: &str) {
    if env::var_os("UPDATE_BOOK").is_some() {
        return fs::write(path(name), text).unwrap();
    }
    assert!(
        read(name).lines().eq(text.lines()),
        "book/src/{name} is stale; run `UPDATE_BOOK=1 cargo test -p camera-book --test book`, and look at the change",
    );
}
