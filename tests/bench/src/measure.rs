//! The cost of a frame, in time and in instructions.

use crate::cases::{self, Case};
use crate::input::{self, Input, PERIOD};
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

/// Enough for each of 10,000 rigs to get past its first frames.
const WARM_UP: usize = 30;

#[inline(never)]
fn play(case: &mut dyn Case, frames: &[Input], laps: usize) {
    for _ in 0..laps {
        for input in frames {
            black_box(case.frame(black_box(input)));
        }
    }
}

/// What callgrind counts, by this name.
#[inline(never)]
fn counted_laps(case: &mut dyn Case, frames: &[Input]) {
    play(case, frames, black_box(2));
    black_box(());
}

/// Warms a case up, and plays two laps for callgrind.
pub fn play_for_counting(name: &str) {
    let (mut case, frames) = (cases::make(name), input::frames());
    play(
        &mut *case,
        &frames,
        if name.starts_with("rigs") { WARM_UP } else { 1 },
    );
    counted_laps(&mut *case, &frames);
}

/// The instructions of one frame in the program at `binary`, or `None` without valgrind.
pub fn instructions(binary: &Path, name: &str) -> Option<f64> {
    let report = binary.with_file_name(format!("callgrind.{name}.out"));
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=callgrind", "--toggle-collect=*counted_laps*"]);
    valgrind.arg(format!("--callgrind-out-file={}", report.display()));
    let output = valgrind.arg(binary).args(["play", name]).output().ok()?;
    let log = String::from_utf8_lossy(&output.stderr);
    let total = log
        .split("Collected :")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next());
    let total = total.and_then(|total| total.parse::<f64>().ok());
    let total = total.filter(|&total| output.status.success() && total > 0.0);
    Some(
        total.unwrap_or_else(|| panic!("callgrind failed on `{name}`:\n{log}"))
            / (2 * PERIOD) as f64,
    )
}

/// The nanoseconds of one frame for each case: the best of many rounds, in which the cases take
/// turns so that all see the same machine. Each starts its turn in the cache, but for a `cold`
/// one, before which 128 MB of other memory is written.
pub fn nanoseconds(names: &[&str], rounds: usize) -> Vec<f64> {
    const LAPS: usize = 10;
    let frames = input::frames();
    let mut cases: Vec<_> = names
        .iter()
        .map(|name| (cases::make(name), Duration::MAX))
        .collect();
    for (case, _) in &mut cases {
        play(&mut **case, &frames, WARM_UP);
    }
    let mut ballast = vec![0_u64; 16 << 20];
    for _ in 0..rounds {
        for (name, (case, best)) in names.iter().zip(&mut cases) {
            if name.ends_with("cold") {
                black_box(&mut ballast)
                    .iter_mut()
                    .for_each(|word| *word += 1);
            } else {
                play(&mut **case, &frames, LAPS);
            }
            let start = Instant::now();
            play(&mut **case, &frames, LAPS);
            *best = start.elapsed().min(*best);
        }
    }
    let per_frame = |best: Duration| best.as_secs_f64() * 1e9 / (LAPS * PERIOD) as f64;
    cases.into_iter().map(|(_, best)| per_frame(best)).collect()
}
