//! Stages are told what happened, and need not guess it from one frame's movement.

use crate::common::*;
use crate::scenery::HEAD;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Game {
        default: Main,
        camera Main { body: Follow { half_life: 0s } }
        camera Eyes { priority: 1, body: FirstPerson }
        camera Front { priority: 2, body: Orbit { offset: HEAD, yaw: 170deg } }
        camera Map { priority: 3, body: Tripod { position: (0, 300, 300) } }
        modifiers: [Composition { enabled: false }, Damping { enabled: false }],
    }
}

fn damped() -> Game {
    let mut rig = Game::new();
    rig.modifiers.damping.enabled = true;
    rig.update(FRAME, origin());
    rig
}

#[test]
fn damping_takes_no_blend_for_a_jump() {
    let [slow, fast] = [30, 240].map(|rate| {
        let mut rig = damped();
        rig.push(GameCamera::Map);
        for _ in 0..rate / 3 {
            rig.update(1.0 / rate as f32, origin());
        }
        rig.shot().position
    });
    assert_at(slow, fast, 2.0);
}

#[test]
fn damping_takes_no_speed_for_a_jump() {
    for rate in [30.0, 240.0] {
        let (mut rig, mut x) = (damped(), 0.0);
        for frame in 1..=(2.0 * rate) as u16 {
            // Up to 1,000 a second, which is 33 in a frame at 30 Hz.
            x += 1000.0 * (f32::from(frame) / rate).min(1.0) / rate;
            rig.update(1.0 / rate, at(x, 0.0, 0.0));
        }
        assert_near(
            x - rig.shot().position[0],
            1000.0 * 0.08 / core::f32::consts::LN_2,
            0.1,
        );
    }
}

#[test]
fn damping_follows_a_jump_from_rest_at_once_also_in_a_blend() {
    for (jump, is_followed) in [(24.0, false), (26.0, true)] {
        for blends in [false, true] {
            let mut rig = damped();
            rig.blend_next(Seconds::new(100.0));
            rig.set_active(GameCamera::Eyes, blends);
            run(&mut rig, 0.1, origin());
            let x = rig.update(FRAME, at(jump, 0.0, 0.0)).position[0];
            assert_eq!((x - jump).abs() < 1e-3, is_followed, "{jump}, {blends}");
        }
    }
}

#[test]
fn a_warp_in_a_blend_changes_no_framing() {
    for delta in [Vec3::X * 0.5, Vec3::X * 100.0] {
        let mut plain = damped();
        plain.modifiers.composition.enabled = true;
        plain.push(GameCamera::Front);
        run(&mut plain, 0.25, origin());
        let mut warped = plain.clone();
        warped.warp(delta);
        for _ in 0..20 {
            let (expected, found) = (
                plain.update(FRAME, origin()),
                warped.update(FRAME, Target::at(delta)),
            );
            assert_at(found.position, Vec3::from(expected.position) + delta, 1e-3);
            assert_at(found.forward(), expected.forward(), 1e-3);
        }
    }
}

/// The frame half way between two updates, with this call and a step of the target between them.
fn between(
    rig: &mut Game,
    x: &mut f32,
    step: f32,
    call: fn(&mut Game, [f32; 3]),
) -> Shot<GameCamera> {
    let previous = rig.shot();
    call(rig, [step, 0.0, 0.0]);
    *x += step + 0.1;
    previous.interpolate(&rig.update(0.02, at(*x, 0.0, 0.0)), 0.5)
}

fn showing(camera: GameCamera) -> Game {
    let mut rig = Game::new();
    rig.push(camera);
    rig.update(0.02, origin());
    rig
}

#[test]
fn interpolation_is_on_the_new_side_of_a_teleport_and_still_smooth() {
    for camera in [GameCamera::Main, GameCamera::Eyes] {
        for call in [Game::warp, Game::shift_origin] {
            let (rig, x) = (&mut showing(camera), &mut 0.0);
            for step in [100.0, 0.0, 0.0, -3.0] {
                let shot = between(rig, x, step, call);
                assert_near(shot.position[0], *x - 0.05, 1e-4);
                assert!(!shot.cut);
            }
        }
    }
}

#[test]
fn a_warp_in_every_frame_is_interpolated_as_travel() {
    for camera in [GameCamera::Main, GameCamera::Eyes] {
        let (rig, x) = (&mut showing(camera), &mut 0.0);
        for step in [0.2, 0.4, 0.7, 1.2, 2.0, 3.0, 3.0] {
            assert_near(
                between(rig, x, step, Game::warp).position[0],
                *x - 0.5 * (step + 0.1),
                1e-4,
            );
        }
    }
}

#[test]
fn a_fixed_camera_does_not_pan_across_a_teleport() {
    let rig = &mut showing(GameCamera::Map);
    assert_eq!(between(rig, &mut 0.0, 300.0, Game::warp), rig.shot());
}
