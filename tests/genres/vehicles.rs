//! Cameras that chase a vehicle, or ride in one.

use crate::common::*;
use camera_rig::prelude::*;
use camera_rig::stage::{Quat, Vec3};

camera_rig! {
    rig Race {
        default: Behind,
        camera Behind { body: Chase }
        camera Round { priority: 1, body: DynamicOrbit { relative: true, yaw_limits: [-60deg, 60deg], recenter_after: 1s } }
        camera Driver {
            priority: 2,
            body: FirstPerson { relative: true, offset: (-0.4, 1, 0), yaw_limits: [-100deg, 100deg], recenter_after: 1s },
        }
        camera Free { priority: 3, body: DynamicOrbit }
    }
}

fn turned(yaw: f32, pitch: f32, roll: f32) -> Quat {
    Axes::Y_UP_RH.rotation(
        Angle::degrees(yaw),
        Angle::degrees(pitch),
        Angle::degrees(roll),
    )
}

/// Drives for four seconds at a velocity, and gives the step from the car to the eye.
fn drive(rig: &mut Race, velocity: Vec3, nose: Option<Quat>) -> Vec3 {
    for frame in 0..=240 {
        let car = Target::at(velocity * (FRAME * frame as f32));
        rig.update(FRAME, nose.map_or(car, |nose| car.facing(nose)));
    }
    Vec3::from(rig.shot().position) - velocity * 4.0
}

#[test]
fn the_arm_stretches_by_no_more_than_it_may_at_any_speed() {
    for speed in [20.0, 60.0, 600.0] {
        let arm = drive(&mut Race::new(), Vec3::NEG_Z * speed, Some(Quat::IDENTITY));
        assert!((7.0..=7.5).contains(&arm.z), "{arm} at {speed}");
    }
}

#[test]
fn it_stays_behind_in_reverse_and_at_rest() {
    for speed in [0.0, 0.3, 3.0, 30.0] {
        let mut rig = Race::new();
        let arm = drive(&mut rig, Vec3::Z * speed, Some(Quat::IDENTITY));
        assert!(arm.z >= 4.5 && arm.x.abs() < 1e-3, "{arm} at {speed}");
    }
}

#[test]
fn it_follows_its_share_of_a_drift_and_of_a_slope_and_never_rolls() {
    let mut rig = Race::new();
    rig.cameras.behind.body.max_stretch = 0.0;
    drive(&mut rig, Vec3::NEG_Z * 30.0, Some(turned(50.0, 0.0, 0.0)));
    let level = angles(&rig.shot());
    assert_near(level.0, 50.0 - 0.4 * 50.0, 0.01);

    let arm = drive(&mut rig, Vec3::ZERO, Some(turned(0.0, 20.0, 0.0)));
    assert_at(arm, turned(0.0, 12.0, 0.0) * Vec3::new(0.0, 2.4, 6.0), 1e-2);
    drive(&mut rig, Vec3::ZERO, Some(turned(0.0, 0.0, 40.0)));
    assert_near(rig.shot().right()[1], 0.0, 1e-5);
}

#[test]
fn with_no_rotation_it_swings_behind_the_travel() {
    let arm = drive(&mut Race::new(), Vec3::X * 20.0, None);
    assert!(arm.x < -6.0 && arm.z.abs() < 0.01, "{arm}");
}

#[test]
fn a_car_that_spins_or_flips_does_not_whip_the_view() {
    let (mut rig, mut last) = (Race::new(), None::<Shot<RaceCamera>>);
    for frame in 0..600 {
        let time = FRAME * frame as f32;
        let nose = if time < 5.0 {
            turned(900.0 * time, 0.0, 0.0)
        } else {
            turned(0.0, 300.0 * time, 0.0)
        };
        let shot = rig.update(FRAME, Target::at(Vec3::NEG_Z * 30.0 * time).facing(nose));
        if let Some(last) = last.replace(shot) {
            assert!(
                crate::scenery::degrees_between(last.forward(), shot.forward()) < 540.0 * FRAME
            );
        }
    }
}

#[test]
fn look_angles_count_from_the_nose_within_their_limits_and_come_back() {
    for (camera, limit) in [(RaceCamera::Round, 60.0), (RaceCamera::Driver, 100.0)] {
        let (mut rig, car) = (Race::new(), |yaw| origin().facing(turned(yaw, 0.0, 0.0)));
        rig.push(camera);
        assert_near(angles(&rig.update(FRAME, car(-120.0))).0, -120.0, 1e-3);
        rig.look(Look::delta(Angle::degrees(170.0), Angle::ZERO));
        assert_near(
            angles(&run(&mut rig, 0.95, car(-90.0))).0,
            limit - 90.0,
            0.05,
        );
        assert_near(rig.look_angles().0.as_degrees(), limit, 1e-3);
        assert_near(angles(&run(&mut rig, 9.0, car(150.0))).0, 150.0, 0.05);
    }
}

#[test]
fn a_drivers_head_tips_with_the_car() {
    let (mut rig, car) = (Race::new(), turned(30.0, 10.0, 20.0));
    rig.push(RaceCamera::Driver);
    let shot = rig.update(FRAME, origin().facing(car));
    assert_at(shot.position, car * Vec3::new(-0.4, 1.0, 0.0), 1e-5);
    assert_at(shot.up(), car * Vec3::Y, 1e-5);
}

#[test]
fn the_direction_of_view_passes_between_cameras_that_count_it_differently() {
    let (mut rig, car) = (Race::new(), origin().facing(turned(100.0, 0.0, 0.0)));
    (
        rig.cameras.round.body.recenter_after,
        rig.cameras.driver.body.recenter_after,
    ) = (None, None);
    rig.push(RaceCamera::Free);
    rig.set_look(Angle::degrees(130.0), Angle::ZERO);
    for camera in [
        RaceCamera::Free,
        RaceCamera::Round,
        RaceCamera::Driver,
        RaceCamera::Free,
    ] {
        rig.push(camera);
        assert_near(angles(&run(&mut rig, 2.0, car)).0, 130.0, 0.01);
    }
    rig.push(RaceCamera::Driver);
    run(&mut rig, 2.0, car);
    rig.look_toward(Vec3::from(rig.shot().position) + Vec3::X * 50.0);
    assert_near(angles(&run(&mut rig, 1.0, car)).0, 90.0, 0.01);
}
