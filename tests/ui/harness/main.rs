//! Each compile-time error and warning, as a user sees it.
//!
//! After a change, `TRYBUILD=overwrite cargo test -p camera-ui` rewrites the `.stderr` files. Read them.

mod any_compiler;

use std::fs::{read_dir, read_to_string};
use std::io::Write;
use std::path::Path;
use std::process::Command;

/// The `.stderr` files hold rustc's wording too, which changes between releases and with `rust-src`.
const TOOLCHAIN: &str = "rustc 1.95.";

fn ask_rustc(question: &str) -> String {
    let rustc = std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let output = Command::new(rustc)
        .arg(question)
        .output()
        .expect("rustc runs");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

/// Why this compiler's output cannot be compared with the `.stderr` files, if it cannot.
fn other_toolchain() -> Option<String> {
    let version = ask_rustc("--version");
    let has_sources = Path::new(&ask_rustc("--print=sysroot"))
        .join("lib/rustlib/src/rust/library")
        .exists();
    let sources = if has_sources { "with" } else { "without" };
    (has_sources || !version.starts_with(TOOLCHAIN)).then(|| {
        format!("the exact output is for {TOOLCHAIN}x without rust-src, and this is {version} {sources} it")
    })
}

/// The cases are compiled once. An exact match includes our messages, so only another compiler
/// needs the search for them.
#[test]
fn each_case_fails_as_recorded() {
    let Some(reason) = other_toolchain() else {
        trybuild::TestCases::new().compile_fail("*.rs");
        return;
    };
    let in_ci = std::env::var("CI").is_ok_and(|value| !matches!(&*value, "" | "0" | "false"));
    assert!(!in_ci, "CI must compare the exact output, but {reason}");
    // Not `eprintln!`, which the test harness would swallow.
    writeln!(
        std::io::stderr(),
        "only our own messages are checked: {reason}"
    )
    .unwrap();
    let missing = any_compiler::missing_errors();
    assert!(missing.is_empty(), "{}", missing.join("\n"));
}

#[test]
fn each_case_records_an_error_that_any_compiler_can_be_held_to() {
    assert!(!any_compiler::recorded_errors().is_empty());
}

#[test]
fn the_docs_quote_real_messages() {
    let root = Path::new(any_compiler::ROOT);
    let files = read_dir(root.join("tests/ui"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let outputs = files.filter(|path| path.extension().is_some_and(|kind| kind == "stderr"));
    let real: String = outputs.map(|path| read_to_string(path).unwrap()).collect();
    let readme = read_to_string(root.join("README.md")).unwrap();
    let quote = readme.lines().find(|line| line.starts_with("error["));
    assert!(real.contains(quote.unwrap()));
    let (mut column, mut count) = (None, 0);
    for line in read_to_string(root.join("book/src/errors.md"))
        .unwrap()
        .lines()
    {
        let cells: Vec<_> = line.split('|').map(str::trim).collect();
        match column.and_then(|column| cells.get(column)) {
            Some(&"---") => {}
            Some(quotes) => {
                for quote in quotes.split(" … ") {
                    assert!(real.contains(quote), "no case says: {quote}");
                    count += 1;
                }
            }
            None => column = cells.iter().position(|cell| *cell == "Message"),
        }
    }
    assert!(count > 50, "only {count} quotes were found");
}
