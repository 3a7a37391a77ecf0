//! Lets the bot play some usual rigs in your own level, and prints what a player would object to.
//!
//! Run it with `cargo run --release --example playtest -- level.obj`.

mod options;
mod rigs;
mod table;
mod tripods;

use camera_rig::playtest::{Fault, Figures, Mesh, Playtest};
use camera_rig::prelude::*;
use options::{Options, USAGE};
use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

/// What one rig's plays came to.
struct Outcome {
    rig: String,
    figures: Figures,
    floor: f32,
    is_clean: bool,
}

fn main() -> ExitCode {
    let outcomes = Options::parse(env::args().skip(1)).and_then(|options| play_all(&options));
    match outcomes {
        Ok(outcomes) => {
            table::print(&outcomes);
            ExitCode::from(u8::from(!outcomes.iter().all(|it| it.is_clean)))
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn play_all(options: &Options) -> Result<Vec<Outcome>, Box<dyn Error>> {
    let mut mesh = Mesh::open(&options.level, Axes::Y_UP_RH, options.scale)?;
    if let Some(start) = options.start {
        mesh = mesh.starting_at(start);
    }
    let play_one = |name: &String| match name.as_str() {
        "newcomer" => play(name, rigs::Newcomer::new(), &mesh, options),
        "action" => play(name, rigs::Action::new(), &mesh, options),
        "shooter" => play(name, rigs::Shooter::new(), &mesh, options),
        "tripods" => play(name, tripods::placed_in(&mesh)?, &mesh, options),
        _ => Err(format!("there is no rig `{name}`\n\n{USAGE}").into()),
    };
    options.rigs.iter().map(play_one).collect()
}

fn play<R: Rig>(
    name: &str,
    rig: R,
    mesh: &Mesh,
    options: &Options,
) -> Result<Outcome, Box<dyn Error>> {
    let mut tenths = 0;
    let playtest = Playtest::new(rig)
        .mesh(mesh.clone())?
        .seeds(options.seed..options.seed + 1)
        .frame_rates(&[options.rate])
        .duration(Seconds::new(60.0 * options.minutes))
        .film_all()
        .each_frame(|_, monitor| {
            while tenths as f32 <= monitor.time().as_secs() / (6.0 * options.minutes) {
                eprint!("{}%{}", 10 * tenths, if tenths < 9 { " " } else { "\n" });
                tenths += 1;
            }
        });
    eprint!("{name}: ");
    let report = playtest.run();
    println!("{report}");

    fs::create_dir_all(&options.films)?;
    for &fault in Fault::ALL {
        if let Some(filmstrip) = report.filmstrip(fault) {
            let path = options.films.join(format!("{name}-{fault:?}.svg"));
            fs::write(&path, filmstrip)?;
            println!("       the worst {fault:?}: {}", path.display());
        }
    }
    Ok(Outcome {
        rig: name.into(),
        figures: *report.figures(),
        floor: report.floor_reached().unwrap_or(0.0),
        is_clean: report.is_clean(),
    })
}
