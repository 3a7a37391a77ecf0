//! What the tools make of managers.

use crate::common::{FRAME, at};
use GameCamera::{Drive, Intro, Room, Spot, Watch};
use camera_rig::draw::LineKind;
use camera_rig::prelude::*;
use camera_rig::svg::Recorder;

camera_rig! {
    rig Game {
        default: Home,
        camera Home { body: Follow }
        camera Near { body: Tripod { position: (0, 0, 4) } }
        camera Far { body: Tripod { position: (0, 0, 16) } }
        camera Away { body: Tripod { position: (0, 0, -8) }, aim: Facing }
        camera Spot[3] { priority: never, body: Tripod }
        sequence Intro { priority: never, takes: [Near: 1s, Spot(2): 2s via cut] }
        choice Watch { id: "hall.aim", priority: 1, of: [Away, Near, Far, Spot(0)], distance: Some(8), scores: [1, 1, 1.5, 1] }
        mix Drive { priority: 2, of: [Near, Far] }
        mix Room { priority: 3, volume: SphereVolume { center: (50, 0, 0), radius: 5 }, of: [Far] }
        blends { _ -> _: cut }
    }
}

fn showing(camera: GameCamera) -> Game {
    let mut rig = Game::new();
    rig.push(camera);
    rig.update(0.25, at(0.0, 0.0, 0.0));
    rig
}

#[track_caller]
fn assert_says(text: impl ToString, expected: &str) {
    let text = text.to_string();
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains(expected), "`{expected}` is not in:\n{text}");
}

#[test]
fn explain_gives_each_members_score() {
    let expected = "\
        away 1.00 8.00 the subject is off screen \
        near 0.50 4.00 the subject is in sight \
        > far 0.75 16.00 the subject is in sight \
        spot.0 - - nothing";
    assert_says(showing(Watch).explain(), expected);
}

#[test]
fn explain_says_for_whom_a_camera_shows_and_where_a_sequence_is() {
    let rig = showing(Intro);
    assert_says(
        rig.explain(),
        "Game shows `near` for `intro`: it is on top of the push stack.",
    );
    assert_says(
        rig.explain(),
        "`intro` plays at 0.25s of 3.00s, in take 0: `near`.",
    );
    assert_says(rig.explain(), "spot never - - 3 slots: never claims");
    let mut rig = showing(Drive);
    rig.cameras.drive.weights = [1.0, 3.0];
    rig.update(FRAME, at(0.0, 0.0, 0.0));
    assert_says(
        rig.explain(),
        "near never 25% - never claims > far never 75%",
    );
}

#[test]
fn the_layout_lists_members_and_takes() {
    assert_says(Game::LAYOUT, "Drive Near Drive Far Watch Away");
    assert_says(Game::LAYOUT, "Intro Near 1s Intro Spot(2) 2s cut");
    assert_says(Game::LAYOUT, "Room SphereVolume (mix)");
}

#[test]
fn a_manager_draws_its_volume_and_its_members_that_run() {
    let mut drawn = Vec::new();
    showing(Drive).draw(|line| {
        assert!(line.from.iter().chain(&line.to).all(|it| it.is_finite()));
        drawn.push((line.camera, line.kind));
    });
    assert!(
        drawn.contains(&(Room, LineKind::Zone)) && !drawn.contains(&(Room, LineKind::FadeBand))
    );
    assert!(drawn.contains(&(GameCamera::Far, LineKind::Frustum)));
    assert!(drawn.iter().all(|(camera, _)| !matches!(camera, Spot(_))));
}

#[test]
fn the_picture_names_the_manager_over_its_members() {
    let (mut rig, mut recorder) = (showing(Drive), Recorder::new());
    for _ in 0..30 {
        rig.update(FRAME, at(0.0, 0.0, 0.0));
        recorder.record(&rig, FRAME, [0.0; 3]);
    }
    assert_eq!(recorder.svg(&rig).to_string().matches(">drive<").count(), 1);
}

#[test]
fn every_key_has_a_path_that_reads_back() {
    let (mut rig, mut paths) = (Game::new(), Vec::new());
    rig.each_param(|path, _| paths.push(path.to_string()));
    for path in &paths {
        rig.param(path)
            .unwrap_or_else(|error| panic!("{path}: {error}"));
    }
    let own = |id: &str| {
        paths
            .iter()
            .filter(|path| path.starts_with(id))
            .cloned()
            .collect::<Vec<_>>()
    };
    assert_eq!(
        own("drive"),
        ["drive.weights.0", "drive.weights.1", "drive.half_life"]
    );
    assert!(own("room").contains(&"room.volume.radius".to_owned()));

    rig.set_param_text("intro.takes.1.time", "500ms").unwrap();
    rig.set_param_text("\"hall.aim\".min_time", "3s").unwrap();
    rig.set_param("spot.1.blend_in", true).unwrap();
    assert_eq!(rig.cameras.intro.duration().as_secs(), 1.5);
    assert_eq!(rig.cameras.watch.min_time.as_secs(), 3.0);
    assert_eq!(rig.cameras.spot[1].blend_in, Some(Blend::DEFAULT));
}

#[test]
fn bad_paths_and_values_are_refused_with_the_cause() {
    let mut rig = Game::new();
    assert_says(
        rig.set_param("drive.weights.0", -1.0).unwrap_err(),
        "`weights` cannot be -1",
    );
    assert_says(
        rig.set_param_text("intro.takes.0.time", "0s").unwrap_err(),
        "at least 1ms",
    );
    assert_says(
        rig.param("intro.fov").unwrap_err(),
        "it has `takes`, `end`, `real_time`",
    );
    assert_says(rig.param("drive.wieghts").unwrap_err(), "it has `weights`");
}

#[test]
fn changes_are_keys_to_paste() {
    let mut rig = Game::new();
    rig.cameras.intro.takes[0].camera = Spot(1);
    rig.cameras.drive.weights = [0.5, 2.0];
    let expected = "sequence Intro { takes: [Spot(1): 1s, Spot(2): 2s via Blend { time: 0s }], } mix Drive { weights: (0.5, 2), }";
    assert_says(rig.changes(), expected);
}
