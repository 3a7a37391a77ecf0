//! A save keeps what the game has done to a level, and leaves alone what it does not know.

use crate::common::*;
use crate::{misfits, restored, stored};
use GameCamera::*;
use camera_rig::List;
use camera_rig::managers::Take;
use camera_rig::prelude::*;
use camera_rig::save::SavedState;
use camera_rig::tuning_file;

camera_rig! {
    rig Game {
        default: Chase,
        camera Chase { body: Follow }
        camera Spot[2] { priority: never, body: Tripod, aim: LookAt }
        zone Room[3] { priority: 10, volume: BoxVolume, fade: Fade::TIMED, body: Tripod }
        sequence Scene { priority: never, takes: [Chase: 1s] }
        choice Watch { priority: 3, of: [Spot] }
        modifiers: [Shake, Recoil { enabled: false }],
    }
}

/// A level with two spots, and this many rooms at x = 20, 30 and 40.
fn level(rooms: usize) -> Game {
    let mut rig = Game::new();
    rig.cameras.spot[0].body.position = [0.0, 4.0, 8.0];
    rig.cameras.spot[1].body.position = [4.0, 4.0, 8.0];
    for slot in 0..rooms {
        let (room, x) = (&mut rig.cameras.room[slot], 20.0 + 10.0 * slot as f32);
        (room.volume.center, room.volume.half_size) = ([x, 0.0, 0.0], [5.0; 3]);
        room.body.position = [x, 3.0, 4.0];
        rig.set_active(Room(slot), true);
    }
    rig
}

#[test]
fn a_room_that_a_patch_added_stays_on_and_one_that_the_game_closed_stays_off() {
    let mut old = level(2);
    old.set_active(Room(0), false);
    let rig = restored(&old, level(3));
    assert_eq!(
        [0, 1, 2].map(|slot| rig.is_active(Room(slot))),
        [false, true, true]
    );
}

#[test]
fn a_named_camera_is_found_in_another_slot() {
    let named = |names: [&str; 2]| {
        let mut rig = level(0);
        for (spot, name) in rig.cameras.spot.iter_mut().zip(names) {
            spot.set_name(name).unwrap();
        }
        rig
    };
    let mut rig = named(["gate", "well"]);
    rig.push(Spot(0));
    rig.cameras.watch.scores = [2.0, -1.0];
    let mut loaded = restored(&rig, named(["well", "gate"]));
    assert_eq!(
        (loaded.pop(), loaded.cameras.watch.scores),
        (Some(Spot(1)), [-1.0, 2.0])
    );
    let said = misfits(&stored(&rig), &mut named(["well", "door"]));
    assert!(
        said[0].starts_with("`pushed` of `spot.gate` is dropped"),
        "{said:?}"
    );
}

#[test]
fn stages_come_back_on_or_off_as_they_were() {
    let switched = |[shake, recoil]: [bool; 2]| {
        let mut rig = level(0);
        (rig.modifiers.shake.enabled, rig.modifiers.recoil.enabled) = (shake, recoil);
        rig
    };
    for saved in [[false, true], [true, false]] {
        let modifiers = restored(&switched(saved), switched(saved.map(|it| !it))).modifiers;
        assert_eq!([modifiers.shake.enabled, modifiers.recoil.enabled], saved);
    }
}

#[test]
fn a_stage_that_the_game_never_switched_goes_by_later_tuning() {
    let mut patched = level(0);
    tuning_file::load(&mut patched, "modifiers.shake.enabled = false").unwrap();
    assert!(!restored(&level(0), patched).modifiers.shake.enabled);
}

#[test]
fn a_scene_is_not_resumed_in_another() {
    let with_scene = |seconds: f32| {
        let mut rig = level(0);
        let takes = [0, 1, 0].map(|slot| Take::new(Spot(slot), Seconds::new(seconds)));
        rig.cameras.scene.takes = List::from_slice(&takes).unwrap();
        rig
    };
    let mut rig = with_scene(0.5);
    rig.push(Scene);
    run(&mut rig, 0.7, origin());
    assert_eq!(
        restored(&rig, with_scene(0.5))
            .update(FRAME, origin())
            .camera,
        Spot(1)
    );
    for mut other in [level(0), with_scene(3.0)] {
        let said = misfits(&stored(&rig), &mut other);
        assert_eq!(
            said,
            ["`scene` of `scene` is not resumed: the sequence has other takes now"]
        );
        other.update(FRAME, origin());
        assert!(
            other
                .events()
                .any(|event| event == RigEvent::SequenceFinished(Scene))
        );
    }
}

camera_rig! {
    rig Seat {
        default: Free,
        camera Free { body: FirstPerson }
        camera Ahead { accepts_input: false, body: FirstPerson }
        mix Both { priority: 2, of: [Ahead, Free], weights: [1, 1] }
        zone Half { priority: 1, active: false, accepts_input: false, volume: SphereVolume { center: (4, 0, 0), radius: 6 }, fade: Fade::depth(4), body: FirstPerson }
    }
}

#[test]
fn a_mix_or_a_fade_that_has_turned_the_long_way_comes_back_as_it_was() {
    for (camera, degrees) in [SeatCamera::Both, SeatCamera::Half]
        .into_iter()
        .flat_map(|it| [100, 200, 270, 350].map(|degrees| (it, degrees)))
    {
        let mut rig = Seat::new();
        rig.set_active(camera, true);
        for _ in 0..degrees {
            rig.update(FRAME, origin());
            rig.look(Look::delta(Angle::degrees(1.0), Angle::ZERO));
        }
        let saved = run(&mut rig, 1.0, origin());
        assert_at(
            restored(&rig, Seat::new())
                .update(FRAME, origin())
                .forward(),
            saved.forward(),
            1e-3,
        );
    }
}

/// An overflow ends the process, which fails the test too.
#[test]
fn a_boxed_rig_of_1000_rooms_is_saved_and_restored_on_a_stack_of_1_mb() {
    camera_rig! {
        rig Big {
            default: Chase,
            camera Chase { body: Follow }
            zone Room[1000] { priority: 1, volume: BoxVolume, body: Tripod, aim: LookAt }
            sequence Scene { priority: never, takes: [Chase: 1s] }
        }
    }
    let on_stack = |megabytes: usize| std::thread::Builder::new().stack_size(megabytes << 20);
    let mut rig = on_stack(64)
        .spawn(Box::<Big>::default)
        .unwrap()
        .join()
        .unwrap();
    rig.push(BigCamera::Room(999));
    let round_trip = move || (SavedState::of(&*rig).restore(&mut *rig), rig.pop());
    let result = on_stack(1).spawn(round_trip).unwrap().join().unwrap();
    assert_eq!(result, (Ok(vec![]), Some(BigCamera::Room(999))));
}
