//! A bot plays every rig that readers copy: the README's, the recipes and the playground's.
//!
//! Each is asked only what it promises: a camera with no `Collide` may be in a wall or behind one.

use camera_rig::Rig;
use camera_rig::playtest::{Fault, Level, Playtest};

mod recipes;

#[path = "../../../examples/playground/src/rig.rs"]
mod playground;

/// Plays each seed alone, so that a failure says how many fail. `CAMERA_RIG_SEEDS` asks for more of
/// them, and `CAMERA_RIG_FIRST_SEED` for others.
fn assert_clean<'a, R: Rig>(playtest: impl Fn() -> Playtest<'a, R>) {
    let number = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    let (first, count) = (
        number("CAMERA_RIG_FIRST_SEED", 0),
        number("CAMERA_RIG_SEEDS", 3),
    );
    let reports = (first..first + count).map(|seed| playtest().seeds(seed..seed + 1).run());
    let failures = Vec::from_iter(reports.filter(|report| !report.is_clean()));
    println!("{} of {count} seeds fail", failures.len());
    failures.iter().for_each(|report| println!("{report}"));
    failures.iter().for_each(|report| report.assert_clean());
}

/// Lets these cameras, which have no `Collide`, ignore walls.
fn ignoring_walls<'a, R: Rig>(playtest: Playtest<'a, R>, cameras: &[R::Camera]) -> Playtest<'a, R> {
    playtest
        .excuse(Fault::InWall, cameras)
        .excuse(Fault::Hidden, cameras)
}

/// For a rig with no `Collide` at all.
fn in_the_open<R: Rig>(rig: R) -> Playtest<'static, R> {
    ignoring_walls(Playtest::new(rig).level(Level::Open), R::CAMERAS)
}

#[allow(dead_code)]
mod readme {
    include!(concat!(env!("OUT_DIR"), "/README.rs"));

    #[test]
    fn plays_well() {
        crate::assert_clean(|| crate::Playtest::new(Adventure::new()));
    }
}

#[test]
fn the_playground_plays_well() {
    use playground::PlaygroundCamera::{Colonnade, Flyover, Hall, Map, Shrine};
    // Its zones are placed for its own level, so they get an open one.
    let playtest = || Playtest::new(playground::in_level()).level(Level::Open);
    assert_clean(|| ignoring_walls(playtest(), &[Hall, Shrine(0), Colonnade, Flyover, Map]));
}

#[test]
fn the_playground_plays_well_indoors() {
    use playground::PlaygroundCamera::{Colonnade, Duel, Eyes, Hall, Shrine, Sights};
    let mut rig = playground::in_level();
    for zone in [Hall, Shrine(0), Colonnade] {
        rig.set_active(zone, false);
    }
    assert_clean(|| {
        ignoring_walls(
            Playtest::new(rig.clone()).switches(&[Duel, Eyes, Sights]),
            &[Eyes],
        )
    });
}
