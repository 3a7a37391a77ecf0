//! Fast targets, trembling ones, and lags that add up.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

/// A car at 60 m/s.
fn car(frame: u32) -> Target {
    at(0.0, 0.0, -(frame as f32))
}

#[test]
fn a_lead_that_cancels_the_lag_keeps_a_fast_car_ahead() {
    camera_rig! { rig Race { camera Main { body: Follow { look_ahead: 120ms } } } }
    let mut rig = Race::new();
    (0..=600).for_each(|frame| _ = rig.update(FRAME, car(frame)));
    assert_near(rig.shot().position[2], -600.0 + 5.0, 0.5);
}

#[test]
fn a_cut_in_the_table_leaves_a_camera_that_always_runs_as_it_was() {
    camera_rig! {
        rig Race {
            default: Chase,
            camera Chase { always_update: true, body: Follow }
            camera Back { priority: 1, body: Follow { offset: (0, 2, -5) } }
            blends { _ -> _: cut }
        }
    }
    let (mut rig, mut twin) = (Race::new(), Race::new());
    for frame in 0..=200 {
        rig.set_active(RaceCamera::Back, (150..200).contains(&frame));
        rig.update(FRAME, car(frame));
        twin.update(FRAME, car(frame));
    }
    assert_at(rig.shot().position, twin.shot().position, 0.01);
}

#[test]
fn a_parked_car_that_trembles_leaves_the_chase_camera_still() {
    camera_rig! { rig Race { camera Main { body: Follow { frame: OffsetFrame::Velocity, half_life: 80ms } } } }
    for (seed, (size, dead_zone)) in seeds().zip(
        [(0.001, 0.0), (0.005, 0.0), (0.005, 0.02)]
            .into_iter()
            .cycle(),
    ) {
        let (mut rig, mut random) = (Race::new(), fastrand::Rng::with_seed(seed));
        rig.cameras.main.body.dead_zone = [dead_zone; 3];
        let start = rig.update(FRAME, origin()).forward();
        let mut tremor = || size * (2.0 * random.f32() - 1.0);
        let shots = (0..600).map(|_| rig.update(FRAME, at(tremor(), 0.0, tremor())));
        assert_at_most(
            shots.map(|shot| degrees_between(start, shot.forward())),
            1.0,
        );
    }
}

#[test]
fn a_view_that_does_not_turn_keeps_a_fast_car_in_the_picture() {
    camera_rig! { rig Race { camera Side { body: Follow { offset: (0, 0, 6) }, aim: Facing } } }
    let mut rig = Race::new();
    let places = (0..120).map(|frame| [frame as f32, 0.0, 0.0]);
    assert_at_most(
        places.map(|place| toward_edge(&rig.update(FRAME, Target::at(place)), place)),
        1.0,
    );
}

#[test]
fn the_lags_of_damping_and_of_an_aim_keep_the_player_in_the_picture() {
    camera_rig! {
        rig Game {
            camera Main {
                body: Tripod { position: (0, 1.6, 1.5) },
                aim: LookAt { offset: HEAD, half_life: 100ms },
                modifiers: [Damping],
            }
        }
    }
    let mut rig = Game::new();
    let places = (0..150).map(|frame| Vec3::X * (0.1 * frame as f32 - 6.0));
    let shown = places.map(|feet| {
        toward_edge(
            &rig.update(FRAME, Target::at(feet)),
            feet + Vec3::from(HEAD),
        )
    });
    assert_at_most(shown, 1.0);
}

#[test]
fn a_rail_camera_does_not_race_as_the_player_crosses_the_middle_of_a_bend() {
    camera_rig! {
        rig Game {
            camera Rail { body: Track { points: [(-10, 3, 0), (-7, 3, 7), (0, 3, 10), (7, 3, 7), (10, 3, 0)] } }
        }
    }
    let mut rig = Game::new();
    let shots = Vec::from_iter(
        (0..300).map(|frame| rig.update(FRAME, at(3.0 * FRAME * frame as f32 - 6.0, 0.0, 0.3))),
    );
    // The nearest point goes from one end to the other in a few frames. The camera takes over a second.
    let on_the_way = shots.iter().filter(|shot| shot.position[2] > 1.0).count();
    assert!(on_the_way > 60, "it took {on_the_way} frames");
    assert!(shots[299].position[0] > 9.0, "{:?}", shots[299]);
}

#[test]
fn a_first_person_eye_does_not_lag_in_a_fall() {
    camera_rig! { rig Game { camera Eyes { body: FirstPerson { offset: HEAD } } } }
    let mut rig = Game::new();
    for frame in 0..60 {
        let y = -5.0 * (FRAME * frame as f32).powi(2);
        assert_near(
            rig.update(FRAME, at(0.0, y, 0.0).grounded(false)).position[1],
            y + 1.6,
            1e-4,
        );
    }
}
