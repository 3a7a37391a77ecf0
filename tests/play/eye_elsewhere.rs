//! The eye under other lenses, in first person, in vehicles and with an up that turns.

use crate::common::*;
use crate::eye::walk;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3};

camera_rig! {
    rig Outside {
        up: Up,
        camera Main { body: DynamicOrbit { offset: HEAD, elevation: 0deg }, constraints: [Collide] }
    }

    rig Eyes { camera Main { fov: 75deg, body: FirstPerson, constraints: [Collide], modifiers: [Lean] } }
}

#[test]
fn the_near_plane_stays_out_of_a_wall_under_any_lens_and_aspect() {
    let blocks = [FLOOR, [[0.3, 0.0, -30.0], [5.0, 9.0, 30.0]]];
    let cases = [
        (21.0, 60.0, 0.1),
        (32.0, 60.0, 0.1),
        (16.0, 90.0, 0.1),
        (32.0, 90.0, 0.1),
        (16.0, 60.0, 0.3),
    ];
    for (width, fov, near) in cases {
        let (mut rig, aspect) = (Outside::new(), width / 9.0);
        rig.cameras.main.lens = Lens::perspective(Angle::degrees(fov));
        rig.set_aspect(aspect);
        rig.set_near_plane(near);
        for frame in 0..480 {
            rig.look(Look::delta(Angle::degrees(-0.75), Angle::ZERO));
            let shot = rig.update_in(&mut |sweep| cast(&blocks, sweep), FRAME, origin());
            let is_clear = near_corners(&shot, near, aspect)
                .iter()
                .all(|corner| corner.x < 0.3);
            assert!(
                is_clear && shot.cut == (frame == 0),
                "{width}:9, {fov}°, frame {frame}: {shot:?}"
            );
        }
    }
}

#[test]
fn a_bad_height_or_near_plane_is_reported_and_a_good_one_outlasts_a_reset() {
    let mut rig = Outside::new();
    rig.set_subject_height(180.0);
    for bad in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        for set in [Outside::set_subject_height, Outside::set_near_plane] {
            rig.reset();
            set(&mut rig, bad);
            assert!(
                rig.update(FRAME, origin())
                    .issues
                    .contains(Issue::InvalidInput)
            );
        }
    }
    assert_eq!(rig.subject_height(), 180.0);
    assert_near(camera_rig::host::near_plane(&rig), 10.0, 1e-5);
}

#[test]
fn a_lean_keeps_the_near_plane_out_of_a_wall_with_or_without_collide() {
    for collides in [false, true] {
        let (mut rig, blocks) = (Eyes::new(), [FLOOR, [[0.35, 0.0, -9.0], [1.0, 4.0, 9.0]]]);
        rig.cameras.main.constraints.collide.enabled = collides;
        rig.cameras.main.body.yaw = Angle::degrees(35.0);
        rig.set_lean(1.0);
        for (shot, _) in walk(&mut rig, &blocks, Vec3::ZERO, Vec3::ZERO, 2.0) {
            assert!(
                near_corners(&shot, 0.1, 16.0 / 9.0)
                    .iter()
                    .all(|corner| corner.x < 0.35)
            );
        }
        assert!(rig.shot().position[0] > 0.03);
    }
}

#[test]
fn the_eye_stays_under_a_low_roof_in_a_slide() {
    let (mut rig, blocks) = (Eyes::new(), [FLOOR, [[-9.0, 1.1, -30.0], [9.0, 4.0, -5.0]]]);
    for frame in 0..120_u8 {
        // The player ducks half a unit before the opening, at 6 a second.
        let z = -0.1 * f32::from(frame);
        rig.cameras.main.body.offset[1] = if z < -4.45 { 0.8 } else { 1.7 };
        let shot = rig.update_in(&mut |sweep| cast(&blocks, sweep), FRAME, at(0.0, 0.0, z));
        assert!(z >= -5.0 || shot.position[1] <= 1.1, "at {z}: {shot:?}");
        assert!(
            gap(&blocks, shot.position) > 0.18 && shot.cut == (frame == 0),
            "at {z}: {shot:?}"
        );
        assert_eq!(angles(&shot), (0.0, 0.0));
    }
    assert_at(rig.shot().position, [0.0, 0.8, -11.9], 1e-2);
}

/// Where the eye ends in a cabin whose back wall is 2 behind a player who looks round.
fn in_the_cabin(speed: f32, tell: fn(&mut Outside, [Vec3; 2])) -> Vec3 {
    let (mut rig, mut ship) = (Outside::new(), Vec3::ZERO);
    for frame in 0..240_u8 {
        let next = Vec3::NEG_Z * (speed * FRAME * f32::from(frame));
        tell(&mut rig, [std::mem::replace(&mut ship, next), next]);
        rig.look(Look::delta(
            Angle::degrees(if frame < 60 { 0.5 } else { 0.0 }),
            Angle::ZERO,
        ));
        let cabin = [[[-9.0, -1.0, 2.0 + ship.z], [9.0, 9.0, 2.2 + ship.z]]];
        let shot = rig.update_in(&mut |sweep| cast(&cabin, sweep), FRAME, Target::at(ship));
        assert!(
            shot.cut == (frame == 0) && gap(&cabin, shot.position) > 0.154,
            "{frame} at {speed}: {shot:?}"
        );
    }
    Vec3::from(rig.shot().position) - ship
}

#[test]
fn the_arm_in_a_fast_ship_is_as_at_rest() {
    let tellings: [fn(&mut Outside, [Vec3; 2]); 3] = [
        |rig, [from, to]| rig.warp(to - from),
        |rig, [from, to]| rig.warp_through(Portal::new(from, Quat::IDENTITY, to, Quat::IDENTITY)),
        |_, _| {},
    ];
    let at_rest = in_the_cabin(0.0, |_, _| {});
    assert!((1.5..1.9).contains(&at_rest.z), "{at_rest}");
    for speed in [40.0, 60.0, 100.0, 250.0] {
        for (tell, within) in tellings.into_iter().zip([0.01, 0.01, 0.1]) {
            assert_at(in_the_cabin(speed, tell), at_rest, within);
        }
    }
}

#[test]
fn the_perch_is_over_the_head_whichever_way_is_up() {
    let [upright, turned] = [Quat::IDENTITY, Quat::from_rotation_z(2.0)].map(|turn| {
        let mut rig = Outside::new();
        rig.set_up_direction(turn * Vec3::Y);
        let mut world = walls([(turn * Vec3::NEG_Y, 0.0), (Vec3::Z, 0.35)]);
        let shot = rig.update_in(&mut world, FRAME, origin());
        [shot.position, shot.forward()].map(|it| turn.conjugate() * Vec3::from(it))
    });
    assert!(upright[0].y > 2.1);
    assert_at(turned[0], upright[0], 1e-3);
    assert_at(turned[1], upright[1], 1e-3);
}

#[test]
fn a_warp_that_leaves_the_eye_behind_a_wall_is_a_cut_and_any_other_is_not() {
    let blocks = [FLOOR, [[10.0, 0.0, 2.0], [30.0, 9.0, 2.2]]];
    for (x, cuts) in [(20.0, true), (-20.0, false)] {
        let mut rig = Outside::new();
        walk(&mut rig, &blocks, Vec3::ZERO, Vec3::ZERO, 0.2);
        rig.warp([x, 0.0, 0.0]);
        let (shot, _) = walk(&mut rig, &blocks, Vec3::X * x, Vec3::ZERO, FRAME)[0];
        assert_eq!((shot.cut, shot.position[2] < 2.0), (cuts, cuts));
    }
}
