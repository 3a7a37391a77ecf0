//! Cameras that follow, on a planet and in a loop.

use crate::common::{FRAME, assert_at, assert_near, origin, step};
use crate::*;
use core::f32::consts::{FRAC_PI_2, LN_2};

camera_rig! {
    pub rig Walker {
        up: Up { half_life: 0s },
        default: Chase,
        camera Chase { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
        camera Ghost { priority: 2, body: Fly }
        blends { _ -> _: Blend { time: 300ms, inherit: true } }
    }
}

/// How far `Follow` trails for each unit of speed: its spring's rate is 1.6783 over the half-life.
const TRAIL: f32 = 2.0 * 0.1 / 1.6783;

fn eased(camera: WalkerCamera) -> Walker {
    let mut rig = Walker::new();
    rig.up.half_life = Seconds::millis(150.0);
    rig.push(camera);
    rig
}

#[test]
fn follow_trails_as_on_flat_ground_at_any_frame_rate_and_for_an_hour() {
    for (rate, seconds) in [(30.0, 10.0), (240.0, 10.0), (20.0, 3600.0)] {
        let (mut rig, mut runner) = (Walker::new(), Runner::new(10.0, rate));
        runner.run(&mut rig, seconds - 5.0);
        for _ in 0..(5.0 * rate) as u32 {
            let eye = runner.step(&mut rig).position;
            assert_at(runner.offset_of(eye), [0.0, 2.0, 5.0 + 10.0 * TRAIL], 1e-3);
        }
    }
}

#[test]
fn an_eased_up_lags_by_its_half_life_and_the_subject_does_not_sink() {
    let (mut rig, mut runner) = (eased(WalkerCamera::Eyes), Runner::new(10.0, 60.0));
    let (eye, lag) = (runner.run(&mut rig, 10.0).position, 0.15 / LN_2);
    assert_at(
        runner.offset_of(eye),
        [0.0, 1.7 * lag.cos(), 1.7 * lag.sin()],
        1e-3,
    );
}

#[test]
fn the_way_round_an_octant_turns_the_heading_by_a_right_angle() {
    for half_life in [0.0, 0.15] {
        let mut rig = eased(WalkerCamera::Eyes);
        rig.up.half_life = Seconds::new(half_life);
        for corners in [Vec3::Y, Vec3::NEG_Z, Vec3::X, Vec3::Y, Vec3::Y].windows(2) {
            for frame in 1..=180_u8 {
                let (sin, cos) = (FRAC_PI_2 * f32::from(frame) / 180.0).sin_cos();
                let up = (corners[0] * cos + corners[1] * sin).normalize();
                rig.set_up_direction(up);
                rig.update(FRAME, Target::at(up * RADIUS));
            }
        }
        assert_at(rig.shot().forward(), Vec3::X, 1e-3);
        assert_eq!(rig.look_angles(), (Angle::ZERO, Angle::ZERO));
        assert_at(
            Quat::from_array(rig.frame_rotation()) * Vec3::NEG_Z,
            Vec3::X,
            1e-3,
        );
    }
}

#[test]
fn a_flip_rolls_right_whatever_the_noise() {
    for noise in [Vec3::ZERO, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
        for rate in [30_u8, 240] {
            let (mut rig, dt) = (eased(WalkerCamera::Chase), 1.0 / f32::from(rate));
            rig.update(dt, origin());
            rig.set_up_direction(Vec3::NEG_Y + 0.001 * noise);
            let mut after = |frames: f32| {
                (0..frames.round() as u32)
                    .map(|_| rig.update(dt, origin()))
                    .last()
                    .unwrap()
            };
            assert_at(after(0.3 / dt).position, [1.414, -1.414, 5.0], 0.01);
            let shot = after(4.0 / dt);
            assert_at(shot.position, [0.0, -2.0, 5.0], 0.01);
            assert_at(shot.steady.ground_forward(), Vec3::NEG_Z, 0.002);
        }
    }
}

#[test]
fn a_flip_rolls_right_in_every_axes() {
    macro_rules! flips {
        ($($Axes:ident),*) => {$({
            camera_rig! { #[allow(missing_ortho)] rig Flip { axes: Axes::$Axes, up: Up, camera Main { body: Follow } } }
            let (mut rig, axes) = (Flip::new(), Flip::AXES);
            rig.update(FRAME, origin());
            rig.set_up_direction(-axes.up());
            assert_at(rig.update(0.15, origin()).steady.right(), -axes.up(), 1e-3);
        })*};
    }
    flips!(Y_UP_RH, Z_UP_RH, Y_UP_LH, Z_UP_LH, XY_Y_UP, XY_Y_DOWN);
}

#[test]
fn a_cut_snaps_the_up_and_a_reset_forgets_it() {
    let mut rig = eased(WalkerCamera::Chase);
    rig.update(FRAME, origin());
    rig.set_up_direction(Vec3::X);
    rig.cut();
    assert_at(rig.update(FRAME, origin()).position, [2.0, 0.0, 5.0], 1e-5);
    rig.reset();
    assert_eq!(rig.update(FRAME, origin()).position, [0.0, 2.0, 5.0]);
}

#[test]
fn a_bad_direction_is_ignored_and_reported_and_any_length_will_do() {
    let mut rig = Walker::new();
    for length in [1e-40, 1.0, f32::MAX] {
        rig.set_up_direction(Vec3::X * length);
        assert!(rig.update(FRAME, origin()).issues.is_empty());
        for bad in [
            Vec3::ZERO,
            Vec3::NAN,
            Vec3::INFINITY,
            Vec3::new(1.0, f32::NAN, 0.0),
        ] {
            rig.set_up_direction(bad);
            assert!(
                rig.update(FRAME, origin())
                    .issues
                    .contains(Issue::InvalidInput)
            );
            assert_at(rig.shot().position, [2.0, 0.0, 5.0], 1e-5);
        }
    }
}

#[test]
fn fly_takes_its_horizon_from_the_up_and_takes_over_with_no_jump() {
    let (mut rig, mut runner) = (eased(WalkerCamera::Chase), Runner::new(10.0, 60.0));
    runner.run(&mut rig, 2.8);
    runner.speed = 0.0;
    let (before, up) = (runner.run(&mut rig, 4.0), runner.place() / RADIUS);
    rig.push(WalkerCamera::Ghost);
    assert!(step(&before, &runner.run(&mut rig, 1.0)) < 1e-3);

    rig.look(Look::delta(Angle::degrees(70.0), Angle::ZERO));
    rig.cameras.ghost.body.set_movement([0.0, 1.0, 0.0]);
    let shot = runner.run(&mut rig, 1.0);
    assert_near(Vec3::from(shot.right()).dot(up), 0.0, 1e-4);
    assert_at(
        (Vec3::from(shot.position) - Vec3::from(before.position)).normalize(),
        up,
        1e-3,
    );
}

#[test]
fn ground_forward_interpolation_and_stereo_go_by_the_up() {
    let mut rig = eased(WalkerCamera::Eyes);
    let up = Vec3::new(0.6, -0.7, 0.3).normalize();
    rig.set_up_direction(up);
    rig.set_look(Angle::ZERO, Angle::degrees(-40.0));
    let (before, frame) = (
        rig.update(FRAME, origin()),
        Quat::from_array(rig.frame_rotation()),
    );
    assert_at(before.steady.ground_forward(), frame * Vec3::NEG_Z, 2e-3);

    rig.look(Look::delta(Angle::degrees(60.0), Angle::ZERO));
    let between = before.interpolate(&rig.update(FRAME, origin()), 0.5);
    assert_at(
        between.right(),
        frame * Quat::from_rotation_y(-30_f32.to_radians()) * Vec3::X,
        2e-3,
    );

    rig.set_stereo(true);
    assert_at(rig.update(FRAME, origin()).up(), up, 1e-5);
}

#[test]
fn in_2d_the_view_rolls_round_a_planet() {
    camera_rig! {
        #[allow(missing_ortho)]
        rig Flat { axes: Axes::XY_Y_UP, up: Up { half_life: 0s }, camera Main { body: Follow { offset: (0, 3) } } }
    }
    let mut rig = Flat::new();
    for frame in 0..=700_u16 {
        let (sin, cos) = (FRAC_PI_2 * f32::from(frame.min(500)) / 100.0).sin_cos();
        rig.set_up_direction([sin, cos, 9.0]);
        rig.update(FRAME, Target::at_2d([RADIUS * sin, RADIUS * cos]));
    }
    let shot = rig.shot();
    assert_at(shot.position, [13.0, 0.0, 0.0], 1e-3);
    assert_at(shot.up(), Vec3::X, 1e-4);
    assert_at(shot.forward(), Vec3::NEG_Z, 1e-6);
    rig.set_up_direction(Vec3::Z);
    assert!(
        rig.update(FRAME, origin())
            .issues
            .contains(Issue::InvalidInput)
    );
}

camera_rig! {
    rig Racer {
        up: Up { half_life: 0s },
        default: Chase,
        camera Chase { body: Follow { frame: OffsetFrame::Heading }, aim: LookAt }
        camera Stand { priority: 1, body: Tripod { position: (15, 10, -3) }, aim: LookAt }
        blends { _ -> _: 1s }
    }
}

/// Drives one frame further through a loop that stands on the origin, and gives the car's pose.
fn drive(rig: &mut Racer, distance: &mut f64) -> (Vec3, Quat) {
    *distance += 20.0 * f64::from(FRAME);
    let turn = turn_after(*distance).conjugate();
    let car = Vec3::Y * RADIUS - turn * Vec3::Y * RADIUS;
    rig.set_up_direction(turn * Vec3::Y);
    rig.update(FRAME, Target::at(car).facing(turn));
    (car, turn)
}

#[test]
fn in_a_loop_the_view_does_not_flip() {
    let (mut rig, mut lagging, mut distance) = (Racer::new(), Racer::new(), 0.0);
    lagging.up.half_life = Seconds::millis(150.0);
    for frame in 0..600 {
        drive(&mut lagging, &mut distance.clone());
        let (car, turn) = drive(&mut rig, &mut distance);
        assert_at(rig.shot().right(), Vec3::X, 1e-4);
        assert_at(lagging.shot().right(), Vec3::X, 1e-4);
        if frame > 180 {
            let offset = turn.conjugate() * (Vec3::from(rig.shot().position) - car);
            assert_at(offset, [0.0, 2.0, 5.0 + 20.0 * TRAIL], 2e-3);
            assert_near(
                Quat::from_array(lagging.frame_rotation()).angle_between(turn),
                2.0 * 0.15 / LN_2,
                1e-3,
            );
        }
    }
}

#[test]
fn a_blend_to_a_tripod_and_back_keeps_the_car_centred_at_any_phase() {
    for wait in (60..250).step_by(7) {
        let (mut rig, mut distance) = (Racer::new(), 0.0);
        for frame in 0..wait + 200 {
            rig.set_active(RacerCamera::Stand, (wait..wait + 100).contains(&frame));
            let (before, (car, _)) = (rig.shot(), drive(&mut rig, &mut distance));
            assert!(
                off_centre(&rig.shot(), car) < 0.1,
                "after {wait}, in frame {frame}"
            );
            assert!(
                frame == 0 || Vec3::from(before.up()).distance(rig.shot().up().into()) < 0.2,
                "after {wait}, in frame {frame}"
            );
            if frame == wait + 99 {
                assert_near(rig.shot().right()[1], 0.0, 1e-5);
                assert!(rig.shot().up()[1] > 0.0);
            }
        }
    }
}
