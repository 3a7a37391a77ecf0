//! The paths of `views`, `rank` and the rows of `blends`.

use crate::common::{assert_near, origin};
use crate::stages::Lift;
use camera_rig::prelude::*;
use camera_rig::tuning::TuneErrorKind;

camera_rig! {
    rig Game {
        default: Hero,
        camera Hero { body: Follow }
        camera Eyes { id: "hero.aim", priority: 1, body: FirstPerson }
        zone Room[2] { priority: 2, volume: SphereVolume { radius: 5 }, fade: Fade::TIMED, body: Follow }
        blends { _ -> _: 1s, Hero <-> Eyes: Blend { time: 2s, curve: Easing::Linear } }
        modifiers: [Lift, HeadBob],
    }
}

#[test]
fn a_modifier_applies_in_the_views_that_its_paths_say() {
    let mut rig = Game::new();
    assert_eq!(rig.update(0.1, origin()).position[1], 4.0);
    rig.set_param("modifiers.lift.views.third_person", false)
        .unwrap();
    assert_eq!(rig.update(0.1, origin()).position[1], 2.0);

    for (text, expected) in [
        (
            "[Rail, ViewKind::Other]",
            Views::of(&[ViewKind::Rail, ViewKind::Other]),
        ),
        ("Views::FIRST_PERSON", Views::FIRST_PERSON),
        ("[]", Views::NONE),
    ] {
        rig.set_param_text("modifiers.lift.views", text).unwrap();
        assert_eq!(rig.modifiers.lift.views, expected);
    }
    let error = rig
        .set_param_text("modifiers.lift.views", "[Rail, Road]")
        .unwrap_err();
    assert_eq!(
        (error.kind(), rig.modifiers.lift.views),
        (TuneErrorKind::WrongKind, Views::NONE)
    );

    let default = |path| rig.param(path).unwrap().default;
    assert_eq!(default("modifiers.lift.views.rail"), Some(true.into()));
    assert_eq!(default("modifiers.head_bob.views.rail"), Some(false.into()));
}

#[test]
fn the_rank_that_a_path_sets_decides_between_slots() {
    let mut rig = Game::new();
    for (slot, rank) in [(0, 1), (1, 2), (0, 3)] {
        rig.set_active(GameCamera::Room(slot), true);
        rig.set_param(&format!("room.{slot}.rank"), rank).unwrap();
        assert_eq!(rig.update(0.1, origin()).camera, GameCamera::Room(slot));
    }
    assert!(rig.changes().to_string().contains("//     rank: 3,\n"));
    assert!(rig.param("hero.rank").is_err());
}

#[test]
fn a_tuned_row_times_the_next_blend_in_its_direction_also_after_a_reset() {
    let mut rig = Game::new();
    rig.set_param_text("blends.hero->hero.aim.time", "4s")
        .unwrap();
    rig.set_param_text("blends.*->*.time", "3s").unwrap();
    rig.reset();
    let steps = [
        (GameCamera::Eyes, true, 4.0),
        (GameCamera::Eyes, false, 2.0),
        (GameCamera::Room(0), true, 3.0),
    ];
    for (camera, is_active, seconds) in steps {
        rig.update(10.0, origin());
        rig.set_active(camera, is_active);
        assert_near(
            rig.update(0.5, origin()).blend_remaining.as_secs(),
            seconds - 0.5,
            1e-5,
        );
    }
    let table = "blends {
    _ -> _: Blend { time: 3s },
    Hero -> Eyes: Blend { time: 4s, curve: Linear },
    Eyes -> Hero: Blend { time: 2s, curve: Linear },
}
";
    assert_eq!(rig.changes().to_string(), table);
}

#[test]
fn a_row_is_checked_and_an_unknown_one_lists_the_others() {
    let mut rig = Game::new();
    let error = rig.set_param_text("blends.*->*.time", "-1s").unwrap_err();
    assert_eq!(error.kind(), TuneErrorKind::OutOfRange);
    let message = rig.param("blends._->_.time").unwrap_err().to_string();
    assert!(
        message.ends_with("`*->*`, `hero->hero.aim`, `hero.aim->hero`"),
        "{message}"
    );
}
