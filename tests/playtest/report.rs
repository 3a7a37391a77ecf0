//! What a failure tells.

use camera_rig::playtest::{Fault, Level, Playtest};
use camera_rig::prelude::*;
use std::{fs, panic};

camera_rig! { rig Careless { camera Main { body: Shoulder { distance: 6 } } } }

#[test]
fn a_failure_gives_the_seed_the_frame_the_explanation_and_pictures() {
    let report = Playtest::new(Careless::new())
        .seeds(7..8)
        .frame_rates(&[30])
        .run();
    assert_eq!(report.frames(), 900);
    assert!(report.count(Fault::InWall) > 0 && report.count(Fault::OutOfBounds) == 0);

    let panic = panic::catch_unwind(|| report.assert_clean()).unwrap_err();
    let message = panic.downcast_ref::<String>().unwrap();
    for part in [
        "in a wall in frame ",
        "seed 7 at 30 Hz",
        report.explanation().unwrap(),
    ] {
        assert!(message.contains(part), "{message}");
    }
    for line in message
        .lines()
        .filter(|line| line.starts_with("what the player saw"))
    {
        let path = line.split_once("): ").unwrap().1;
        let is_film =
            |&fault: &Fault| report.filmstrip(fault) == fs::read_to_string(path).ok().as_deref();
        assert!(Fault::ALL.iter().any(is_film));
        fs::remove_file(path).unwrap();
    }
    // Six stills, of which the last has its near plane in the wall.
    let stills = Vec::from_iter(
        report
            .filmstrip(Fault::InWall)
            .unwrap()
            .split("<g ")
            .skip(1),
    );
    assert!(stills.len() == 6 && stills[5].contains("rgb(200,0,120)"));
    let path = message.rsplit_once("picture: ").unwrap().1;
    let picture = fs::read_to_string(path).unwrap();
    fs::remove_file(path).unwrap();
    assert_eq!(Some(&*picture), report.picture());
    assert!(picture.starts_with("<svg") && picture.contains("crispEdges"));
}

#[test]
fn a_clean_report_has_no_picture() {
    let playtest = Playtest::new(Careless::new())
        .level(Level::Open)
        .seeds(0..1);
    let report = playtest
        .excuse(Fault::InWall, Careless::CAMERAS)
        .excuse(Fault::Hidden, Careless::CAMERAS);
    let report = report.frame_rates(&[30]).run();
    report.assert_clean();
    assert!(report.is_clean() && report.picture().is_none());
}

#[test]
#[should_panic = "no frame to play"]
fn a_playtest_of_nothing_does_not_pass() {
    Playtest::new(Careless::new())
        .frame_rates(&[0])
        .run()
        .assert_clean();
}
