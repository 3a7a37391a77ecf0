//! Lists every page under `src`, so that a new one is tested without being named anywhere.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=src");
    let mut pages = Vec::new();
    find_pages(Path::new("src"), "", &mut pages);
    pages.sort();

    let mut code = format!("/// The pages, from `src`.\npub const PAGES: &[&str] = &{pages:?};\n");
    for page in &pages {
        let name = page.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/src/", {page:?})"#);
        let docs = format!("#[doc = include_str!({path})]");
        writeln!(code, "#[cfg(doctest)]\n{docs}\nmod {name} {{}}").unwrap();
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("pages.rs"), code).unwrap();

    // The playtest includes these programs, so that it plays the very rigs that readers copy.
    println!("cargo::rerun-if-changed=../README.md");
    extract_program(Path::new("../README.md"), &out);
    for page in pages.iter().filter(|page| page.starts_with("recipes/")) {
        extract_program(&Path::new("src").join(page), &out);
    }
}

/// Writes a page's first block of Rust to a file of the same name in `out`.
fn extract_program(page: &Path, out: &Path) {
    let text = fs::read_to_string(page).unwrap();
    let rest = text.split_once("```rust").map_or("", |(_, rest)| rest);
    let program = rest.split("```").next().unwrap();
    let file = out.join(page.file_name().unwrap()).with_extension("rs");
    fs::write(file, program).unwrap();
}

fn find_pages(folder: &Path, prefix: &str, pages: &mut Vec<String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            find_pages(&path, &format!("{name}/"), pages);
        } else if name.ends_with(".md") {
            pages.push(name);
        }
    }
}
