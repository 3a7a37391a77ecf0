//! Each compile-time error and warning, as a user sees it.
//!
//! After a change, `TRYBUILD=overwrite cargo test --test ui` rewrites the `.stderr` files. Read them.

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

#[test]
fn messages() {
    let version = ask_rustc("--version");
    let has_sources = Path::new(&ask_rustc("--print=sysroot"))
        .join("lib/rustlib/src/rust/library")
        .exists();
    if version.starts_with(TOOLCHAIN) && !has_sources {
        trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
    } else {
        let sources = if has_sources { "with" } else { "without" };
        // Not `eprintln!`, which the test harness would swallow.
        let mut stderr = std::io::stderr();
        writeln!(stderr, "skipped: the messages are for {TOOLCHAIN}x without rust-src, and this is {version} {sources} it").unwrap();
    }
}
