//! How long a game waits for the compiler.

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

pub fn print() {
    let game = package().join("target/game");
    fs::remove_dir_all(&game).ok();
    fs::create_dir_all(game.join("src")).unwrap();
    let manifest = "[package]\nname = 'game'\nedition = '2024'\n\n[dependencies]\ncamera-rig.path = '../../..'\n\n[workspace]\n";
    fs::write(game.join("Cargo.toml"), manifest).unwrap();
    fs::copy(package().join("Cargo.lock"), game.join("Cargo.lock")).unwrap();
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
