//! Optional targets, warps and a floating origin.

use crate::common::{FRAME, assert_at, assert_near, at, run};
use crate::linear;
use FightCamera::{Duel, Explore, Post};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Fight {
        targets: [player, boss?],
        default: Explore,
        camera Explore { body: Follow { offset: (0, 0, 5) } }
        camera Duel { priority: 2, follow: boss, body: Follow { offset: (0, 0, 5) } }
        zone Post {
            priority: 1,
            volume: SphereVolume { center: (0, 0, 100), radius: 20 },
            body: Tripod { position: (3, 3, 100) },
        }
        blends { _ -> _: linear(1.0) }
        modifiers: [Damping { position_half_life: 0s, rotation_half_life: 0s }]
    }
}

fn with_boss(x: f32) -> FightTargets {
    FightTargets {
        player: at(0.0, 0.0, 0.0),
        boss: Some(at(x, 0.0, 0.0)),
    }
}

fn alone() -> Target {
    at(0.0, 0.0, 0.0)
}

#[test]
fn a_camera_claims_only_while_its_target_is_there_and_blends_out_on_its_last_state() {
    let mut rig = Fight::new();
    rig.set_active(Duel, true);
    assert_eq!(run(&mut rig, 0.1, alone()).camera, Explore);
    assert_eq!(run(&mut rig, 2.0, with_boss(40.0)).camera, Duel);
    let shot = run(&mut rig, 0.25, alone());
    assert!(shot.camera == Explore && shot.issues.is_empty());
    assert_at(shot.position, [30.0, 0.0, 5.0], 1e-3);
}

#[test]
fn a_pushed_camera_holds_its_pose_without_its_target_and_blends_when_it_returns() {
    let mut rig = Fight::new();
    rig.push(Duel);
    run(&mut rig, 0.1, with_boss(0.0));
    let lagging = rig.update(FRAME, with_boss(10.0)).position;
    let shot = run(&mut rig, 1.0, alone());
    assert!(shot.issues.iter().eq([Issue::MissingTarget]));
    assert_eq!(shot.position, lagging);
    let shot = run(&mut rig, 0.5, with_boss(80.0));
    assert!(shot.issues.is_empty());
    assert_near(shot.position[0], 0.5 * (lagging[0] + 80.0), 1e-3);
}

#[test]
fn a_camera_pushed_before_its_target_ever_came_holds_the_picture() {
    let mut rig = Fight::new();
    let before = run(&mut rig, 0.1, at(7.0, 0.0, 0.0));
    rig.push(Duel);
    let shot = run(&mut rig, 2.0, at(7.0, 0.0, 0.0));
    assert_eq!((shot.camera, shot.position), (Duel, before.position));
}

#[test]
fn a_target_that_is_nan_for_a_frame_is_one_issue() {
    let mut rig = Fight::new();
    let before = run(&mut rig, 1.0, at(1.0, 2.0, 3.0));
    let shot = rig.update(FRAME, at(f32::NAN, 2.0, 3.0));
    assert!(shot.issues.iter().eq([Issue::InvalidTarget]));
    assert_eq!(shot.position, before.position);
    assert_eq!(rig.update(FRAME, at(1.0, 2.0, 3.0)), before);
}

#[test]
fn the_first_good_subject_after_bad_ones_is_a_cut() {
    let mut rig = Fight::new();
    run(&mut rig, 0.1, at(f32::NAN, 0.0, 0.0));
    let shot = rig.update(FRAME, at(500.0, 0.0, 0.0));
    assert!(shot.cut);
    assert_at(shot.position, [500.0, 0.0, 5.0], 0.0);
}

#[test]
fn a_warp_carries_the_framing_over_in_mid_blend_with_a_frozen_source() {
    let mut rig = Fight::new();
    rig.modifiers.damping.position_half_life = Seconds::millis(80.0);
    run(&mut rig, 0.1, with_boss(10.0));
    rig.set_active(Duel, true);
    rig.blend_next(linear(1.0).source(BlendSource::Frozen));
    run(&mut rig, 0.3, with_boss(10.0));
    let mut warped = rig.clone();
    warped.warp([1000.0, 0.0, 0.0]);
    let moved = FightTargets {
        player: at(1000.0, 0.0, 0.0),
        ..with_boss(1010.0)
    };
    for _ in 0..60 {
        let expected = Vec3::from(rig.update(FRAME, with_boss(10.0)).position) + 1000.0 * Vec3::X;
        assert_at(warped.update(FRAME, moved).position, expected, 1e-3);
    }
}

#[test]
fn a_warp_does_not_move_a_tripod_even_under_damping() {
    let mut rig = Fight::new();
    rig.modifiers.damping.position_half_life = Seconds::millis(80.0);
    run(&mut rig, 0.1, at(0.0, 0.0, 95.0));
    rig.warp([0.0, 0.0, 10.0]);
    assert_at(
        rig.update(FRAME, at(0.0, 0.0, 105.0)).position,
        [3.0, 3.0, 100.0],
        1e-4,
    );
}

#[test]
fn shifting_the_origin_moves_zones_tripods_and_frozen_poses() {
    let mut rig = Fight::new();
    run(&mut rig, 0.1, at(0.0, 0.0, 100.0));
    rig.blend_next(linear(2.0).source(BlendSource::Frozen));
    run(&mut rig, 0.3, at(0.0, 0.0, 70.0));
    let (mut shifted, delta) = (rig.clone(), Vec3::new(-300.0, 20.0, 64.0));
    shifted.shift_origin(delta);
    assert_at(
        shifted.shot().position,
        Vec3::from(rig.shot().position) + delta,
        1e-3,
    );
    for frame in 0..180_u8 {
        let player = Vec3::new(0.0, 0.0, 70.0 + 0.2 * f32::from(frame));
        let expected = Vec3::from(rig.update(FRAME, Target::at(player)).position) + delta;
        assert_at(
            shifted.update(FRAME, Target::at(player + delta)).position,
            expected,
            5e-3,
        );
    }
    assert_eq!(shifted.shot().camera, Post);
}

#[test]
fn targets_can_be_gathered_by_name() {
    let boss_only = Fight::targets_from(|name| (name == "boss").then(alone));
    let player_only = Fight::targets_from(|name| (name == "player").then(alone));
    assert_eq!((boss_only, player_only), (None, Some(alone().into())));
}

#[test]
fn the_step_to_a_new_target_under_a_reblend_is_no_speed() {
    let mut rig = Fight::new();
    rig.cameras.duel.body.look_ahead = Seconds::millis(300.0);
    rig.set_active(Duel, true);
    run(&mut rig, 0.1, with_boss(10.0));
    rig.reblend(linear(1.0));
    assert_at(
        run(&mut rig, 0.5, with_boss(50.0)).position,
        [30.0, 0.0, 5.0],
        1e-3,
    );
}
