//! Targets that teleport, go bad or are groups, and a world that moves, for every body.

use crate::support::*;

camera_rig! {
    rig Every {
        default: Tripod,
        camera Tripod { body: Tripod { position: (6, 5, 8) } }
        camera Tracking { priority: 1, body: Tracking { position: (6, 5, 8), clamp: false } }
        camera Follow { priority: 2, body: Follow { dead_zone: (1, 1, 1), look_ahead: 300ms } }
        camera Orbit { priority: 3, body: Orbit }
        camera DynamicOrbit { priority: 4, body: DynamicOrbit { follow_half_life: 100ms } }
        camera LeadingFollow { priority: 5, body: LeadingFollow }
        camera Track { priority: 6, body: Track { points: [(-2000, 3, 4), (0, 3, 4), (2000, 3, 4)] } }
        camera Shoulder { priority: 7, body: Shoulder { follow_half_life: 100ms } }
        camera FirstPerson { priority: 8, body: FirstPerson }
        camera TrueFirstPerson { priority: 9, body: TrueFirstPerson }
        camera TopDown { priority: 10, body: TopDown }
        camera Fly { priority: 11, body: Fly }
    }
}

/// A rig for each body, settled on a target at the origin.
fn each_body() -> impl Iterator<Item = (EveryCamera, Every)> {
    EveryCamera::ALL.into_iter().map(|camera| {
        let mut rig = Every::new();
        rig.push(camera);
        rig.update(FRAME, origin());
        (camera, rig)
    })
}

#[test]
fn after_a_warp_every_body_that_follows_has_moved_by_just_that_and_stays() {
    let jump = Vec3::new(1000.0, 0.0, 0.0);
    for (camera, mut rig) in each_body() {
        let follows = !matches!(camera, EveryCamera::Tripod | EveryCamera::Fly);
        let expected = Vec3::from(rig.shot().position) + jump * f32::from(follows);
        rig.warp(jump);
        for _ in 0..30 {
            assert_at(rig.update(FRAME, Target::at(jump)).position, expected);
        }
    }
}

#[test]
fn every_body_moves_with_the_origin_in_full_stride() {
    let shift = Vec3::new(-300.0, 40.0, 100.0);
    let path = |frame: u8| Vec3::new(0.1, 0.02, -0.05) * f32::from(frame);
    for (_, mut rig) in each_body() {
        for frame in 0..30 {
            rig.update(FRAME, Target::at(path(frame)));
        }
        let mut shifted = rig.clone();
        shifted.shift_origin(shift);
        for frame in 30..60 {
            let plain = rig.update(FRAME, Target::at(path(frame)));
            let moved = shifted.update(FRAME, Target::at(path(frame) + shift));
            assert_at(Vec3::from(moved.position) - shift, plain.position);
            assert_at(moved.forward(), plain.forward());
        }
    }
}

#[test]
fn a_target_that_is_nan_for_a_frame_is_one_issue_and_leaves_no_trace() {
    for (camera, mut rig) in each_body() {
        let before = rig.shot();
        for (target, issues) in [(at(f32::NAN, 0.0, 0.0), 1), (origin(), 0), (origin(), 0)] {
            let shot = rig.update(FRAME, target);
            assert_eq!(shot.issues.len(), issues, "{camera}");
            assert_at(shot.position, before.position);
            assert_at(shot.forward(), before.forward());
        }
    }
}

#[test]
fn a_camera_follows_the_weighted_centre_of_a_group_until_that_is_empty() {
    camera_rig! {
        rig Brawl {
            targets: [player, crowd?],
            default: Close,
            camera Close { body: Follow }
            camera Wide { priority: 1, active: true, follow: crowd, body: Follow { offset: (0, 9, 9) } }
            blends { _ -> _: cut }
        }
    }
    let (mut rig, player) = (Brawl::new(), origin());
    let crowd = Target::group([(player, 1.0), (at(8.0, 0.0, -4.0), 3.0)]);
    assert_at(
        rig.update(FRAME, BrawlTargets { player, crowd }).position,
        [6.0, 9.0, 6.0],
    );
    let crowd = Target::group([]);
    assert_at(
        rig.update(FRAME, BrawlTargets { player, crowd }).position,
        [0.0, 2.0, 5.0],
    );
}
