//! Compiles the cases, and looks for the part of each recorded error that is not rustc's wording.

use std::fs::{copy, create_dir_all, read_dir, read_to_string, write};
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// How the errors start that rustc words alone. For these, any error on the same line will do.
const RUSTC_ERRORS: [&str; 6] = [
    "error[E0308]",
    "error[E0425]",
    "error[E0609]",
    "error[E0616]",
    "error: expected identifier",
    "error: macro expansion ends",
];

/// What rustc puts just before a message of ours.
const LEAD_INS: [&str; 3] = ["evaluation panicked: ", "error[E0277]: ", "error: "];

fn cases() -> Vec<PathBuf> {
    let files = read_dir(Path::new(ROOT).join("tests/ui")).unwrap();
    let files = files.map(|file| file.unwrap().path());
    files
        .filter(|path| path.extension().is_some_and(|kind| kind == "rs"))
        .collect()
}

/// The place and our words of each error in every case. It panics if a case records none, or one
/// in which our words cannot be told from rustc's.
pub fn recorded_errors() -> Vec<(String, String)> {
    let of_case = |case: PathBuf| {
        let errors = errors(&read_to_string(case.with_extension("stderr")).unwrap());
        assert!(!errors.is_empty(), "{} records no error", case.display());
        errors
    };
    cases().into_iter().flat_map(of_case).collect()
}

/// The recorded errors that this compiler does not give.
pub fn missing_errors() -> Vec<String> {
    let (output, mut missing) = (compile(&cases()), Vec::new());
    for (place, message) in recorded_errors() {
        let matches = |line: &str| {
            let given = line.split_once(&place).map(|(_, given)| given);
            given.is_some_and(|given| given.contains(": error") && given.contains(&message))
        };
        if !output.lines().any(matches) {
            missing.push(format!("no error at {place} says: {message}"));
        }
    }
    if !missing.is_empty() {
        missing.push(format!("\nThe compiler said:\n{output}"));
    }
    missing
}

/// Each error of a `.stderr` file, as `/file.rs:line:` and our words in it.
fn errors(recorded: &str) -> Vec<(String, String)> {
    let lines: Vec<_> = recorded.lines().collect();
    let pairs = lines.windows(2).filter(|pair| pair[0].starts_with("error"));
    let errors = pairs.map(|pair| {
        let (_, place) = pair[1].split_once("--> ").expect(pair[0]);
        let without_column = place.trim_end_matches(|digit: char| digit.is_ascii_digit());
        (format!("/{without_column}"), our_words(pair[0]).to_owned())
    });
    errors.collect()
}

fn our_words(headline: &str) -> &str {
    if RUSTC_ERRORS.iter().any(|start| headline.starts_with(start)) {
        return "";
    }
    let parts = match headline.starts_with("error: use of deprecated") {
        true => headline.split_once("`: "),
        false => LEAD_INS.iter().find_map(|lead| headline.split_once(lead)),
    };
    parts.expect(headline).1
}

/// Checks each case as a program of one package, and gives the errors, one on each line.
fn compile(cases: &[PathBuf]) -> String {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("ui");
    let mut manifest = format!(
        "[package]\nname = 'cases'\nedition = '2024'\n[workspace]\n\
         [dependencies]\ncamera-rig = {{ path = {ROOT:?}, features = ['snapshot'] }}\n"
    );
    for case in cases {
        let name = case.file_stem().unwrap();
        manifest += &format!("[[bin]]\nname = {name:?}\npath = {case:?}\n");
    }
    create_dir_all(&package).unwrap();
    write(package.join("Cargo.toml"), manifest).unwrap();
    copy(
        Path::new(ROOT).join("Cargo.lock"),
        package.join("Cargo.lock"),
    )
    .unwrap();
    let output = Command::new(env!("CARGO"))
        .args(["check", "--bins", "--keep-going", "--offline", "--quiet"])
        .args([
            "--message-format=short",
            "--color=never",
            "--target-dir=target",
        ])
        .current_dir(&package)
        .output()
        .expect("cargo runs");
    String::from_utf8_lossy(&output.stderr).replace('\\', "/")
}
