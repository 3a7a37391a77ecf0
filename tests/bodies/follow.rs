//! `Follow` and `Tracking`, and with them the two kinds of smoothing.

use crate::support::*;

camera_rig! {
    rig Sprung { camera Main { body: Follow { offset: (0, 0, 0), half_life: 100ms } } }
}

camera_rig! {
    rig FirstOrder {
        camera Main { body: Tracking { position: (0, 0, 0), clamp: false, half_life: 150ms } }
    }
}

/// Checks the lag behind a subject at a steady speed, at three frame rates and across a hitch.
fn assert_lag(mut follow: impl FnMut(f32, Target) -> [f32; 3], speed: f64, lag: f32) {
    let mut time = 0.0;
    let mut step = |dt: f32| {
        time += f64::from(dt);
        let x = (speed * time) as f32;
        x - follow(dt, at(x, 0.0, 0.0))[0]
    };
    for _ in 0..180 {
        step(FRAME);
    }
    for dt in [1.0 / 30.0, FRAME, 1.0 / 144.0, 0.1] {
        for _ in 0..20 {
            assert_close(step(dt), lag);
        }
    }
}

#[test]
fn the_lag_behind_a_steady_subject_is_the_same_at_any_frame_rate() {
    let (mut first_order, mut sprung) = (FirstOrder::new(), Sprung::new());
    assert_lag(
        |dt, target| first_order.update(dt, target).position,
        50.0,
        10.820,
    );
    assert_lag(
        |dt, target| sprung.update(dt, target).position,
        10.0,
        1.1916,
    );
}

/// How far a camera that rests 10 from a still goal is from it after these steps.
fn left_after(mut follow: impl FnMut(f32, Target) -> [f32; 3], steps: u16, time: f32) -> f32 {
    follow(0.0, at(10.0, 0.0, 0.0));
    follow(0.0, origin());
    (0..steps).fold(10.0, |_, _| follow(time / f32::from(steps), origin())[0])
}

#[test]
fn half_the_way_is_left_after_a_half_life_and_a_long_step_does_not_overshoot() {
    for (steps, half_lives, left) in [(1, 1.0, 5.0), (100, 1.0, 5.0), (1, 100.0, 0.0)] {
        let (mut first_order, mut sprung) = (FirstOrder::new(), Sprung::new());
        let found = [
            left_after(
                |dt, target| first_order.update(dt, target).position,
                steps,
                0.15 * half_lives,
            ),
            left_after(
                |dt, target| sprung.update(dt, target).position,
                steps,
                0.1 * half_lives,
            ),
        ];
        for found in found {
            assert_close(found, left);
            assert!(found >= 0.0);
        }
    }
}

#[test]
fn each_axis_can_have_its_own_half_life() {
    let mut rig = solo!(body: Follow { offset: (0, 0, 0), axis_half_lives: Some([0s, 1s, 1ms]) });
    rig.update(0.0, at(10.0, 10.0, 10.0));
    rig.update(0.0, origin());
    assert_at(rig.update(1.0, origin()).position, [0.0, 5.0, 0.0]);
}

#[test]
fn the_offset_turns_with_the_targets_rotation_or_with_its_heading_alone() {
    let diving = origin().facing(rotation(90.0, -90.0));
    let mut rig = solo!(body: Follow { frame: OffsetFrame::Target });
    assert_at(rig.update(FRAME, diving).position, [2.0, 5.0, 0.0]);
    let mut rig = solo!(body: Follow { frame: OffsetFrame::Heading });
    assert_at(rig.update(FRAME, diving).position, [-5.0, 2.0, 0.0]);
}

#[test]
fn a_velocity_frame_swings_round_a_target_that_turns_back_and_stays_when_it_stops() {
    let mut rig = solo!(body: Follow { frame: OffsetFrame::Velocity, half_life: 0s });
    assert_at(
        rig.update(FRAME, origin().moving([3.0, 0.0, 0.0])).position,
        [-5.0, 2.0, 0.0],
    );
    for _ in 0..400 {
        let [x, _, z] = rig
            .update(FRAME, origin().moving([-3.0, 0.0, 0.0]))
            .position;
        assert_close(x.hypot(z), 5.0);
    }
    assert_at(rig.update(AGES, origin()).position, [5.0, 2.0, 0.0]);
}

#[test]
fn a_lock_on_stands_behind_the_target_as_seen_from_what_it_looks_at() {
    camera_rig! {
        rig Duel {
            targets: [player, boss],
            camera Main {
                look_at: boss,
                body: Follow { offset: (1, 2, 5), frame: OffsetFrame::TowardLookAt },
            }
        }
    }
    let (mut rig, player) = (Duel::new(), origin());
    // A boss straight overhead has no direction, so the last one stays.
    for boss in [at(10.0, 4.0, 0.0), at(0.0, 4.0, 0.0)] {
        let shot = rig.update(AGES, DuelTargets { player, boss });
        assert_at(shot.position, [-5.0, 2.0, 1.0]);
    }
}

#[test]
fn the_target_moves_freely_in_the_dead_zone_and_drags_it_at_the_edge() {
    let mut rig = solo!(body: Follow { dead_zone: (2, 0, 0), half_life: 0s });
    for (target, camera) in [(0.0, 0.0), (1.5, 0.0), (5.0, 3.0), (1.5, 3.0), (0.0, 2.0)] {
        assert_at(
            rig.update(FRAME, at(target, 0.0, 0.0)).position,
            [camera, 2.0, 5.0],
        );
    }
}

#[test]
fn look_ahead_leads_by_the_smoothed_velocity() {
    let mut rig = solo!(body: Follow { look_ahead: 500ms, half_life: 0s });
    rig.update(FRAME, origin());
    let running = origin().moving([8.0, 0.0, 0.0]);
    assert_at(rig.update(0.3, running).position, [2.0, 2.0, 5.0]);
    assert_at(rig.update(AGES, running).position, [4.0, 2.0, 5.0]);
}

#[test]
fn tracking_slides_level_by_the_displacement_from_its_zone_as_far_as_its_extent() {
    camera_rig! {
        rig Rooms {
            camera Outside { body: Follow }
            zone Hall {
                priority: 1,
                volume: BoxVolume { center: (0, 0, -20), half_size: (8, 4, 8) },
                body: Tracking { position: (6, 5, -13), extent: (1, 2) },
            }
        }
    }
    let mut rig = Rooms::new();
    assert_at(
        rig.update(FRAME, at(0.5, 1.0, -23.0)).position,
        [6.5, 5.0, -15.0],
    );
    rig.cameras.hall.body.anchor = Some([4.0, 0.0, -24.0]);
    rig.cut();
    assert_at(
        rig.update(FRAME, at(0.5, 1.0, -23.0)).position,
        [5.0, 5.0, -12.0],
    );
}
