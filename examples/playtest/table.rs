//! Prints the figures, with a column for each rig.

use crate::Outcome;
use camera_rig::playtest::Fault;

pub fn print(outcomes: &[Outcome]) {
    let row = |title: &str, cell: &dyn Fn(&Outcome) -> String| {
        let cells = outcomes.iter().map(|it| format!("{:>16}", cell(it)));
        println!("{title:32}{}", String::from_iter(cells));
    };
    println!();
    row("", &|it| it.rig.clone());
    for (title, fault) in [
        ("Frames in a wall", Fault::InWall),
        ("Pops", Fault::Pop),
        ("Kicks", Fault::Kick),
        ("Pumps", Fault::Pump),
        ("Whips", Fault::Whip),
        ("Hitches", Fault::Hitch),
    ] {
        row(title, &|it| it.figures.count(fault).to_string());
    }
    row("Cuts for walls", &|it| it.figures.forced_cuts().to_string());
    for (title, fault) in [
        ("Time in the avatar (longest)", Fault::InAvatar),
        ("Time hidden (longest)", Fault::Hidden),
        ("Time off screen (longest)", Fault::OffScreen),
    ] {
        row(title, &|it| {
            let (share, longest) = (it.figures.share(fault), it.figures.longest(fault));
            format!("{:.2}% ({:.2} s)", 100.0 * share, longest.as_secs())
        });
    }
    row("Sweeps a frame (most)", &|it| {
        let (mean, most) = it.figures.sweeps();
        format!("{mean:.1} ({most})")
    });
    row("Floor reached", &|it| format!("{:.0}%", 100.0 * it.floor));
    row("Passes", &|it| {
        if it.is_clean { "yes" } else { "no" }.into()
    });
}
