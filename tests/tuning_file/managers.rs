//! Managers, `views`, `rank` and the blend table.

use crate::common::origin;
use crate::game::{Game, GameCamera, assert_mistake, loaded, mistakes, tuned};
use camera_rig::prelude::*;

#[test]
fn takes_that_a_file_dropped_come_back_with_their_cameras() {
    let (mut rig, mut tuning) = tuned("intro.takes = [{ time = '5s' }]");
    assert_eq!(rig.cameras.intro.duration(), Seconds::new(5.0));
    tuning
        .load(&mut rig, "intro.takes = [{}, {}, {}, {}]")
        .unwrap();
    let cameras: Vec<_> = rig
        .cameras
        .intro
        .takes
        .iter()
        .map(|take| take.camera)
        .collect();
    assert_eq!(
        cameras,
        [
            GameCamera::Lead,
            GameCamera::Lower,
            GameCamera::Eyes,
            GameCamera::Eyes
        ]
    );
    tuning.load(&mut rig, "intro.takes = [{}]").unwrap();
    tuning.load(&mut rig, "").unwrap();
    assert_eq!(rig.cameras.intro.takes, Game::new().cameras.intro.takes);
}

#[test]
fn a_rig_with_managers_blends_by_the_files_row() {
    let mut rig = loaded("['@rig'.blends]\n'explore -> explore.aim'.time = '3s'");
    rig.update(0.1, origin());
    rig.set_active(GameCamera::Sights, true);
    assert_eq!(rig.update(0.5, origin()).blend_remaining, Seconds::new(2.5));
}

#[test]
fn they_are_saved_under_their_paths() {
    let (mut rig, mut tuning) = tuned("");
    for (path, value) in [
        ("hall.rank", "-2"),
        ("intro.takes.1.time", "4s"),
        ("modifiers.lift.views", "[Rail, FirstPerson]"),
        ("blends.explore.aim->explore.curve", "Out"),
    ] {
        tuning.set_text(&mut rig, path, value).unwrap();
    }
    let expected = r#""@version" = 2

[hall]
rank = -2

[intro]
takes.1.time = "4s"

["@rig"]
modifiers.lift.views = ["FirstPerson", "Rail"]
blends."explore.aim->explore".curve = "Out"
"#;
    assert_eq!(tuning.save(), Ok(expected));
}

#[test]
fn their_mistakes_are_named() {
    let nearest = |text| mistakes(text)[0].nearest.clone().unwrap();
    assert_eq!(
        nearest("modifiers.lift.views = ['Rail', 'first_person']"),
        "FirstPerson"
    );
    assert_eq!(nearest("'@rig'.blends.'_->_'.time = 0"), "*->*");
    assert_eq!(nearest("intro.taks.0.time = '1s'"), "takes");
    assert_mistake("blends.'*->*' = '1s'", 1, "as in `.time`");
    assert_mistake("intro.fov = '9deg'", 1, "`intro` has no `fov`");
}
