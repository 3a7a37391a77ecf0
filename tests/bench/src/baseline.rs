//! Holds our own instruction counts, and the smallest rig's sizes, to those in `baseline.txt`.

use crate::{builds, cases, measure};
use std::collections::BTreeMap;
use std::fs;
use std::process::{Command, ExitCode};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/baseline.txt");

/// How much a figure may grow.
const TOLERANCE: f64 = 0.03;

/// What one more of a thing costs: its name, a case with `count` more than another, that other
/// case, and `count`.
const PER_ITEM: [(&str, &str, &str, usize); 4] = [
    ("each-zone", "zones-101", "zones-1", 100),
    ("each-active-slot", "slots-active", "slots-inactive", 1000),
    ("each-inactive-slot", "slots-inactive", "zones-1", 1000),
    (
        "each-modifier-at-rest",
        "modifiers-at-rest",
        "follow",
        cases::MODIFIERS_AT_REST,
    ),
];

type Figures<'a> = BTreeMap<&'a str, f64>;

/// Leaves out the cameras that ours are compared with, and the case that differs only in time.
fn is_counted(case: &str) -> bool {
    let others = ["-dolly", "-hand", "-guarded", "-cold"];
    !others.iter().any(|suffix| case.ends_with(suffix))
}

fn count() -> Figures<'static> {
    if cfg!(debug_assertions) {
        panic!("the baseline is of a build with `--release`");
    }
    let binary = std::env::current_exe().unwrap();
    let instructions =
        |case| measure::instructions(&binary, case).expect("counting needs valgrind");
    let names = cases::ALL.iter().map(|(case, _)| *case);
    let mut figures: Figures = names
        .filter(|case| is_counted(case))
        .map(|case| (case, instructions(case)))
        .collect();
    let empty_loop = figures.remove("nothing").unwrap();
    figures.values_mut().for_each(|count| *count -= empty_loop);
    for (name, more, fewer, count) in PER_ITEM {
        figures.insert(name, (figures[more] - figures[fewer]) / count as f64);
    }
    figures.insert("smallest-rig-bytes", cases::SMALLEST_RIG as f64);
    let code = builds::code_size().expect("measuring code needs `size`, of the binutils");
    figures.insert("smallest-rig-code", code);
    figures
}

/// Counts differ between compilers and processors, so the file says which it is from.
fn toolchain() -> String {
    let version = Command::new("rustc").arg("--version").output().unwrap();
    let version = String::from_utf8_lossy(&version.stdout);
    format!("{} on {}", version.trim(), std::env::consts::ARCH)
}

fn parse(text: &str) -> Figures<'_> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines
        .map(|line| {
            let (name, figure) = line.split_once(' ').expect(line);
            (name, figure.trim().parse().expect(line))
        })
        .collect()
}

/// The figures that have grown too much, or that only one side has.
fn failures<'a>(recorded: &Figures<'a>, found: &Figures<'a>) -> Vec<&'a str> {
    let holds = |name: &str| match (recorded.get(name), found.get(name)) {
        (Some(old), Some(new)) => new - old <= TOLERANCE * old.abs(),
        _ => false,
    };
    let gone = recorded.keys().filter(|name| !found.contains_key(*name));
    let names = found.keys().chain(gone).copied();
    names.filter(|name| !holds(name)).collect()
}

pub fn check() -> ExitCode {
    let text = fs::read_to_string(FILE).expect(FILE);
    let (recorded, found) = (parse(&text), count());
    println!("{:24}{:>12}{:>12}", "", "baseline", "now");
    for (name, new) in &found {
        let old = recorded.get(name).unwrap_or(&f64::NAN);
        let change = 100.0 * (new - old) / old.abs();
        println!("{name:24}{old:12.2}{new:12.2}{change:+8.1}%");
    }
    let failures = failures(&recorded, &found);
    if failures.is_empty() {
        return ExitCode::SUCCESS;
    }
    let (limit, names, toolchain) = (100.0 * TOLERANCE, failures.join(", "), toolchain());
    eprintln!("Over {limit:.0}% above the baseline, or not on both sides: {names}.");
    if !text.contains(&toolchain) {
        eprintln!("The baseline is from another toolchain than this one, {toolchain}.");
    }
    eprintln!("If that is meant, run the benchmark with `record`, and say why in the commit.");
    ExitCode::FAILURE
}

pub fn record() {
    let mut text = format!(
        "# Instructions for one update, from {}.\n\
         # `cargo run --release -- record` writes this. A commit that raises a figure says why.\n",
        toolchain()
    );
    for (name, figure) in count() {
        text += &format!("{name:24}{figure:12.3}\n");
    }
    print!("{text}");
    fs::write(FILE, text).expect(FILE);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_of_over_three_percent_fails_and_so_does_a_figure_on_one_side() {
        let recorded = parse("# Note\nfell 100\ngone 1\ngrew 0.5\nheld   100\nlost 1");
        let found = parse("fell 50\ngrew 0.516\nheld 102.9\nlost NaN\nnew 1");
        assert_eq!(failures(&recorded, &found), ["grew", "lost", "new", "gone"]);
    }
}
