//! Pastes the rig text that the panel copies over `rig.rs`, and builds and runs the result.

use super::row::Row;
use super::{TuningFile, rig_text};
use crate::rig::{Playground, in_level};
use camera_rig::prelude::*;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const HERE: &str = env!("CARGO_MANIFEST_DIR");
const MAIN: &str = r#"
fn main() {
    in_level().each_param(|path, param| println!("{path} = {}", param.value));
}
"#;

/// Splits lines into entries. An entry ends with the line that closes all of its brackets.
fn entries(text: &str) -> Vec<String> {
    let (mut entries, mut depth) = (Vec::<String>::new(), 0);
    for line in text.lines().map(str::trim) {
        if line.is_empty() || line.starts_with("//") {
            continue;
        }
        match entries.last_mut() {
            Some(entry) if depth > 0 => *entry += &format!("\n{line}"),
            _ => entries.push(line.into()),
        }
        depth += line.matches(['{', '[']).count();
        depth -= line.matches(['}', ']']).count();
    }
    entries
}

/// An entry's key, or the heading of its block.
fn name(entry: &str) -> &str {
    entry.split([':', '{']).next().unwrap().trim()
}

fn within_braces(block: &str) -> &str {
    &block[block.find('{').unwrap() + 1..block.rfind('}').unwrap()]
}

/// Does what the panel's note asks: each copied key replaces its namesake, or is added.
fn paste(declared: &str, copied: &str) -> String {
    let mut all = entries(declared);
    for new in entries(copied) {
        let is_camera = name(&new).contains(' ');
        match all.iter_mut().find(|old| name(old) == name(&new)) {
            Some(old) if is_camera => {
                let keys = paste(within_braces(old), within_braces(&new));
                *old = format!("{} {{\n{keys}\n}}", name(&new));
            }
            Some(old) => *old = new,
            None => all.push(new),
        }
    }
    all.join("\n")
}

/// Builds a program against the library, and gives what it prints.
fn run(source: &str) -> String {
    // The test's own target folder has the library built already.
    let test = env::current_exe().unwrap();
    let target = test.ancestors().nth(3).unwrap();
    let folder = target.join("pasted-rig");
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = include_str!("../../Cargo.toml")
        .replace("\"playground\"", "\"pasted-rig\"")
        .replace("\"../..\"", &format!("{:?}", Path::new(HERE).join("../..")));
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("Cargo.lock"), include_str!("../../Cargo.lock")).unwrap();
    fs::write(folder.join("src/main.rs"), source).unwrap();
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--offline", "--target-dir"])
        .arg(target)
        .current_dir(folder)
        // CI lints through this. The pasted text must compile, but may leave a constant unused.
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// Whether a click can leave a setting with no effect, which the macro's lints refuse by design.
fn is_linted(row: &Row) -> bool {
    let is_on = row.param.value == true.into();
    row.path.contains(".views.") && is_on || row.path.ends_with(".inherit") && !is_on
}

/// Moves every slider and, if asked, clicks every switch. The rig refuses a few of the values.
fn edited(clicks_switches: bool) -> Playground {
    let (mut rig, mut file) = (in_level(), TuningFile::in_folder(Path::new(HERE)));
    // A slot is copied only as comments, so its sliders stay.
    let cameras = Playground::CAMERAS.iter().copied().map(Some);
    let owners = cameras.filter(|it| !matches!(it, Some(crate::rig::PlaygroundCamera::Shrine(_))));
    let rows = Vec::from_iter(owners.chain([None]).flat_map(|it| Row::all_of(it, &rig)));
    let rows = rows
        .iter()
        .filter(|row| row.param.value.number().is_some() || clicks_switches && !is_linted(row));
    let taken = rows.filter(|row| {
        let value = row.value_at(0.6);
        file.tuning.set(&mut rig, &row.path, value).is_ok()
    });
    assert!(taken.count() > 200);
    rig
}

#[test]
fn the_copied_rig_text_compiles_to_the_same_values() {
    let source = include_str!("../rig.rs");
    let (_, rest) = source.split_once("pub rig Playground {").unwrap();
    let (declared, _) = rest.split_once("\n    }").unwrap();
    for rig in [false, true].map(edited) {
        let pasted = paste(declared, &rig_text(&rig).unwrap());
        let printed = run(&(source.replace(declared, &pasted) + MAIN));
        let mut lines = printed.lines();
        rig.each_param(|path, param| {
            assert_eq!(lines.next(), Some(&*format!("{path} = {}", param.value)));
        });
        assert_eq!(lines.next(), None);
    }
}

#[test]
fn an_untouched_rig_has_no_text_to_copy() {
    assert_eq!(rig_text(&in_level()), None);
}
