//! Prints how long tuning files take, at sizes up to the limit and past it.

use camera_rig::prelude::*;
use camera_rig::tuning_file::{Tuning, load};
use std::hint::black_box;
use std::time::Instant;

camera_rig! {
    rig Game {
        camera Explore { body: DynamicOrbit, constraints: [Collide], modifiers: [FovKick] }
        zone Room[20] { priority: 1, volume: BoxVolume, body: Follow, aim: LookAt }
        modifiers: [Shake],
    }
}

/// Makes the line with this number.
type Line = fn(usize) -> String;

/// The best of ten runs, in milliseconds.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..10).map(once).fold(f64::INFINITY, f64::min)
}

fn main() {
    let mut rig = Game::new();
    let room = |slot| format!("[room.{slot}]\nfov = '50deg'\nbody.offset = [0, 2, 4]\n");
    let text: String = (0..20).map(room).collect();
    let loading = time(|| load(&mut rig, &text).unwrap());
    let mut tuning = Tuning::new();
    tuning.load(&mut rig, &text).unwrap();
    let editing = time(|| tuning.set(&mut rig, "explore.body.drag", 0.5).unwrap());
    println!("21 cameras, 60 lines: load {loading:.2} ms, one edit {editing:.2} ms\n");

    println!(
        "| Every line is | 16 KiB | 64 KiB | 256 KiB | 16 MiB, refused |\n|---|---|---|---|---|"
    );
    let cases: [(_, Line); 4] = [
        ("a comment", |number| format!("# Line {number}\n")),
        ("no TOML", |number| format!("fov{number} = 65 deg\n")),
        ("an unknown parameter", |number| {
            format!("explore.body.drag{number} = 1\n")
        }),
        ("an unknown camera", |number| {
            format!("hall{number}.fov = 1\n")
        }),
    ];
    for (name, line) in cases {
        let cells = [16, 64, 256, 16 * 1024].map(|kibibytes| {
            let mut size = 0;
            let lines = (0..).map(line).take_while(|line| {
                size += line.len();
                size <= kibibytes * 1024
            });
            let text: String = lines.collect();
            format!("{:.3} ms", time(|| load(&mut rig, &text)))
        });
        println!("| {name} | {} |", cells.join(" | "));
    }
}
