//! What only the library's source tells: which types exist, and the docs of variants and methods.
//!
//! It relies on rustfmt's layout: an item starts in column 0, and ends with a `}` there.

use crate::files;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

static SOURCE: LazyLock<String> = LazyLock::new(|| {
    ["runtime", "stages"]
        .map(|name| read(&files::path(format!("../../camera-{name}/src"))))
        .concat()
});

/// A variant, a method or a constant.
pub struct Member {
    pub name: String,
    pub docs: String,
}

fn read(path: &Path) -> String {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        return paths.iter().map(|path| read(path)).collect();
    }
    fs::read_to_string(path).unwrap()
}

fn first_word(text: &str) -> &str {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.next().unwrap_or_default()
}

/// Each public struct and enum that derives `Params`. Every stage does.
pub fn types_with_params() -> Vec<&'static str> {
    let (mut names, mut derives) = (Vec::new(), false);
    for line in SOURCE.lines() {
        if line.starts_with('#') {
            derives |= line.starts_with("#[derive(") && line.contains("Params");
        } else if std::mem::take(&mut derives) {
            let declared = line.strip_prefix("pub struct ");
            names.extend(declared.or(line.strip_prefix("pub enum ")).map(first_word));
        }
    }
    names
}

/// The documented members of the items whose first line `is_wanted`. `name_of` reads a member's line.
fn members(is_wanted: impl Fn(&str) -> bool, name_of: fn(&str) -> Option<String>) -> Vec<Member> {
    let (mut members, mut docs, mut is_inside) = (Vec::new(), String::new(), false);
    for line in SOURCE.lines() {
        let Some(line) = line.strip_prefix("    ") else {
            is_inside = is_wanted(line) || (is_inside && line.is_empty());
            continue;
        };
        if let Some(text) = line.strip_prefix("///") {
            // The target of a link is no part of the text.
            if !text.contains("`]: ") {
                docs += text;
            }
        } else if line == "#[doc(hidden)]" {
            docs.clear();
        } else if !line.starts_with('#') {
            let docs = std::mem::take(&mut docs);
            let name =
                name_of(line).filter(|_| is_inside && !docs.is_empty() && !line.contains(" __"));
            members.extend(name.map(|name| Member { name, docs }));
        }
    }
    members
}

/// The keys that the rig and its stages write to a save by name.
pub fn save_keys() -> Vec<&'static str> {
    SOURCE.split(".put(\"").skip(1).map(first_word).collect()
}

pub fn variants(name: &str) -> Vec<Member> {
    let header = format!("pub enum {name} {{");
    let variant = |line: &str| Some(first_word(line).to_owned());
    let variants = members(|line| line == header, variant);
    assert!(!variants.is_empty(), "found no variant of `{name}`");
    variants
}

/// A type's own public methods and constants.
pub fn methods(name: &str) -> Vec<Member> {
    let is_own_impl = |line: &str| {
        // The type follows the generics of the `impl`. A name among its arguments is not it.
        let implemented = match line.strip_prefix("impl<") {
            Some(rest) => rest.split_once("> ").map(|(_, rest)| rest),
            None => line.strip_prefix("impl "),
        };
        !line.contains(" for ") && implemented.map(first_word) == Some(name)
    };
    members(is_own_impl, |line| {
        let item = line.strip_prefix("pub ")?.trim_start_matches("const ");
        Some(match item.strip_prefix("fn ") {
            Some(function) => format!("{}()", first_word(function)),
            None => first_word(item).to_owned(),
        })
    })
}
