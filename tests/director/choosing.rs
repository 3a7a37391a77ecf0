use crate::common::{FRAME, assert_at, assert_near, at, run};
use crate::{anyone, linear};
use ModesCamera::{Base, Dialogue, Map, Movie, Photo};
use camera_rig::prelude::*;

camera_rig! {
    rig Modes {
        default: Base,
        camera Base { body: Tripod { position: (0, 0, 0) } }
        camera Map { priority: shared(5), body: Tripod { position: (1, 0, 0) } }
        camera Photo { priority: shared(5), body: Tripod { position: (2, 0, 0) } }
        camera Dialogue { id: "camera.dialogue", priority: 7, body: Tripod { position: (3, 0, 0) } }
        camera Movie {
            priority: 9,
            blocks_lower: true,
            cinematic: true,
            accepts_input: false,
            body: Tripod { position: (4, 0, 0) },
        }
        blends { _ -> _: linear(1.0) }
    }
}

fn winner(rig: &mut Modes) -> ModesCamera {
    rig.update(FRAME, anyone()).camera
}

#[test]
fn the_highest_active_camera_wins() {
    let mut rig = Modes::new();
    assert_eq!(winner(&mut rig), Base);
    rig.set_active(Dialogue, true);
    rig.set_active(Map, true);
    assert_eq!(winner(&mut rig), Dialogue);
    rig.set_active(Dialogue, false);
    assert_eq!(winner(&mut rig), Map);
    assert!(rig.is_active(Map) && !rig.is_active(Dialogue));
}

#[test]
fn a_tie_goes_to_the_request_then_the_newest_then_the_first_declared() {
    let mut rig = Modes::new();
    rig.set_active(Photo, true);
    rig.set_active(Map, true);
    assert_eq!(winner(&mut rig), Map);
    rig.set_active(Photo, false);
    winner(&mut rig);
    rig.set_active(Photo, true);
    assert_eq!(winner(&mut rig), Photo);
    rig.request(Map);
    assert_eq!(winner(&mut rig), Map);
    rig.clear_request();
    assert_eq!(winner(&mut rig), Photo);
}

#[test]
fn a_request_neither_activates_nor_outranks() {
    let mut rig = Modes::new();
    rig.request(Map);
    assert_eq!(winner(&mut rig), Base);
    rig.set_active(Map, true);
    rig.set_active(Dialogue, true);
    assert_eq!(winner(&mut rig), Dialogue);
    assert!(rig.shot().issues.is_empty());
}

#[test]
fn a_request_below_a_blocking_winner_is_a_conflict_for_as_long_as_it_stands() {
    let mut rig = Modes::new();
    rig.set_active(Movie, true);
    rig.request(Dialogue);
    let shot = run(&mut rig, 2.0, anyone());
    assert!(shot.issues.iter().eq([Issue::PriorityConflict]));
    assert!(shot.camera == Movie && shot.cinematic && !shot.accepts_input);
    rig.request(Movie);
    assert!(rig.update(FRAME, anyone()).issues.is_empty());
}

#[test]
fn with_no_claim_the_default_shows_and_says_so() {
    let mut rig = Modes::new();
    rig.set_active(Base, false);
    let shot = run(&mut rig, 1.0, anyone());
    assert_eq!(shot.camera, Base);
    assert!(shot.issues.iter().eq([Issue::NoActiveCamera]));
}

#[test]
fn pushed_cameras_override_all_and_stack() {
    let mut rig = Modes::new();
    rig.set_active(Movie, true);
    rig.push(Map);
    assert_eq!(winner(&mut rig), Map);
    rig.push(Photo);
    rig.push(Dialogue);
    rig.push(Map);
    rig.remove(Dialogue);
    assert_eq!(rig.pop(), Some(Map));
    assert_near(run(&mut rig, 0.5, anyone()).position[0], 1.5, 1e-4);
    assert_eq!(rig.pop(), Some(Photo));
    assert_eq!(rig.pop(), None);
    // From 1.5 on, under a blend that is still running to 2, half way to 4.
    assert_near(run(&mut rig, 0.5, anyone()).position[0], 3.0, 1e-4);
}

#[test]
fn pushing_one_camera_again_and_again_needs_one_pop() {
    let mut rig = Modes::new();
    for _ in 0..1000 {
        rig.push(Map);
        rig.push(Photo);
    }
    assert_eq!(
        [rig.pop(), rig.pop(), rig.pop()],
        [Some(Photo), Some(Map), None]
    );
}

#[test]
fn the_first_update_is_a_cut_to_where_the_subject_is() {
    camera_rig! { rig Chase { camera Main { body: Follow } } }
    let mut rig = Chase::new();
    let shot = rig.update(FRAME, at(500.0, 0.0, 300.0));
    assert!(shot.cut);
    assert_at(shot.position, [500.0, 2.0, 305.0], 0.0);
    assert!(!rig.update(FRAME, at(500.0, 0.0, 300.0)).cut);
}

#[test]
fn only_where_the_switches_stand_at_an_update_counts() {
    let mut rig = Modes::new();
    rig.set_active(Photo, true);
    winner(&mut rig);
    rig.set_active(Map, true);
    let before = run(&mut rig, 2.0, anyone());
    for (camera, active) in [(Photo, false), (Photo, true), (Movie, true), (Movie, false)] {
        rig.set_active(camera, active);
    }
    rig.push(Dialogue);
    rig.pop();
    assert_eq!(rig.update(FRAME, anyone()), before);
    assert_eq!(rig.events().count(), 0);
}

#[test]
fn ids_parse_and_a_wrong_one_lists_the_right_ones() {
    assert_eq!("camera.dialogue".parse(), Ok(Dialogue));
    for camera in ModesCamera::ALL {
        assert_eq!(camera.to_string().parse(), Ok(camera));
    }
    let error = "dialogue".parse::<ModesCamera>().unwrap_err();
    assert!(
        error
            .valid_ids()
            .eq(["base", "map", "photo", "camera.dialogue", "movie"])
    );
    assert!(
        error
            .to_string()
            .ends_with("`photo`, `camera.dialogue`, `movie`")
    );
    assert_eq!(
        ModesCamera::ALL.map(ModesCamera::priority),
        [i32::MIN, 5, 5, 7, 9]
    );
}

#[test]
fn reset_returns_to_a_new_rig_with_the_same_parameters() {
    let (mut rig, mut fresh) = (Modes::new(), Modes::new());
    for rig in [&mut rig, &mut fresh] {
        rig.cameras.base.body.position = [8.0, 0.0, 0.0];
    }
    rig.set_active(Map, true);
    rig.push(Movie);
    rig.set_input_enabled(false);
    run(&mut rig, 0.3, anyone());
    rig.reset();
    assert_eq!(rig.update(FRAME, anyone()), fresh.update(FRAME, anyone()));
    assert_at(rig.shot().position, [8.0, 0.0, 0.0], 0.0);
}
