//! A bot plays every rig that readers copy: the README's, the recipes and the playground's.
//!
//! Each is asked only what it promises: a camera with no `Collide` may be in a wall or behind one.

use camera_rig::Rig;
use camera_rig::playtest::{Fault, Level, Playtest};

mod recipes;

#[path = "../../../examples/playground/src/rig.rs"]
mod playground;

/// `CAMERA_RIG_SEEDS` asks for more plays.
fn assert_clean<R: Rig>(playtest: Playtest<'_, R>) {
    let seeds = std::env::var("CAMERA_RIG_SEEDS").map_or(3, |count| count.parse().unwrap());
    let report = playtest.seeds(0..seeds).run();
    println!("{report}");
    report.assert_clean();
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
        crate::assert_clean(crate::Playtest::new(Adventure::new()));
    }
}

#[test]
fn the_playground_plays_well() {
    use playground::PlaygroundCamera::{Colonnade, Flyover, Hall, Map, Shrine};
    // Its zones are placed for its own level, so they get an open one.
    let playtest = Playtest::new(playground::Playground::new()).level(Level::Open);
    assert_clean(ignoring_walls(
        playtest,
        &[Hall, Shrine, Colonnade, Flyover, Map],
    ));
}

#[test]
fn the_playground_plays_well_indoors() {
    use playground::PlaygroundCamera::{Colonnade, Duel, Eyes, Hall, Shrine, Sights};
    let mut rig = playground::Playground::new();
    for zone in [Hall, Shrine, Colonnade] {
        rig.set_active(zone, false);
    }
    assert_clean(ignoring_walls(
        Playtest::new(rig).switches(&[Duel, Eyes, Sights]),
        &[Eyes],
    ));
}
