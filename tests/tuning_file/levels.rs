//! A designer's lines and a level's data share the slots, and neither loses the other's.

use crate::game::{Game, GameCamera, assert_mistake, tuned, values};
use camera_rig::List;
use camera_rig::managers::Take;
use camera_rig::prelude::*;
use camera_rig::tuning_file::{Tuning, load};

/// Fills the slots with rooms of these names, at x = 20, 30 and 40.
fn fill(rig: &mut Game, names: [&str; 3]) {
    for ((room, name), x) in rig
        .cameras
        .room
        .iter_mut()
        .zip(names)
        .zip([20.0, 30.0, 40.0])
    {
        room.set_name(name).unwrap();
        (room.volume.center, room.volume.half_size) = ([x, 0.0, 0.0], [5.0; 3]);
        room.body.points = List::from_slice(&[[x, 3.0, 4.0], [x, 3.0, 8.0]]).unwrap();
    }
}

fn level(names: [&str; 3]) -> Game {
    let mut rig = Game::new();
    fill(&mut rig, names);
    rig
}

#[test]
fn deleting_a_line_gives_a_slot_back_the_levels_values() {
    let (mut rig, mut tuning) = (level([""; 3]), Tuning::new());
    let text = "[room.1]\nvolume.center = [31, 0, 0]\nbody.points = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]\nblend_in.time = '1s'";
    tuning.load(&mut rig, text).unwrap();
    assert_eq!(rig.cameras.room[1].volume.center, [31.0, 0.0, 0.0]);
    tuning.load(&mut rig, "").unwrap();
    assert_eq!(values(&rig), values(&level([""; 3])));
}

#[test]
fn a_slider_of_a_slot_is_saved_and_the_levels_data_is_not() {
    let (mut rig, mut tuning) = (level(["", "Rail.001", ""]), Tuning::new());
    tuning.set_text(&mut rig, "room.0.fov", "40deg").unwrap();
    tuning.set(&mut rig, "room.1.body.points.1.1", 6).unwrap();
    let expected = "\"@version\" = 2\n\n[\"room.0\"]\nfov = \"40deg\"\n\n[\"room.Rail.001\"]\nbody.points.1.1 = 6\n";
    assert_eq!(tuning.save(), Ok(expected));
}

#[test]
fn a_line_waits_for_its_name_and_follows_it_into_any_slot() {
    let (mut rig, mut tuning) = tuned("[room.gate]\nfov = '40deg'\nbody.points.1.1 = 6");
    assert_eq!(values(&rig), values(&Game::new()));
    for (names, slot) in [
        (["gate", "well", ""], 0),
        (["well", "", "gate"], 2),
        (["", "", "gate"], 2),
    ] {
        fill(&mut rig, names);
        tuning.refresh(&mut rig).unwrap();
        let mut expected = level(names);
        expected.cameras.room[slot].lens = Lens::perspective(Angle::degrees(40.0));
        expected.cameras.room[slot].body.points[1][1] = 6.0;
        assert_eq!(values(&rig), values(&expected));
    }
    tuning.load(&mut rig, "").unwrap();
    assert_eq!(values(&rig), values(&level(["", "", "gate"])));
}

#[test]
fn a_line_that_waits_is_checked_all_the_same() {
    assert_mistake("room.gate.fov = '200deg'", 1, "cannot be 200deg");
    assert_mistake("room.gate.body.smoth = true", 1, "`Track` has no `smoth`");
}

#[test]
fn a_name_wins_over_a_number() {
    let mut rig = level(["gate", "", ""]);
    load(&mut rig, "room.gate.rank = 2\nroom.0.rank = 1").unwrap();
    assert_eq!(rig.cameras.room[0].rank, 2);
}

#[test]
fn text_that_would_be_read_as_something_else_names_no_slot() {
    let mut room = Game::new().cameras.room[0].clone();
    for name in ["7", "7.body", "a\"b", "a\nb", &"x".repeat(64)] {
        room.set_name("gate").unwrap();
        assert!(
            room.set_name(name).is_err() && room.name().is_none(),
            "{name}"
        );
    }
}

#[test]
fn a_levels_scene_is_neither_saved_nor_swapped_for_the_declared_one() {
    let text = "intro.takes = [{ time = '5s' }, {}]\nexplore.fov = \"50deg\"\n";
    for text in [text, "intro.takes.2.time = '5s'\nexplore.fov = \"50deg\"\n"] {
        let (mut rig, mut tuning) = tuned(text);
        let takes = List::from_slice(&[Take::new(GameCamera::Room(0), Seconds::new(3.0))]).unwrap();
        rig.cameras.intro.takes = takes;
        tuning.load(&mut rig, text).unwrap();
        tuning.set_text(&mut rig, "explore.fov", "70deg").unwrap();
        let refusal = tuning
            .set_text(&mut rig, "intro.takes.0.time", "9s")
            .unwrap_err();
        assert!(refusal.to_string().contains("the level's"), "{refusal}");
        assert_eq!(tuning.save().unwrap(), text.replace("50deg", "70deg"));
        tuning.load(&mut rig, "").unwrap();
        assert_eq!(rig.cameras.intro.takes, takes);
    }
}
