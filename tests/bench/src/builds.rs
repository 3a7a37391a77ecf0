//! How long a game waits for the compiler, and how much code it gets.

use crate::source;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

fn package() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// Runs cargo in a folder, with its output in that folder's `target`, and gives the seconds taken.
fn cargo(folder: &Path, arguments: &[&str]) -> f64 {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments).arg("--quiet").current_dir(folder);
    let start = Instant::now();
    let status = command
        .env("CARGO_TARGET_DIR", folder.join("target"))
        .status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "cargo {arguments:?} failed"
    );
    start.elapsed().as_secs_f64()
}

/// This program, without optimisation.
pub fn debug_binary() -> PathBuf {
    cargo(package(), &["build"]);
    package().join(format!(
        "target/debug/bench{}",
        std::env::consts::EXE_SUFFIX
    ))
}

/// Runs a benchmark that needs a feature, and prints its own tables.
pub fn print_other(name: &str, feature: &str) {
    println!();
    cargo(
        package(),
        &["run", "--release", "--features", feature, "--bin", name],
    );
}

const MANIFEST: &str = "
package = { name = 'game', edition = '2024' }
dependencies.camera-rig.path = '../../../..'
profile.release = { opt-level = 's', lto = true, codegen-units = 1, panic = 'abort' }
workspace = {}
";

/// A package with no source, which has never been built.
fn new_game() -> PathBuf {
    let game = package().join("target/game");
    fs::remove_dir_all(&game).ok();
    fs::create_dir_all(game.join("src")).unwrap();
    fs::write(game.join("Cargo.toml"), MANIFEST).unwrap();
    fs::copy(package().join("Cargo.lock"), game.join("Cargo.lock")).unwrap();
    game
}

const SMALLEST_GAME: &str = "
use camera_rig::prelude::*;
use std::hint::black_box;
camera_rig! { rig Smallest { camera Main { body: Follow } } }
fn main() {
    let mut rig = Smallest::new();
    while black_box(true) {
        let (dt, position) = black_box((0.016_f32, [0.0_f32; 3]));
        black_box(black_box(&mut rig).update(dt, Target::at(position)));
    }
}
";

/// The bytes of machine code that the smallest rig adds to a program, or `None` without `size`.
pub fn code_size() -> Option<f64> {
    let game = new_game();
    let code_of = |source: &str| {
        fs::write(game.join("src/main.rs"), source).unwrap();
        cargo(&game, &["build", "--release"]);
        let binary = game.join("target/release/game");
        let sections = Command::new("size").arg("-A").arg(binary).output().ok()?;
        let sections = String::from_utf8_lossy(&sections.stdout);
        let mut words = sections.split_whitespace();
        words.find(|&word| word == ".text")?;
        words.next()?.parse::<f64>().ok()
    };
    Some(code_of(SMALLEST_GAME)? - code_of("fn main() {}")?)
}

pub fn print() {
    if let Some(bytes) = code_size() {
        println!("\nThe smallest rig adds {:.1} KB of code.", bytes / 1000.0);
    }
    let game = new_game();
    let write = |text: &str| fs::write(game.join("src/lib.rs"), text).unwrap();
    write("");
    cargo(&game, &["fetch"]);

    println!("\n| Compiling | Seconds |\n|---|---|");
    println!(
        "| A clean debug build of the library and its dependencies | {:.1} |",
        cargo(&game, &["build"])
    );
    for (cameras, zones) in [(20, 0), (200, 0), (1, 199)] {
        let rig = format!(
            "use camera_rig::prelude::*;\n{}",
            source::rig("Game", cameras, zones)
        );
        let times = (0..4).map(|edit| {
            write(&rig.replacen("100ms", &format!("10{edit}ms"), 1));
            cargo(&game, &["check"])
        });
        let best = times.skip(1).fold(f64::MAX, f64::min);
        let rig = if zones == 0 {
            format!("{cameras} cameras")
        } else {
            format!("{zones} zones")
        };
        println!("| `cargo check` after editing a rig of {rig} | {best:.2} |");
    }
}
