//! Writes out the large rigs, and the one that is taken from the book.

#[path = "src/source.rs"]
mod source;

fn main() {
    let sizes = [
        ("Two", 2, 0),
        ("TwoHundred", 200, 0),
        ("OneZone", 1, 1),
        ("ManyZones", 1, 101),
    ];
    let text = sizes.map(|(name, cameras, zones)| source::rig(name, cameras, zones));
    let folder = std::path::PathBuf::from(std::env::var_os("OUT_DIR").unwrap());
    std::fs::write(folder.join("large_rigs.rs"), text.concat()).unwrap();
    println!("cargo::rerun-if-changed=src/source.rs");

    let page = include_str!("../../book/src/recipes/third-person.md");
    let program = page
        .split("```")
        .nth(1)
        .and_then(|block| block.strip_prefix("rust"))
        .unwrap();
    std::fs::write(
        folder.join("third_person.rs"),
        program.replace("rig Action", "pub rig Action"),
    )
    .unwrap();
}
