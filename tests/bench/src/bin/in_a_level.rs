//! Times the book's third-person recipe in the bundled castle, as triangles on parry3d.
//!
//! The playtest's bot plays. Each of its updates is then made again on copies of the rig, under a clock.

#![allow(
    dead_code,
    reason = "only the recipe's rig is used, and not its program"
)]

mod recipe {
    include!(concat!(env!("OUT_DIR"), "/third_person.rs"));
}

use camera_rig::host;
use camera_rig::playtest::{Level, Mesh, Playtest};
use camera_rig::prelude::*;
use recipe::Action;
use std::hint::black_box;
use std::time::Instant;

const RATE: u32 = 60;
const MINUTES: f32 = 10.0;

/// The microseconds and the sweeps of the update that took the rig from `before` to `after`.
fn replay(before: &Action, after: &Action, walls: &mut Mesh) -> Option<(f64, usize)> {
    // A warp or a cut since that update has hidden where its targets were.
    let start = host::target_position(before, 0)?;
    let targets = host::targets::<Action>(|target, _| {
        Some((Target::at(host::target_position(after, target)?), 1.0))
    })?;
    let is_near = |axis: usize| (targets.player.position()[axis] - start[axis]).abs() < 1.0;
    (0..3).all(is_near).then_some(())?;

    let mut sweeps = 0;
    let mut time = |_| {
        let mut rig = before.clone();
        sweeps = 0;
        let mut counted = |sweep| {
            sweeps += 1;
            walls.sweep(sweep)
        };
        let start = Instant::now();
        black_box(rig.update_in(&mut counted, 1.0 / RATE as f32, targets));
        start.elapsed().as_secs_f64() * 1e6
    };
    // The best of three leaves out the machine's interruptions.
    let best = (0..3).map(&mut time).fold(f64::MAX, f64::min);
    Some((best, sweeps))
}

fn main() {
    let triangles = Level::Castle.triangles(Action::AXES, 1.0);
    let count = triangles.len();
    let mut walls = Mesh::new(triangles).unwrap().starting_at([0.0; 3]);
    let (mut last, mut frames) = (None, Vec::new());
    let playtest = Playtest::new(Action::new()).mesh(walls.clone()).unwrap();
    let playtest = playtest
        .seeds(0..1)
        .frame_rates(&[RATE])
        .duration(60.0 * MINUTES);
    let _ = playtest
        .each_frame(|rig, _| {
            let before = last.replace(rig.clone());
            frames.extend(before.and_then(|before| replay(&before, rig, &mut walls)));
        })
        .run();

    let (mut times, mut sweeps): (Vec<_>, Vec<_>) = frames.into_iter().unzip();
    times.sort_by(f64::total_cmp);
    sweeps.sort_unstable();
    println!(
        "| The third-person recipe among {count} triangles, over {} frames | Time | Sweeps |",
        times.len()
    );
    println!("|---|---|---|");
    for (name, percent) in [("Median", 50), ("99th percentile", 99)] {
        let place = times.len() * percent / 100;
        println!("| {name} | {:.1} µs | {} |", times[place], sweeps[place]);
    }
}
