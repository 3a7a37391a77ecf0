use crate::common::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

/// How far a point is from the middle of the picture, where 1 is its edge.
fn off_center<C: Copy>(shot: &Shot<C>, point: [f32; 3], aspect: f32) -> f32 {
    let step = Vec3::from(point) - Vec3::from(shot.position);
    let [right, up, depth] =
        [shot.right(), shot.up(), shot.forward()].map(|way| step.dot(way.into()));
    let half_height = 0.5 * shot.lens.height_at(depth);
    assert!(half_height > 0.0, "{point:?} is behind the camera");
    (right.abs() / aspect).max(up.abs()) / half_height
}

fn ball(radius: f32) -> Target {
    at(0.0, 0.0, 0.0).radius(radius)
}

camera_rig! {
    rig Arena {
        camera Main {
            body: Follow { offset: (0, 0, 5) },
            constraints: [Fit { margin: 0, half_life: 400ms }],
            aim: LookAt,
        }
    }
}

camera_rig! {
    rig Brawl {
        axes: Axes::XY_Y_UP,
        camera Main { ortho: 10, body: Follow, constraints: [Fit { margin: 0.2 }] }
    }
}

#[test]
fn it_moves_back_until_the_ball_touches_the_narrow_side_of_the_picture() {
    // At 60° that is twice its radius away. It never moves closer than the body is.
    for (radius, distance) in [(0.0, 5.0), (2.0, 5.0), (7.0, 14.0)] {
        let shot = Arena::new().update(FRAME, ball(radius));
        assert_at(shot.position, [0.0, 0.0, distance], 1e-4);
        assert_eq!(shot.lens, Lens::DEFAULT);
    }
    let mut upright = Arena::new();
    upright.set_aspect(0.5);
    let half_width = (0.5 * 30_f32.to_radians().tan()).atan();
    let shot = upright.update(FRAME, ball(7.0));
    assert_at(shot.position, [0.0, 0.0, 7.0 / half_width.sin()], 1e-3);
}

#[test]
fn at_the_end_of_its_retreat_it_widens_the_lens_up_to_a_limit() {
    let touching = |radius: f32| 2.0 * (radius / 8.0).asin().to_degrees();
    for (radius, fov) in [
        (4.0, 60.0),
        (5.0, touching(5.0)),
        (7.0, 100.0),
        (50.0, 100.0),
    ] {
        let mut rig = Arena::new();
        rig.cameras.main.constraints.fit.max_retreat = Some(3.0);
        let shot = rig.update(FRAME, ball(radius));
        assert_at(shot.position, [0.0, 0.0, 8.0], 1e-4);
        assert_near(shot.fov().unwrap().as_degrees(), fov, 1e-2);
    }
}

#[test]
fn it_makes_room_at_once_and_closes_in_by_its_half_life() {
    for rate in [30_u8, 240] {
        let (mut rig, dt) = (Arena::new(), 1.0 / f32::from(rate));
        rig.update(dt, ball(1.0));
        assert_near(rig.update(dt, ball(7.5)).position[2], 15.0, 1e-4);
        for _ in 0..rate / 5 * 2 {
            rig.update(dt, ball(1.0));
        }
        assert_near(rig.shot().position[2], 10.0, 1e-3);
    }
}

#[test]
fn an_orthographic_lens_grows_and_the_camera_stays() {
    let fighters = |apart: f32| {
        Target::group([-0.5, 0.5].map(|side| (Target::at_2d([side * apart, 3.0]).radius(1.0), 1.0)))
    };
    for (apart, max_height, height) in [
        (2.0, None, 10.0),
        (14.0, None, 20.0),
        (14.0, Some(15.0), 15.0),
    ] {
        let mut rig = Brawl::new();
        rig.cameras.main.constraints.fit.max_height = max_height;
        let shot = rig.update(FRAME, fighters(apart).unwrap());
        assert_eq!(shot.position, [0.0, 3.0, 0.0]);
        assert_near(shot.ortho_height().unwrap(), height, 1e-4);
    }
}

#[test]
fn every_member_of_a_roaming_group_stays_within_the_margin() {
    let mut random = fastrand::Rng::with_seed(3);
    for aspect in [0.6, 1.0, 16.0 / 9.0] {
        let (mut arena, mut brawl) = (Arena::new(), Brawl::new());
        arena.cameras.main.constraints.fit.margin = 0.2;
        arena.set_aspect(aspect);
        brawl.set_aspect(aspect);
        let (mut members, mut widest) = ([[0.0_f32; 3]; 4], 0.0_f32);
        for _ in 0..600 {
            let dt = 0.1 * random.f32();
            for part in members.as_flattened_mut() {
                *part += (random.f32() - 0.5) * 30.0 * dt;
            }
            let weighted = members.iter().zip([1.0, 1.0, 2.0, 3.0]);
            let group =
                Target::group(weighted.map(|(at, weight)| (Target::at(*at), weight))).unwrap();
            let (solid, flat) = (arena.update(dt, group), brawl.update(dt, group));
            for member in members {
                let off = off_center(&solid, member, aspect).max(off_center(&flat, member, aspect));
                assert!(off <= 0.8 + 1e-4, "{member:?} is at {off}");
                widest = widest.max(off);
            }
        }
        assert!(widest > 0.7, "the picture is needlessly wide: {widest}");
    }
}

#[test]
fn it_fits_what_is_off_to_the_side_and_what_the_camera_only_looks_at() {
    camera_rig! {
        rig Hunt {
            targets: [player, beast],
            default: Side,
            camera Side { body: Shoulder { side_offset: 2, distance: 3 }, constraints: [Fit { margin: 0 }] }
            camera Lock {
                priority: 1,
                look_at: beast,
                body: Follow { offset: (0, 0, 5) },
                constraints: [Fit { margin: 0 }],
                aim: LookAt,
            }
        }
    }
    let targets = || HuntTargets {
        player: at(0.0, -1.6, 0.0).radius(3.0),
        beast: at(6.0, -1.6, 5.0).radius(8.0),
    };
    // The edge of a 60° cone passes the ball at its radius.
    let aside = 2_f32.hypot(1.6);
    let depth = (3.0 + aside * 30_f32.to_radians().cos()) / 0.5;
    assert_at(
        Hunt::new().update(FRAME, targets()).position,
        [2.0, 0.0, depth],
        1e-3,
    );

    let mut rig = Hunt::new();
    rig.set_active(HuntCamera::Lock, true);
    assert_at(
        rig.update(FRAME, targets()).position,
        [6.0 - 16.0, -1.6, 5.0],
        1e-3,
    );
}
