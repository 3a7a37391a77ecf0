//! The crosshair stays where the player put it.

use crate::common::*;
use crate::scenery::*;
use camera_rig::Aiming;
use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3};

camera_rig! {
    rig Gunner {
        default: Hip,
        camera Hip { body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(4) } }
        camera Sights { priority: 1, fov: 40deg, body: Shoulder { offset: HEAD, keep_aim: true } }
        modifiers: [Shake { keep_aim: true, max_offset: 0.1 }],
        blends { _ -> _: Blend { time: 250ms, keep_aim: true } }
    }

    rig Hero {
        camera Eyes {
            body: TrueFirstPerson { socket_weight: 0, recoil: Some(Recoil { random_yaw: 0deg }) },
        }
    }

    rig Crane { axes: Axes::Z_UP_RH, camera Main { body: Shoulder } }
}

const DISTANCES: [f32; 5] = [2.0, 5.0, 10.0, 30.0, 100.0];

/// How far the middle of the view passes from a point.
fn miss<C: Copy>(shot: &Shot<C>, point: impl Into<Vec3>) -> f32 {
    let step = point.into() - Vec3::from(shot.position);
    assert!(step.dot(shot.forward().into()) > 0.0);
    step.reject_from(shot.forward().into()).length()
}

/// A rig at rest that aims a little up and aside at a wall, with the wall and the point on it.
fn aiming(distance: f32, sights: bool) -> (Gunner, impl FnMut(Sweep) -> Option<f32>, [f32; 3]) {
    let (mut rig, mut wall) = (Gunner::new(), walls([(Vec3::NEG_Z, distance)]));
    rig.set_active(GunnerCamera::Sights, sights);
    rig.set_look(Angle::degrees(12.0), Angle::degrees(7.0));
    rig.update_in(&mut wall, FRAME, origin());
    let point = rig.crosshair(&mut wall, 1000.0).unwrap();
    assert_near(point[2], -distance, 1e-3);
    (rig, wall, point)
}

fn worst_miss(rig: &mut Gunner, world: &mut impl Surroundings, point: [f32; 3]) -> f32 {
    let misses = (0..90).map(|_| miss(&rig.update_in(world, FRAME, origin()), point));
    misses.fold(0.0, f32::max)
}

#[test]
fn raising_and_lowering_the_sights_keeps_the_crosshair() {
    for distance in DISTANCES {
        let (mut rig, mut wall, point) = aiming(distance, false);
        for raised in [true, false] {
            rig.set_active(GunnerCamera::Sights, raised);
            assert_near(worst_miss(&mut rig, &mut wall, point), 0.0, 0.02);
        }
    }
}

#[test]
fn a_change_of_mind_keeps_the_crosshair() {
    for distance in DISTANCES {
        let (mut rig, mut wall, point) = aiming(distance, false);
        for frame in 0..60 {
            rig.set_active(GunnerCamera::Sights, frame % 14 < 8);
            let shot = rig.update_in(&mut wall, FRAME, origin());
            assert_near(miss(&shot, point), 0.0, 0.02);
        }
    }
}

#[test]
fn without_keep_look_the_crosshair_moves_by_the_side_offset() {
    let (mut rig, mut wall, point) = aiming(10.0, false);
    rig.blend_next(
        Blend::over(Seconds::millis(250.0))
            .inherit(true)
            .keep_look(false),
    );
    rig.set_active(GunnerCamera::Sights, true);
    let side = rig.cameras.sights.body.side_offset;
    worst_miss(&mut rig, &mut wall, point);
    assert_near(miss(&rig.shot(), point), side, 1e-3);
}

#[test]
fn swapping_sides_keeps_the_crosshair() {
    for distance in DISTANCES {
        let (mut rig, mut wall, point) = aiming(distance, true);
        for side in [-1.0, 1.0] {
            rig.cameras.sights.body.swap_sides();
            assert_near(worst_miss(&mut rig, &mut wall, point), 0.0, 0.02);
            let shot = rig.shot();
            let aside = (Vec3::from(shot.position) - Vec3::from(HEAD)).dot(shot.right().into());
            assert_near(aside, side * rig.cameras.sights.body.side_offset, 1e-3);
        }
    }
}

#[test]
fn keeping_aim_without_a_world_is_an_issue() {
    let (mut rig, ..) = aiming(10.0, false);
    rig.set_active(GunnerCamera::Sights, true);
    let shot = rig.update(FRAME, origin());
    assert!(shot.issues.contains(Issue::NoSurroundings));
}

#[test]
fn a_shake_moves_the_player_and_not_the_crosshair() {
    for distance in DISTANCES {
        let (mut rig, mut wall, point) = aiming(distance, false);
        rig.send(Impulse::shake(1.0));
        let mut most_shaken = 0.0_f32;
        for _ in 0..60 {
            let shot = rig.update_in(&mut wall, FRAME, origin());
            assert_near(miss(&shot, point), 0.0, 0.002);
            most_shaken = most_shaken.max(miss(&shot, HEAD));
        }
        assert!(most_shaken > 0.01, "{most_shaken}");
    }
}

#[test]
fn what_is_behind_the_player_is_not_under_the_crosshair() {
    let mut rig = Gunner::new();
    rig.set_look(Angle::ZERO, Angle::ZERO);
    rig.update_in(&mut walls([]), FRAME, origin());
    assert_eq!(rig.crosshair(&mut pillar([0.0, 2.0], 0.5), 50.0), None);
    let ahead = rig.crosshair(&mut pillar([0.0, -6.0], 0.5), 50.0);
    assert_at(ahead.unwrap(), [0.0, 1.6, -5.5], 1e-4);
    for reach in [5.0, 0.0, -1.0, f32::NAN] {
        assert_eq!(rig.crosshair(&mut pillar([0.0, -6.0], 0.5), reach), None);
    }
}

#[test]
fn looking_toward_a_point_puts_it_under_the_crosshair() {
    for point in [[9.0, 4.0, -3.0], [-2.0, 0.5, 2.0], [0.0, 30.0, 80.0]] {
        for sights in [false, true] {
            let (mut rig, ..) = aiming(10.0, sights);
            rig.look_toward(point);
            assert_near(miss(&run(&mut rig, 3.0, origin()), point), 0.0, 2e-3);
        }
    }
    let (mut rig, point) = (Crane::new(), [7.0, -3.0, 4.0]);
    rig.update(FRAME, origin());
    rig.look_toward(point);
    assert_near(miss(&rig.update(FRAME, origin()), point), 0.0, 1e-3);
}

#[test]
fn looking_toward_no_point_is_an_issue() {
    let (mut rig, mut wall, point) = aiming(10.0, true);
    rig.look_toward([f32::NAN; 3]);
    let shot = rig.update_in(&mut wall, FRAME, origin());
    assert!(shot.issues.contains(Issue::InvalidInput));
    assert_near(miss(&shot, point), 0.0, 1e-3);
}

#[test]
fn a_kick_goes_into_the_aim_offset_and_the_view_alike() {
    let mut rig = Hero::new();
    let player = origin().head(HEAD, Quat::IDENTITY);
    rig.update(FRAME, player);
    rig.send(Impulse::recoil(Angle::degrees(4.0), Angle::degrees(1.0)));
    let mut highest = 0.0_f32;
    for _ in 0..180 {
        let (yaw, pitch) = angles(&rig.update(FRAME, player));
        let aim = (rig.cameras.eyes.body).aim_offset(Quat::IDENTITY, Axes::Y_UP_RH);
        assert_near(aim.pitch.as_degrees(), pitch, 1e-3);
        assert_near(aim.yaw.as_degrees(), yaw, 1e-3);
        highest = highest.max(pitch);
    }
    assert_near(highest, 4.0, 0.1);
    assert_near(angles(&rig.shot()).1, 0.0, 1e-3);
}

#[test]
fn the_shot_tells_how_near_a_wall_has_pressed_the_camera() {
    camera_rig! {
        rig Pressed {
            camera Main {
                body: Follow { offset: (0, 1.6, 5), pivot: HEAD },
                constraints: [Collide { radius: 0.25 }],
            }
        }
    }
    let mut rig = Pressed::new();
    let open = rig.update_in(&mut walls([]), FRAME, origin());
    assert_near(open.subject_distance(), 5.0, 1e-4);
    let pressed = rig.update_in(&mut walls([(Vec3::Z, 1.0)]), FRAME, origin());
    let from_head = Vec3::from(pressed.position).distance(HEAD.into());
    assert_near(pressed.subject_distance(), from_head, 1e-4);
    assert!(
        pressed.position[2] <= 0.75 && from_head < 1.0,
        "{pressed:?}"
    );
}
