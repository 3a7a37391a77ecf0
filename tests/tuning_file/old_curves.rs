//! In version 1, a blend had a `bezier` beside its `curve`, which it overrode.

use camera_rig::prelude::*;
use camera_rig::tuning_file::{Tuning, load};

camera_rig! {
    rig Game {
        default: Main,
        camera Main { body: Follow }
        sequence Intro { priority: 1, takes: [Main: 2s via 1s] }
        blends { _ -> _: Blend { curve: Bezier::SINE } }
    }
}

const ROW: &str = "['blends.* -> *']\n";

fn curve(rig: &Game, blend: &str) -> (String, Option<String>) {
    let text = |rest| {
        Some(
            rig.param(&format!("{blend}.curve{rest}"))
                .ok()?
                .value
                .to_string(),
        )
    };
    (text("").unwrap(), text(".bezier.x1"))
}

#[test]
fn a_line_gives_the_curve_that_it_gave() {
    for (lines, variant, x1) in [
        ("bezier.x1 = 0.5", "Bezier", Some("0.5")),
        ("bezier.some.y1 = 0.5", "Bezier", Some("0.364")),
        (
            "bezier = { x1 = 0.5, y1 = 0 }\ncurve = 'In'",
            "Bezier",
            Some("0.5"),
        ),
        ("bezier = 'None'", "SmoothStep", None),
        ("bezier = 'None'\ncurve = 'In'", "In", None),
    ] {
        let mut rig = Game::new();
        assert!(load(&mut rig, &format!("{ROW}{lines}")).unwrap().is_empty());
        assert_eq!(
            curve(&rig, "blends.* -> *"),
            (variant.into(), x1.map(Into::into)),
            "{lines}"
        );
    }
}

#[test]
fn an_edit_takes_the_place_of_the_old_lines() {
    let take = "intro.takes = [{ time = '2s', via = { bezier = { x1 = 0.5 }, curve = 'In' } }]";
    let row = format!("{ROW}curve = 'In'\nbezier.x1 = 0.5");
    for (text, blend) in [(take, "intro.takes.0.via"), (&row, "blends.* -> *")] {
        for (path, value, variant, x1) in [
            ("curve", "Out", "Out", None),
            ("curve.bezier.y1", "1", "Bezier", Some("0.5")),
        ] {
            let (mut rig, mut tuning, mut restarted) = (Game::new(), Tuning::new(), Game::new());
            tuning.load(&mut rig, text).unwrap();
            tuning
                .set_text(&mut rig, &format!("{blend}.{path}"), value)
                .unwrap();
            load(&mut restarted, tuning.save().unwrap()).unwrap();
            assert_eq!(
                curve(&restarted, blend),
                (variant.into(), x1.map(Into::into))
            );
            assert_eq!(restarted.changes().to_string(), rig.changes().to_string());
        }
    }
}

#[test]
fn a_file_of_version_2_is_told_the_new_key() {
    let error = load(
        &mut Game::new(),
        &format!("'@version' = 2\n{ROW}bezier.x1 = 0.5"),
    )
    .unwrap_err();
    assert!(
        error.to_string().contains("write `curve.bezier`"),
        "{error}"
    );
}
