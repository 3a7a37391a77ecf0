//! Prints what a rig costs, beside dolly and beside the same maths by hand.
//!
//! Run it with `--release`. With the argument `updates`, it leaves out the slow parts: the debug
//! build, the compile times, the level and tuning files. Instructions are counted if valgrind is installed.
//!
//! `check` only counts, and fails if a figure has grown against `baseline.txt`. `record` rewrites
//! that file. Both need valgrind.

mod agreement;
mod baseline;
mod builds;
mod cases;
mod input;
mod measure;
mod source;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::{Command, ExitCode};

/// The cost of a frame in each case, as nanoseconds and instructions, without that of the loop.
struct Costs(BTreeMap<&'static str, [f64; 2]>);

impl Costs {
    fn of(binary: &Path, names: &[&'static str], rounds: usize) -> Self {
        let mut timing = Command::new(binary);
        let times = timing
            .args(["time", &rounds.to_string()])
            .args(names)
            .output()
            .unwrap();
        assert!(
            times.status.success(),
            "{}",
            String::from_utf8_lossy(&times.stderr)
        );
        let times = String::from_utf8(times.stdout).unwrap();
        let cost = |(&name, time): (&&'static str, &str)| {
            let instructions = measure::instructions(binary, name).unwrap_or(f64::NAN);
            (name, [time.parse().unwrap(), instructions])
        };
        Self(names.iter().zip(times.lines()).map(cost).collect())
    }

    /// What `name` costs beyond `base`, for each of `count` things.
    fn extra(&self, name: &str, base: &str, count: usize) -> String {
        let [time, instructions] =
            [0, 1].map(|unit| (self.0[name][unit] - self.0[base][unit]) / count as f64);
        let digits = usize::from(count > 1);
        if instructions.is_nan() {
            format!("{time:.0$} ns", digits + 1)
        } else {
            format!("{instructions:.digits$} ({time:.0$} ns)", digits + 1)
        }
    }

    /// It is empty for a case that there is not.
    fn whole(&self, name: &str) -> String {
        match self.0.contains_key(name) {
            true => self.extra(name, "nothing", 1),
            false => String::new(),
        }
    }

    fn print_comparison(&self, build: &str) {
        println!(
            "\n| {build} | camera-rig | dolly 0.6 | By hand | By hand, with NaN guards |\n|---|---|---|---|---|"
        );
        for (job, name) in [
            ("Follow with look-at", "follow"),
            ("The same, lagging far behind", "follow-lagging"),
            ("Orbit with look input", "orbit"),
        ] {
            let cells = ["", "-dolly", "-hand", "-guarded"]
                .map(|maker| self.whole(&format!("{name}{maker}")));
            println!("| {job} | {} |", cells.join(" | "));
        }
    }

    fn print_scale(&self) {
        println!("\n| Case | Cost |\n|---|---|");
        let rows = [
            ("One camera showing, of 2 declared", self.whole("cameras-2")),
            (
                "One camera showing, of 200 declared",
                self.whole("cameras-200"),
            ),
            (
                "Each further zone that the subject is outside of",
                self.extra("zones-101", "zones-1", 100),
            ),
            (
                "The same, as an active slot of a pool",
                self.extra("slots-active", "slots-inactive", 1000),
            ),
            (
                "Each inactive slot",
                self.extra("slots-inactive", "zones-1", 1000),
            ),
            (
                "Each modifier at rest",
                self.extra("modifiers-at-rest", "follow", cases::MODIFIERS_AT_REST),
            ),
            (
                "Mid-blend: two bodies, collision, eight busy modifiers",
                self.whole("mid-blend"),
            ),
            (
                "A sequence of two cameras, with cuts",
                self.whole("sequence"),
            ),
            (
                "A choice of 8 tripods, with its blends",
                self.whole("choice-8"),
            ),
            (
                "Follow with look-at, while up turns",
                self.whole("turning-up"),
            ),
            (
                "Follow with look-at, confined to a polygon of 64 points",
                self.whole("polygon-64"),
            ),
            (
                "Follow with look-at, for each of 10,000 rigs",
                self.whole("rigs-10000"),
            ),
            (
                "The same, after the cache has been flushed",
                self.whole("rigs-10000-cold"),
            ),
            (
                "Follow with look-at, while its spring settles",
                self.whole("settling"),
            ),
            (
                "Size of the smallest rig",
                format!("{} bytes", cases::SMALLEST_RIG),
            ),
        ];
        for (case, cost) in rows {
            println!("| {case} | {cost} |");
        }
    }
}

fn report(everything: bool) {
    if cfg!(debug_assertions) {
        return eprintln!("run the benchmark with `--release`; it builds its own debug version");
    }
    println!(
        "The rigs and the hand-written cameras agree within {:.1e}.",
        agreement::check()
    );
    println!("Costs are callgrind instructions (and time) for one update.");
    let names: Vec<_> = cases::ALL.iter().map(|(name, _)| *name).collect();
    let costs = Costs::of(&std::env::current_exe().unwrap(), &names, 40);
    costs.print_comparison("Release");
    costs.print_scale();
    if everything {
        let is_compared = |name: &&str| {
            ["nothing", "follow", "orbit"]
                .iter()
                .any(|job| name.starts_with(job))
        };
        let compared: Vec<_> = names.into_iter().filter(is_compared).collect();
        Costs::of(&builds::debug_binary(), &compared, 5).print_comparison("Debug");
        builds::print();
        builds::print_other("in_a_level", "mesh");
        builds::print_other("tuning_files", "toml");
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => report(true),
        ["updates"] => report(false),
        ["check"] => return baseline::check(),
        ["record"] => baseline::record(),
        // The report runs these two, in either build.
        ["play", name] => measure::play_for_counting(name),
        ["time", rounds, names @ ..] => {
            for time in measure::nanoseconds(names, rounds.parse().unwrap()) {
                println!("{time}");
            }
        }
        _ => {
            eprintln!("usage: bench [updates | check | record]");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
