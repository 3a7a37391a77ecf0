use crate::common::{FRAME, angles, assert_at, assert_near, at};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;
use camera_rig::stage::glam::Mat4;
use core::time::Duration;

camera_rig! {
    rig Still { camera Main { fov: 50deg, body: Tripod { position: (3, 4, 12) } } }
    rig Unreal { axes: Axes::Z_UP_LH, camera Main { body: Tripod { position: (3, 4, 12) } } }
    rig Chase { camera Main { body: Follow } }
}

#[test]
fn the_view_matrix_puts_what_the_camera_faces_straight_ahead() {
    let in_view = |matrix, point: Vec3| Mat4::from_cols_array_2d(&matrix).transform_point3(point);
    let shot = Still::new().update(FRAME, at(0.0, 0.0, 0.0));
    let expected = Mat4::from_rotation_translation(
        camera_rig::stage::Quat::from_array(shot.rotation),
        shot.position.into(),
    );
    assert!(Mat4::from_cols_array_2d(&shot.view_matrix()).abs_diff_eq(expected.inverse(), 1e-5));
    assert_at(
        in_view(shot.view_matrix(), Vec3::ZERO),
        [0.0, 0.0, -13.0],
        1e-5,
    );
    assert_near(shot.focus_distance, 13.0, 1e-5);
    assert_eq!(
        (shot.fov(), shot.ortho_height()),
        (Some(Angle::degrees(50.0)), None)
    );
    assert_at(
        shot.steady.ground_forward(),
        Vec3::new(-3.0, 0.0, -12.0).normalize(),
        1e-6,
    );

    let shot = Unreal::new().update(FRAME, at(0.0, 0.0, 0.0));
    let corner = Vec3::from(shot.right()) + 2.0 * Vec3::from(shot.up());
    assert_at(in_view(shot.view_matrix(), corner), [1.0, 2.0, 13.0], 1e-5);
}

#[test]
fn interpolation_is_level_and_honours_a_cut() {
    let mut rig = Still::new();
    rig.cameras.main.body.position = [0.0, 10.0, 10.0];
    let first = rig.update(FRAME, at(0.0, 0.0, 0.0));
    rig.cameras.main.body.position = [10.0, 10.0, 0.0];
    rig.cameras.main.lens = Lens::perspective(Angle::degrees(70.0));
    let second = rig.update(FRAME, at(0.0, 0.0, 0.0));
    let between = first.interpolate(&second, 0.25);
    assert_at(between.position, [2.5, 10.0, 7.5], 1e-5);
    assert_near(angles(&between).0, -22.5, 1e-3);
    assert_near(between.right()[1], 0.0, 1e-6);
    assert_near(between.fov().unwrap().as_degrees(), 55.0, 1e-3);
    assert_eq!(second.interpolate(&first, 0.25), first);
    assert_eq!(first.interpolate(&second, f32::NAN), second);
}

#[test]
fn looking_straight_down_or_from_the_target_keeps_the_heading() {
    let mut rig = Still::new();
    let mut from = |position| {
        rig.cameras.main.body.position = position;
        rig.update(FRAME, at(0.0, 0.0, 0.0))
    };
    from([-5.0, 5.0, 0.0]);
    let above = from([0.0, 5.0, 0.0]);
    assert_at(above.forward(), Vec3::NEG_Y, 1e-6);
    assert_at(above.up(), Vec3::X, 1e-6);
    assert_eq!(from([0.0; 3]).rotation, above.rotation);
}

#[test]
fn a_step_is_seconds_a_duration_or_a_tick() {
    let x_after = |dt: Tick| {
        let mut rig = Chase::new();
        rig.update(0.0, at(0.0, 0.0, 0.0));
        rig.update(0.0, at(10.0, 0.0, 0.0));
        rig.update(1e-8, at(10.0, 0.0, 0.0));
        rig.update(dt, at(10.0, 0.0, 0.0)).position[0]
    };
    for dt in [
        0.1.into(),
        Duration::from_millis(100).into(),
        Tick::game(0.1).real(5.0),
    ] {
        assert_near(x_after(dt), 5.0, 1e-4);
    }
}

#[test]
fn a_rig_is_a_const() {
    const RIG: Chase = Chase::new();
    assert_eq!(RIG.shot(), Chase::default().shot());
}
