//! The compiler keeps the stages from the runtime's private items. Hidden ones are public to it.

use std::fs;
use std::path::Path;

/// The files under a folder that name a hidden item outside their unit tests.
fn with_hidden_names(path: &Path) -> Vec<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries
            .flat_map(|entry| with_hidden_names(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("#[cfg(test)]").next().unwrap();
    Vec::from_iter(code.contains("__").then(|| path.display().to_string()))
}

#[test]
fn only_the_compile_time_checks_use_hidden_items() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for kind in ["aims", "bodies", "constraints", "modifiers", "volumes"] {
        assert_eq!(with_hidden_names(&source.join(kind)), [""; 0]);
    }
    assert!(!with_hidden_names(&source.join("checks")).is_empty());
}
