//! Warps while a camera shows that cannot come along.

use crate::common::{FRAME, assert_at, at, run};
use crate::linear;
use CastleCamera::{Explore, Spectator, Stage};
use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3};

camera_rig! {
    rig Castle {
        default: Explore,
        camera Explore { body: Follow { offset: (0, 0, 5) } }
        // The body says whether a camera comes along, whatever its view.
        camera Stage { priority: 1, view: ViewKind::ThirdPerson, body: Tripod { position: (500, 0, 5) } }
        camera Spectator { priority: 2, body: Fly { offset: (0, 0, 9) } }
        zone Hall { priority: 3, volume: SphereVolume { radius: 10 }, body: Tripod { position: (0, 6, 8) } }
        zone Crypt {
            priority: 4,
            volume: SphereVolume { center: (-900, 0, 0), radius: 10 },
            body: Tripod { position: (-900, 6, 8) },
        }
        blends { _ -> _: linear(1.0) }
    }
}

fn settled_at(x: f32) -> Castle {
    let mut rig = Castle::new();
    run(&mut rig, 0.1, at(x, 0.0, 0.0));
    rig
}

fn warp(rig: &mut Castle, from: f32, to: f32) -> Shot<CastleCamera> {
    rig.warp([to - from, 0.0, 0.0]);
    rig.update(FRAME, at(to, 0.0, 0.0))
}

#[test]
fn a_warp_far_out_of_a_fixed_zone_cuts_however_much_of_it_showed() {
    // Whole, half faded in, and under the exit threshold.
    for from in [0.0, 8.75, 9.8] {
        for (to, camera) in [(1000.0, [1000.0, 0.0, 5.0]), (-900.0, [-900.0, 6.0, 8.0])] {
            let shot = warp(&mut settled_at(from), from, to);
            assert!(shot.cut, "from {from} to {to}");
            assert_at(shot.position, camera, 1e-3);
        }
    }
}

#[test]
fn a_warp_far_away_ends_a_running_blend_and_a_fade_from_a_fixed_camera() {
    let mut rig = settled_at(0.0);
    run(&mut rig, 0.3, at(12.0, 0.0, 0.0));
    assert_at(
        warp(&mut rig, 12.0, 1000.0).position,
        [1000.0, 0.0, 5.0],
        1e-3,
    );

    rig.set_active(Stage, true);
    run(&mut rig, 2.0, at(500.0, 0.0, 0.0));
    assert_at(
        warp(&mut rig, 500.0, -900.0).position,
        [-900.0, 6.0, 8.0],
        1e-3,
    );
}

#[test]
fn a_short_warp_out_of_a_zone_blends_and_one_that_changes_nothing_is_no_cut() {
    let shot = warp(&mut settled_at(0.0), 0.0, 11.0);
    assert!(!shot.cut && shot.camera == Explore);
    assert_at(
        shot.position,
        [11.0 * FRAME, 6.0 - 6.0 * FRAME, 8.0 - 3.0 * FRAME],
        1e-3,
    );

    let mut rig = settled_at(500.0);
    rig.push(Stage);
    run(&mut rig, 2.0, at(500.0, 0.0, 0.0));
    assert!(!warp(&mut rig, 500.0, 2000.0).cut);
    rig.pop();
    assert!(!rig.update(FRAME, at(2000.0, 0.0, 0.0)).cut);
}

#[test]
fn a_warp_toward_a_camera_that_stays_leaves_its_frozen_pose_in_place() {
    for camera in [Stage, Spectator] {
        let mut rig = settled_at(100.0);
        rig.cameras.spectator.body.set_position([500.0, 0.0, 5.0]);
        rig.push(camera);
        run(&mut rig, 2.0, at(100.0, 0.0, 0.0));
        rig.pop();
        rig.blend_next(linear(1.0).source(BlendSource::Frozen));
        rig.warp([410.0, 0.0, 0.0]);
        assert_at(rig.shot().position, [500.0, 0.0, 5.0], 0.0);
        assert_at(
            rig.update(0.5, at(510.0, 0.0, 0.0)).position,
            [505.0, 0.0, 5.0],
            1e-3,
        );
    }
}

camera_rig! {
    rig Yard {
        default: Round,
        camera Round { body: DynamicOrbit }
        camera Post { priority: 1, body: Tripod { position: (0, 3, 0) } }
        mix Both { priority: 2, of: [Round, Post], weights: [1, 1] }
    }
}

#[test]
fn a_warp_round_a_fixed_camera_that_shares_the_picture_is_a_cut_and_never_a_whip() {
    let before = Vec3::new(0.0, 0.0, -5.0);
    for camera in [YardCamera::Post, YardCamera::Both] {
        for degrees in (-180..=180_i16).step_by(20) {
            let mut rig = Yard::new();
            rig.update(FRAME, Target::at(before));
            rig.push(camera);
            let seconds = if camera == YardCamera::Both { 2.0 } else { 0.2 };
            run(&mut rig, seconds, Target::at(before));
            // The target stays as far from the tripod as it was.
            let after = Quat::from_rotation_y(f32::from(degrees).to_radians()) * before;
            rig.warp(after - before);
            let mut last = rig.update(FRAME, Target::at(after));
            let [from, to] = [before, after].map(|it| it - Vec3::Y * 3.0);
            let is_swung = from.angle_between(to).to_degrees() > 30.0;
            assert_eq!(last.cut, is_swung, "{camera}, {degrees}°");
            for _ in 0..60 {
                let shot = rig.update(FRAME, Target::at(after));
                let turned = Vec3::from(shot.forward()).angle_between(last.forward().into());
                assert!(turned.to_degrees() < 720.0 * FRAME, "{camera}, {degrees}°");
                last = shot;
            }
        }
    }
}
