//! Tall screens, scopes, side views and crosshairs.

use crate::common::*;
use crate::scenery::walls;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

#[test]
fn below_the_least_aspect_every_lens_keeps_its_width() {
    camera_rig! {
        rig Phone {
            min_aspect: 1.5,
            default: Wide,
            camera Wide { fov: 90deg, body: Follow }
            camera Flat { priority: 1, ortho: 2, body: Follow }
            camera Rail { priority: 2, body: Track { points: [(0, 0, 5), (9, 0, 5)], start: TrackEnd { fov: 90deg } } }
        }
    }
    for (aspect, height) in [(2.0, 2.0), (1.5, 2.0), (1.0, 3.0), (0.5, 6.0)] {
        for &camera in Phone::CAMERAS {
            let mut rig = Phone::new();
            rig.set_aspect(aspect);
            rig.push(camera);
            assert_near(
                run(&mut rig, 0.1, origin()).lens.height_at(1.0),
                height,
                1e-4,
            );
        }
    }
}

#[test]
fn a_look_moves_the_picture_as_far_through_a_scope() {
    camera_rig! { rig Sniper { camera Eyes { look_fov: 60deg, body: FirstPerson } } }
    let tan = |degrees: f32| (0.5 * degrees).to_radians().tan();
    for (fov, turned) in [(90.0, 1.0), (60.0, 1.0), (6.0, tan(6.0) / tan(60.0))] {
        let mut rig = Sniper::new();
        rig.cameras.eyes.lens = Lens::perspective(Angle::degrees(fov));
        for _ in 0..4 {
            rig.update(FRAME, origin());
            rig.look(Look::delta(Angle::degrees(1.0), Angle::ZERO));
        }
        assert_near(rig.look_angles().0.as_degrees(), 4.0 * turned, 1e-4);
    }
}

#[test]
fn the_edges_of_a_perspective_side_view_stay_in_the_level() {
    camera_rig! {
        rig Side {
            camera Main {
                body: SideScroller,
                constraints: [Confine { volume: BoxVolume { center: (50, 20, 0), half_size: (50, 20, 2) }, edges: true }],
            }
            modifiers: [Jolt],
        }
    }
    let mut rig = Side::new();
    for frame in 0..60 {
        if frame == 30 {
            rig.send(Impulse::bump([-1.0, -1.0, 0.0]));
        }
        let shot = rig.update(FRAME, at(1.0, 1.0, 0.0));
        let corner = shot.screen_point([0.0; 3]).unwrap();
        assert_at(
            [corner.x, corner.y, shot.position[2]],
            [-1.0, -1.0, 12.0],
            1e-3,
        );
    }
}

#[test]
fn a_handheld_camera_that_keeps_its_aim_moves_and_the_crosshair_does_not() {
    camera_rig! {
        rig Aim { camera Main { body: Shoulder { vertical_arm: 0.4 }, modifiers: [Handheld { keep_aim: true }] } }
    }
    let (mut rig, wall, mut moved) = (Aim::new(), &mut walls([(Vec3::NEG_Z, 20.0)]), 0.0_f32);
    for _ in 0..300 {
        let shot = rig.update_in(wall, FRAME, origin());
        assert_at(rig.crosshair(wall, 99.0).unwrap(), [0.6, 2.0, -20.0], 1e-3);
        moved = moved.max(Vec3::from(shot.position).distance(shot.steady.position.into()));
    }
    assert!(moved > 0.01);
}

#[test]
fn a_vertical_arm_tips_with_the_view() {
    camera_rig! { rig Aim { camera Main { body: Shoulder { vertical_arm: 0.4, pitch: -90deg, min_pitch: -90deg } } } }
    assert_at(
        Aim::new().update(FRAME, origin()).position,
        [0.6, 1.6 + 2.5, -0.4],
        1e-5,
    );
}
