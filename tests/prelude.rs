//! The prelude is enough for a game. `camera-bevy` and the playground check that it clashes with no engine's.

use std::fs::{read_dir, read_to_string};

/// The book's recipes are compiled, so one that imports nothing else needs nothing else.
#[test]
fn no_recipe_imports_more_of_ours() {
    let pages = read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/book/src/recipes")).unwrap();
    let text: String = pages
        .map(|page| read_to_string(page.unwrap().path()).unwrap())
        .collect();
    let imports = Vec::from_iter(
        text.lines()
            .filter_map(|line| line.strip_prefix("use camera_rig::")),
    );
    let is_maths = |import: &str| import.contains("Vec3") || import.starts_with("stage::math");
    let others = Vec::from_iter(
        imports
            .iter()
            .filter(|it| **it != "prelude::*;" && !is_maths(it)),
    );
    assert!(imports.len() > 10 && others.is_empty(), "{others:?}");
}
