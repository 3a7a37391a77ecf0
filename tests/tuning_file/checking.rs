use crate::game::Game;
use camera_rig::tuning_file::check;
use std::fs;
use std::path::PathBuf;

/// A new folder with these files.
fn folder(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("levels")).unwrap();
    for (file, bytes) in files {
        fs::write(folder.join(file), bytes).unwrap();
    }
    folder
}

#[test]
fn one_call_reports_the_mistakes_of_every_file() {
    let files: [(_, &[u8]); 8] = [
        ("._good.toml", b"\x00\x05\x16\x07 Mac OS X \xb0"),
        (".#good.toml", b"user@host.1"),
        ("~$good.toml", b"\x04"),
        ("good.toml", b"lead.fov = '9deg'"),
        ("levels/cave.TOML", b"\nleed.fov = '9deg'"),
        ("notes.txt", b"No TOML."),
        ("old.toml", b"lead.body.hight = 1"),
        ("windows.toml", b"lead.fov = '9\xb0'"),
    ];
    let folder = folder("tuning-files", &files);
    check::<Game>(folder.join("good.toml")).unwrap();
    let error = check::<Game>(&folder).unwrap_err();
    let found: Vec<_> = error
        .mistakes()
        .iter()
        .map(|one| (one.file.clone().unwrap(), one.line))
        .collect();
    let expected = [
        ("levels/cave.TOML", Some(2)),
        ("old.toml", Some(1)),
        ("windows.toml", None),
    ];
    assert_eq!(
        found,
        expected.map(|(file, line)| (folder.join(file), line))
    );
    let report = format!("{error:?}");
    assert!(
        report.contains("old.toml:1: ") && report.contains("UTF-8"),
        "{report}"
    );
}

#[test]
fn a_path_with_nothing_to_check_fails() {
    let folder = folder("no-tuning-files", &[]);
    let message = |path| check::<Game>(path).unwrap_err().to_string();
    assert!(message(folder.join("absent.toml")).contains("cannot be read"));
    assert!(message(folder).contains("no `.toml` file"));
}
