//! Sequences and choices keep nothing from the last time that they showed.

use crate::common::*;
use crate::scenery::*;
use StoryCamera::*;
use camera_rig::managers::{SequenceEnd, Take};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;
use camera_rig::{Adjusting, List, PlayerSettings};

camera_rig! {
    rig Story {
        default: Chase,
        camera Chase { body: Follow }
        camera Spot[3] { priority: never, body: Tripod, aim: LookAt }
        sequence Scene { priority: never, cinematic: true, takes: [Chase: 1s] }
        choice Watch { priority: 3, of: [Spot] }
        blends { _ -> _: cut }
    }
}

/// Loads a scene of three takes of a second, from `x`, `x + 1` and `x + 2`.
fn load(rig: &mut Story, x: f32) {
    for (spot, step) in rig.cameras.spot.iter_mut().zip([0.0, 1.0, 2.0]) {
        spot.body.position = [x + step, 2.0, 9.0];
    }
    let takes = [0, 1, 2].map(|slot| Take::new(Spot(slot), Seconds::new(1.0)));
    rig.cameras.scene.takes = List::from_slice(&takes).unwrap();
}

fn playing() -> Story {
    let mut rig = Story::new();
    load(&mut rig, 1.0);
    rig.push(Scene);
    rig
}

#[test]
fn a_scene_that_is_pushed_in_the_frame_of_a_skip_starts_at_its_first_take() {
    let mut rig = playing();
    run(&mut rig, 2.5, origin());
    rig.remove(Scene);
    load(&mut rig, 11.0);
    rig.push(Scene);
    assert_eq!(rig.update(FRAME, origin()).position[0], 11.0);
}

#[test]
fn a_skip_that_comes_just_too_late_spares_the_next_scene() {
    let mut rig = playing();
    run(&mut rig, 3.1, origin());
    rig.cameras.scene.seek(rig.cameras.scene.duration());
    run(&mut rig, 1.0, origin());
    rig.push(Scene);
    assert_eq!(run(&mut rig, 0.1, origin()).camera, Spot(0));
}

#[test]
fn a_scene_that_holds_ends_when_it_is_told_to_finish() {
    let mut rig = playing();
    rig.cameras.scene.end = SequenceEnd::Hold;
    assert_eq!(run(&mut rig, 4.0, origin()).camera, Spot(2));
    rig.cameras.scene.end = SequenceEnd::Finish;
    assert_eq!(rig.update(FRAME, origin()).camera, Chase);
}

#[test]
fn the_players_field_of_view_spares_a_scene_from_level_data() {
    let (mut rig, mut settings) = (playing(), PlayerSettings::default());
    settings.set_fov(Angle::degrees(60.0), Angle::degrees(90.0));
    rig.set_player_settings(settings);
    for (seconds, fov) in [(0.5, 60.0), (1.0, 60.0), (2.0, 90.0)] {
        let shot = run(&mut rig, seconds, origin());
        assert_near(shot.fov().unwrap().as_degrees(), fov, 0.01);
    }
}

#[test]
fn a_choice_hands_the_view_on_while_no_member_can_show() {
    let mut rig = Story::new();
    load(&mut rig, 1.0);
    rig.set_active(Watch, true);
    for (scores, camera) in [
        ([1.0; 3], Spot(0)),
        ([-1.0; 3], Chase),
        ([-1.0, 1.0, -1.0], Spot(1)),
    ] {
        rig.cameras.watch.scores = scores;
        assert_eq!(run(&mut rig, 0.1, origin()).camera, camera);
    }
}

#[test]
fn a_choice_leaves_a_camera_that_is_pressed_into_the_player() {
    camera_rig! {
        rig Game {
            default: Best,
            camera Behind { body: Follow { pivot: HEAD }, constraints: [Collide] }
            camera Side { body: Follow { offset: (4, 3, -2), pivot: HEAD }, constraints: [Collide] }
            choice Best { of: [Behind, Side], offset: HEAD }
        }
    }
    let (mut rig, mut world) = (Game::new(), walls([(Vec3::NEG_Y, 0.0), (Vec3::Z, 0.3)]));
    for frame in 0..420 {
        let z = (0.05 * frame as f32 - 8.0).min(0.0);
        rig.update_in(&mut world, FRAME, at(0.0, 0.0, z));
    }
    assert_at(rig.shot().position, [4.0, 3.0, -2.0], 0.1);
}
