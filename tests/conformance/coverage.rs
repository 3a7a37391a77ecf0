//! A built-in stage cannot be added without an entry in its kind's file here.

use std::fs;
use std::path::Path;

/// Each trait, its file of tests, and how many built-in stages have it. The search reads source as
/// text, so the count is what shows that it has missed none.
const KINDS: [(&str, &str, usize); 5] = [
    ("Body", "bodies", 17),
    ("Constraint", "constraints", 3),
    ("Aim", "aims", 4),
    ("Modifier", "modifiers", 14),
    ("Volume", "volumes", 5),
];

/// The words of the Rust code in a file or under a folder, without comments, imports and unit tests.
fn words(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| words(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    let code = lines.filter(|line| !line.starts_with("use "));
    code.flat_map(|line| line.split("//").next())
        .flat_map(|line| line.split([' ', ':', '<', '>', '{', '}', ',', ';', '|', '&']))
        .flat_map(|word| word.split_inclusive('('))
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

#[test]
fn every_built_in_stage_goes_through_the_suite() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let source = words(&root.join("camera-stages/src"));
    let compared = words(&root.join("tests/same_bits/src/rigs.rs"));
    for (kind, file, count) in KINDS {
        let mut stages = Vec::new();
        let tests = root.join("tests/conformance").join(file);
        let entries = [words(&tests.with_extension("rs")), words(&tests)].concat();
        let impls = source
            .windows(3)
            .filter(|words| words[..2] == [kind, "for"]);
        for stage in impls.map(|words| &words[2]) {
            stages.push(stage);
            assert!(
                entries.contains(stage),
                "`{stage}` is not checked; add `conformance::{}({stage}::defaults)` to tests/conformance/{file}.rs",
                kind.to_lowercase(),
            );
            assert!(
                compared
                    .iter()
                    .any(|word| word.trim_matches(['[', ']']) == stage),
                "add `{stage}` to a rig in tests/same_bits"
            );
        }
        assert_eq!(stages.len(), count, "the {file} found are {stages:?}");
    }
}
