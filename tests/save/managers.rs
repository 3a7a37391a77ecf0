//! Sequences, choices and mixes in a save.

use crate::common::*;
use crate::{misfits, restored, stored};
use GameCamera::*;
use camera_rig::managers::SequenceEnd;
use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: Explore,
        camera Explore { body: DynamicOrbit { reset_on_show: true } }
        camera Crane {
            body: Track { points: [(0, 9, 9), (8, 9, 9)], ride: Some(4s), ride_curve: Easing::Linear },
        }
        camera A { body: Tripod { position: (0, 0, 9) } }
        camera B { body: Tripod { position: (10, 0, 9) } }
        camera C { body: Tripod { position: (30, 0, 9) } }
        sequence Intro { priority: never, takes: [A: 1100ms, B: 2s via 1s, Explore: 700ms via cut, Crane: 2s via cut] }
        choice Watch { priority: 1, of: [A, B, C], distance: Some(9) }
        mix Drive { priority: 2, of: [A, B, C] }
        blends { _ -> _: cut }
    }

    rig Later {
        default: A,
        camera A { body: Tripod { position: (0, 0, 9) } }
        camera C { body: Tripod { position: (30, 0, 9) } }
        camera D { body: Tripod { position: (90, 0, 9) } }
        sequence Intro { priority: never, takes: [A: 1s, C: 1s], end: SequenceEnd::Hold }
        mix Drive { priority: 2, of: [D, C, A] }
    }
}

/// A rig whose sequence has this end, and has played for this time.
fn playing(end: SequenceEnd, time: f32) -> (Game, Game) {
    let mut new = Game::new();
    new.cameras.intro.end = end;
    let mut rig = new.clone();
    rig.push(Intro);
    rig.update(0.0, origin());
    rig.update(time, origin());
    (rig, new)
}

fn of_sequences(rig: &Game) -> Vec<RigEvent<GameCamera>> {
    let is_of_sequence = |event: &_| {
        matches!(
            event,
            RigEvent::TakeStarted { .. } | RigEvent::SequenceFinished(_)
        )
    };
    rig.events().filter(is_of_sequence).collect()
}

#[test]
fn a_sequence_goes_on_from_its_time_and_reports_the_take_that_it_is_in() {
    for end in [SequenceEnd::Finish, SequenceEnd::Hold, SequenceEnd::Repeat] {
        for (time, take) in [(0.0, 0), (0.52, 0), (2.52, 1), (3.22, 2), (4.52, 3)] {
            let (mut rig, new) = playing(end, time);
            rig.look(Look::delta(Angle::degrees(30.0), Angle::ZERO));
            rig.cut();
            let mut loaded = restored(&rig, new);
            assert_near(loaded.cameras.intro.time().as_secs(), time, 1e-5);
            for frame in 0..100 {
                let shots = [&mut rig, &mut loaded].map(|rig| rig.update(0.07, origin()));
                assert!(
                    step(&shots[0], &shots[1]) < 1e-3,
                    "{end:?}, {time}, {frame}"
                );
                let sequence = Intro;
                let started = (frame == 0).then_some(RigEvent::TakeStarted { sequence, take });
                let expected = Vec::from_iter(started.into_iter().chain(of_sequences(&rig)));
                assert_eq!(of_sequences(&loaded), expected, "{end:?}, {time}, {frame}");
            }
        }
    }
}

#[test]
fn a_paused_sequence_keeps_its_shot_within_a_blend_and_at_the_start_of_a_take() {
    for time in [1.1, 1.6, 3.1, 3.8, 4.8, 5.8 + 1.6] {
        let (mut rig, new) = playing(SequenceEnd::Repeat, time);
        rig.cameras.intro.set_paused(true);
        let (saved, mut loaded) = (run(&mut rig, 1.0, origin()), restored(&rig, new));
        assert!(loaded.update(FRAME, origin()).cut && loaded.cameras.intro.is_paused());
        assert!(step(&saved, &loaded.shot()) < 1e-3, "{time}");
        assert!(
            step(&saved, &run(&mut loaded, 1.0, origin())) < 1e-3,
            "{time}"
        );
    }
}

#[test]
fn a_sequence_that_holds_does_not_finish_again() {
    let (mut rig, new) = playing(SequenceEnd::Hold, 6.0);
    assert!(of_sequences(&rig).contains(&RigEvent::SequenceFinished(Intro)));
    rig.update(0.8, origin());
    let mut loaded = restored(&rig, new);
    assert_at(loaded.update(0.0, origin()).position, [6.0, 9.0, 9.0], 1e-3);
    assert!(!of_sequences(&loaded).contains(&RigEvent::SequenceFinished(Intro)));
}

#[test]
fn a_sequence_that_is_covered_waits_and_a_seek_stays_due() {
    let (mut rig, new) = playing(SequenceEnd::Finish, 2.5);
    rig.push(C);
    run(&mut rig, 3.0, origin());
    let mut loaded = restored(&rig, new.clone());
    run(&mut loaded, 3.0, origin());
    loaded.pop();
    assert_eq!(loaded.update(0.0, origin()).camera, B);

    loaded.cameras.intro.seek(4.8);
    let shot = restored(&loaded, new).update(0.0, origin());
    assert_at(shot.position, [2.0, 9.0, 9.0], 1e-3);
}

#[test]
fn takes_may_be_written_after_the_restore() {
    let (rig, mut new) = playing(SequenceEnd::Finish, 4.8);
    let takes = core::mem::take(&mut new.cameras.intro.takes);
    let mut loaded = restored(&rig, new);
    loaded.cameras.intro.takes = takes;
    assert_at(loaded.update(0.0, origin()).position, [2.0, 9.0, 9.0], 1e-3);
}

#[test]
fn a_sequence_that_has_become_shorter_is_at_its_end() {
    let (rig, mut later) = playing(SequenceEnd::Hold, 4.5);
    later.cameras.intro.takes[1].time = Seconds::new(0.1);
    assert_eq!(
        misfits(&stored(&rig), &mut later),
        ["`time` of `intro` is not restored as it was: it is past a limit, or of another kind"]
    );
    assert_eq!(later.update(FRAME, origin()).camera, Crane);
    assert!(of_sequences(&later).contains(&RigEvent::SequenceFinished(Intro)));
}

#[test]
fn a_ride_goes_on_outside_a_sequence_too() {
    let mut rig = Game::new();
    rig.push(Crane);
    run(&mut rig, 1.0, origin());
    let mut loaded = restored(&rig, Game::new());
    assert_at(loaded.update(0.5, origin()).position, [3.0, 9.0, 9.0], 1e-3);
}

fn mixing(weights: [f32; 3]) -> Game {
    let mut rig = Game::new();
    rig.set_active(Drive, true);
    rig.cameras.drive.weights = weights;
    rig.update(FRAME, origin());
    rig
}

#[test]
fn a_mix_keeps_its_weights_or_else_its_last_mix() {
    let mut rig = mixing([2.0, 1.0, 1.0]);
    assert_eq!(
        restored(&rig, Game::new()).cameras.drive.weights,
        [2.0, 1.0, 1.0]
    );
    for weights in [[0.0; 3], [f32::NAN, 1.0, 0.0]] {
        rig.cameras.drive.weights = weights;
        rig.update(FRAME, origin());
        let mut loaded = restored(&rig, Game::new());
        loaded.cameras.drive.weights = [0.0; 3];
        // The mix bends a little, to keep the player where its members show them.
        assert_near(rig.shot().position[0], 10.0, 0.1);
        assert_at(
            loaded.update(FRAME, origin()).position,
            rig.shot().position,
            1e-3,
        );
    }
}

#[test]
fn weights_go_by_their_members_ids() {
    let mut later = Later::new();
    let said = misfits(&stored(&mixing([2.0, 1.0, 4.0])), &mut later);
    assert!(
        said.iter()
            .any(|it| it.starts_with("`weights.b` of `drive` is dropped"))
    );
    assert_eq!(later.cameras.drive.weights, [0.0, 4.0, 2.0]);

    let mut later = Later::new();
    misfits(&stored(&mixing([0.0, 1.0, 0.0])), &mut later);
    assert_eq!(later.cameras.drive.weights, [1.0, 0.0, 0.0]);
}

#[test]
fn a_choice_shows_the_member_that_it_had_settled_on() {
    let (mut rig, player) = (Game::new(), at(28.0, 0.0, 0.0));
    rig.set_active(Watch, true);
    rig.update(FRAME, origin());
    assert_eq!(run(&mut rig, 3.0, player).camera, C);
    assert_eq!(restored(&rig, Game::new()).update(FRAME, player).camera, C);
}

#[test]
fn any_paused_sequence_comes_back_to_its_shot() {
    camera_rig! {
        rig Film {
            default: Explore,
            camera Explore { body: DynamicOrbit }
            camera Crane { body: Track { points: [(0, 9, 9), (8, 9, -9)], ride: Some(3s) }, aim: LookAt }
            camera Front { priority: never, body: Tripod { position: (1, 2, -9) } }
            camera Back { priority: never, body: Tripod { position: (0, 2, 9) } }
            camera Round { priority: never, body: Orbit }
            camera Menu { priority: never, body: Orbit { yaw: 90deg } }
            sequence Scene { priority: never, takes: [Crane: 1s] }
        }
    }
    use FilmCamera::*;
    for seed in seeds().flat_map(|seed| 16 * seed..16 * seed + 16) {
        let (mut random, mut new) = (fastrand::Rng::with_seed(seed), Film::new());
        let takes = [(); 4].map(|()| {
            let camera = random.choice([Explore, Crane, Front, Back, Round]).unwrap();
            let via = Blend::over(Seconds::new(2.0 * random.f32())).inherit(random.u8(..4) == 0);
            camera_rig::managers::Take::new(camera, Seconds::new(0.3 + 2.0 * random.f32())).via(via)
        });
        new.cameras.scene.takes = camera_rig::List::from_slice(&takes).unwrap();
        new.cameras.scene.end = random
            .choice([SequenceEnd::Hold, SequenceEnd::Repeat])
            .unwrap();
        let mut rig = new.clone();
        rig.update(FRAME, origin());
        rig.push(Scene);
        run(&mut rig, 14.0 * random.f32(), origin());
        rig.cameras.scene.set_paused(true);
        let saved = run(&mut rig, 4.0, origin());
        let off = step(&saved, &restored(&rig, new).update(FRAME, origin()));
        assert!(off < 1e-3, "seed {seed}: {off}");
    }
}
