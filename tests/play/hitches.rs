//! The camera's velocity does not jump.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: Explore,
        camera Explore { body: DynamicOrbit { offset: HEAD, half_life: 80ms } }
        camera Eyes { priority: 1, body: FirstPerson }
        camera Chase { priority: 2, body: Follow }
        camera Stand { priority: 3, body: Tripod { position: (14, 0, 6) } }
        zone Hall {
            priority: 10,
            volume: BoxVolume { center: (0, 0, -20), half_size: (8, 4, 8) },
            body: Tripod { position: (6, 5, -13) },
        }
    }
}

/// The worst change of velocity in a frame of 60 Hz, and in one that is eight times as short. A
/// jump is as large in both, and an acceleration is an eighth.
fn hitches(seconds: f32, play: impl Fn(&mut Game, f32) -> Target) -> [f32; 2] {
    [FRAME, FRAME / 8.0].map(|dt| {
        let mut rig = Game::new();
        let frame = |frame| {
            let target = play(&mut rig, dt * frame as f32);
            rig.update(dt, target)
        };
        let shots: Vec<_> = (0..(seconds / dt) as u32).map(frame).collect();
        worst_hitch(&shots[(0.05 / dt) as usize..], dt)
    })
}

#[track_caller]
fn assert_smooth([coarse, fine]: [f32; 2], most: f32) {
    assert!(coarse < most && fine < 0.3 * coarse, "{coarse} and {fine}");
}

#[test]
fn running_out_of_a_zone() {
    for speed in [7.0, 12.0] {
        let run_out = |_: &mut _, time| at(0.0, 0.0, -18.0 + speed * time);
        assert_smooth(hitches(2.6, run_out), 0.1 * speed * speed);
    }
}

#[test]
fn dropping_into_a_zone_and_leaping_out_at_its_edge() {
    let fall = |_: &mut _, time| at(0.0, 6.0 - 5.0 * time, -20.0);
    let [coarse, fine] = hitches(1.2, fall);
    // At full speed from the start, the camera would change its velocity by about 90 in either frame.
    assert!(fine < 0.3 * coarse, "{coarse} and {fine}");
    let leap = |_: &mut _, time| at(8.5 - 3.0 * time, 2.0 + 7.0 * time, -20.0);
    assert_smooth(hitches(1.0, leap), 2.0);
}

#[test]
fn a_zone_that_is_switched_off_while_it_fades() {
    let run_in = |rig: &mut Game, time| {
        rig.set_active(GameCamera::Hall, time < 0.5);
        at(0.0, 0.0, -10.0 - 7.0 * time)
    };
    assert_smooth(hitches(1.5, run_in), 6.0);
}

#[test]
fn going_back_at_any_point_of_a_blend_and_back_again() {
    for held in [0.05, 0.15, 0.25, 0.45] {
        let tap = |rig: &mut Game, time| {
            let is_down = (0.1..0.1 + held).contains(&time) || time > 0.2 + held;
            rig.set_active(GameCamera::Eyes, is_down);
            origin()
        };
        // A whole blend changes the velocity by 2 in a frame.
        assert_smooth(hitches(1.5, tap), 5.0);
    }
}

#[test]
fn a_slow_way_back_from_a_quick_blend_does_not_overshoot() {
    let mut rig = Game::new();
    rig.update(FRAME, origin());
    rig.blend_next(Seconds::millis(100.0));
    rig.push(GameCamera::Eyes);
    run(&mut rig, 5.0 * FRAME, origin());
    rig.blend_next(Seconds::new(3.0));
    rig.pop();
    let weights: Vec<_> = (0..400)
        .map(|_| run(&mut rig, 0.01, origin()).blend_alpha)
        .collect();
    assert!(weights.iter().all(|&weight| weight > 0.0));
    assert_eq!(weights.last(), Some(&1.0));
}

/// Two seconds of a run at 7, and then a `reblend`.
fn reblend_in_a_run(camera: GameCamera) -> Vec<Shot<GameCamera>> {
    let mut rig = Game::new();
    rig.push(camera);
    let frame = |frame: u8| {
        if frame == 120 {
            rig.reblend(Seconds::millis(200.0));
        }
        rig.update(FRAME, at(7.0 * FRAME * f32::from(frame), 0.0, 0.0))
    };
    (0..160).map(frame).collect()
}

#[test]
fn reblend_does_not_stop_a_camera_that_moves() {
    for camera in [GameCamera::Chase, GameCamera::Explore, GameCamera::Eyes] {
        let hitch = worst_hitch(&reblend_in_a_run(camera)[100..], FRAME);
        assert!(hitch < 2.0, "{camera}: {hitch}");
    }
}

#[test]
fn reblend_does_not_stop_a_camera_that_turns() {
    let shots = reblend_in_a_run(GameCamera::Stand);
    // The subject passes 6 from the tripod.
    let expected = (7.0 / 6.0 * FRAME).to_degrees();
    assert_near(
        angles(&shots[120]).0 - angles(&shots[119]).0,
        expected,
        0.05 * expected,
    );
}

#[test]
fn reblend_does_not_carry_a_jump_on() {
    let mut rig = Game::new();
    rig.push(GameCamera::Stand);
    run(&mut rig, 0.1, origin());
    rig.cameras.stand.body.position = [0.0, 0.0, 2.0];
    rig.update(FRAME, origin());
    rig.reblend(Seconds::new(1.0));
    for _ in 0..60 {
        // Half the height of the view at the subject.
        assert_at(rig.update(FRAME, origin()).position, [0.0, 0.0, 2.0], 1.16);
    }
}

#[test]
fn leaping_through_the_roof_of_a_zone_that_is_still_faint() {
    for (climb, outward) in [(7.0, 0.1), (7.0, -0.1), (-7.0, 0.0)] {
        let leap = |_: &mut _, time| at(7.7 + outward * time, 4.0 + climb * (time - 0.4), -20.0);
        let [coarse, fine] = hitches(1.0, leap);
        assert!(
            fine < 0.3 * coarse,
            "{coarse} and {fine}: {climb}, {outward}"
        );
    }
}

#[test]
fn a_lean_away_from_a_wall_outlasts_a_run_at_that_wall() {
    camera_rig! { rig Peek { camera Main { body: FirstPerson, modifiers: [Lean] } } }
    let (mut rig, mut wall) = (Peek::new(), walls([([1.0, 0.0, 0.0].into(), 3.0)]));
    rig.set_lean(-1.0);
    for frame in 0..120_u8 {
        let x = (3.0 * FRAME * f32::from(frame)).min(2.6);
        let shot = rig.update_in(&mut wall, FRAME, at(x, 0.0, 0.0));
        assert_near(shot.position[0], x - 0.35, 1e-3);
    }
}

#[test]
fn a_lean_outlasts_a_brush_with_the_ceiling() {
    camera_rig! { rig Peek { camera Main { fov: 75deg, body: FirstPerson, modifiers: [Lean] } } }
    let mut rig = Peek::new();
    rig.set_lean(1.0);
    for frame in 0..=60_u8 {
        // The corners of the near plane reach 0.186 from the eye, which is at 1.7.
        let ceiling = 2.5 - 0.01 * f32::from(frame);
        let mut ceiling = walls([([0.0, 1.0, 0.0].into(), ceiling)]);
        let shot = rig.update_in(&mut ceiling, FRAME, origin());
        assert_near(shot.position[0], 0.35, 1e-3);
    }
}

#[test]
fn a_lean_outlasts_a_brush_with_the_edge_of_a_lintel() {
    camera_rig! { rig Peek { camera Main { fov: 75deg, body: FirstPerson, modifiers: [Lean] } } }
    let mut rig = Peek::new();
    rig.set_lean(1.0);
    for frame in 0..=60_u8 {
        // It comes down to 0.2 over the eye, which the corners of the near plane do not reach.
        let lintel = [[[0.1, 2.5 - 0.01 * f32::from(frame), -9.0], [0.3, 4.0, 9.0]]];
        let shot = rig.update_in(&mut |sweep| cast(&lintel, sweep), FRAME, origin());
        assert_near(shot.position[0], 0.35, 1e-3);
    }
}
