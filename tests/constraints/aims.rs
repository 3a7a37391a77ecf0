use crate::common::*;
use camera_rig::prelude::*;

/// The yaw, pitch and roll of a shot in the default axes, in degrees.
fn attitude<C: Copy>(shot: &Shot<C>) -> [f32; 3] {
    let ((yaw, pitch), roll) = (angles(shot), (-shot.right()[1]).atan2(shot.up()[1]));
    [yaw, pitch, roll.to_degrees()]
}

fn rotation(degrees: [f32; 3]) -> [f32; 4] {
    let [yaw, pitch, roll] = degrees.map(Angle::degrees);
    Axes::Y_UP_RH.rotation(yaw, pitch, roll).into()
}

/// A target 10 from the origin, at this yaw and pitch in degrees.
fn toward(yaw: f32, pitch: f32) -> Target {
    let (yaw, pitch) = (yaw.to_radians(), pitch.to_radians());
    let direction = [
        yaw.sin() * pitch.cos(),
        pitch.sin(),
        -yaw.cos() * pitch.cos(),
    ];
    Target::at(direction.map(|part| 10.0 * part))
}

#[test]
fn facing_takes_angles_or_a_rotation() {
    camera_rig! {
        rig Fixed {
            camera Main { body: Follow, aim: Facing { yaw: 40deg, pitch: -20deg, roll: 5deg } }
        }
    }
    let mut rig = Fixed::new();
    let shot = rig.update(FRAME, toward(70.0, 0.0));
    assert_at(attitude(&shot), [40.0, -20.0, 5.0], 1e-3);

    rig.cameras.main.aim.set_params(Facing::DEFAULT);
    rig.cameras.main.aim.rotation = rotation([-130.0, 35.0, -8.0]);
    let shot = rig.update(FRAME, toward(70.0, 0.0));
    assert_at(attitude(&shot), [-130.0, 35.0, -8.0], 1e-3);
}

camera_rig! {
    rig Security {
        camera Main {
            body: Tripod { position: (0, 0, 0) },
            aim: ClampedLook { yaw: 170deg, pitch: -10deg, max_yaw: 45deg, max_pitch: 20deg },
        }
    }
}

#[test]
fn clamped_look_follows_within_its_limits_and_stops_at_them() {
    let mut rig = Security::new();
    for ([yaw, pitch], expected) in [
        ([150.0, 5.0], [150.0, 5.0, 0.0]),
        ([-160.0, -25.0], [-160.0, -25.0, 0.0]),
        ([90.0, 60.0], [125.0, 10.0, 0.0]),
        ([-60.0, -70.0], [-145.0, -30.0, 0.0]),
    ] {
        assert_at(
            attitude(&rig.update(FRAME, toward(yaw, pitch))),
            expected,
            1e-2,
        );
    }
}

#[test]
fn clamped_look_swings_across_when_its_target_passes_behind() {
    let mut rig = Security::new();
    let mut from_rest = |yaw: f32| {
        let found = attitude(&rig.update(FRAME, toward(yaw, 0.0)))[0];
        Angle::degrees(found - 170.0).wrapped().as_degrees()
    };
    let yaws: Vec<f32> = (0..=3600)
        .map(|step| from_rest(step as f32 * 0.1))
        .collect();
    // Smoothstep is at most 1.5 times as steep as 45° over 20°.
    let steepest = 0.1 * 1.5 * 45.0 / 20.0;
    assert!(
        yaws.windows(2)
            .all(|pair| (pair[1] - pair[0]).abs() < steepest + 0.01)
    );
    assert!(yaws.iter().all(|yaw| yaw.abs() < 45.01));
}

camera_rig! {
    rig Cockpit {
        camera Main {
            body: Follow { offset: (0, 0, 5) },
            aim: MatchTarget { half_life: 100ms },
        }
    }
}

#[test]
fn match_target_takes_the_whole_rotation_or_leaves_the_bodys() {
    let (mut rig, plane) = (Cockpit::new(), at(0.0, 0.0, 0.0));
    let shot = rig.update(FRAME, plane.facing(rotation([100.0, 30.0, -60.0])));
    assert_at(attitude(&shot), [100.0, 30.0, -60.0], 1e-2);
    assert_at(attitude(&rig.update(FRAME, plane)), [0.0; 3], 1e-2);
}

#[test]
fn match_target_lags_a_steady_spin_alike_at_any_rate_even_past_half_a_turn() {
    for (speed, rate) in [(90.0, 30), (90.0, 240), (1400.0, 30), (1400.0, 240)] {
        let mut rig = Cockpit::new();
        for frame in 0..=3 * rate {
            let roll = speed * frame as f32 / rate as f32;
            let plane = at(0.0, 0.0, 0.0).facing(rotation([0.0, 0.0, roll % 360.0]));
            rig.update(1.0 / rate as f32, plane);
        }
        let lag = speed * 0.1 / std::f32::consts::LN_2;
        let expected = Angle::degrees(3.0 * speed - lag).wrapped().as_degrees();
        assert_at(attitude(&rig.shot()), [0.0, 0.0, expected], 0.02);
    }
}

#[test]
fn in_2d_an_aim_gives_only_the_roll_that_it_was_asked_for() {
    camera_rig! {
        rig Flat {
            axes: Axes::XY_Y_UP,
            default: Watch,
            camera Watch { ortho: 10, body: Tripod { position: (0, 0) }, aim: LookAt }
            camera Guard {
                priority: 1,
                ortho: 10,
                body: Tripod { position: (0, 0) },
                aim: ClampedLook { yaw: 30deg, pitch: 20deg },
            }
            camera Tilt {
                priority: 2,
                ortho: 10,
                body: Follow,
                aim: Facing { yaw: 30deg, pitch: 20deg, roll: 10deg },
            }
            camera Ship { priority: 3, ortho: 10, body: Follow, aim: MatchTarget }
        }
    }
    let ship = Target::at_2d([3.0, 4.0]).facing(rotation([0.0, 0.0, -25.0]));
    for (camera, roll) in [
        (FlatCamera::Watch, 0.0),
        (FlatCamera::Guard, 0.0),
        (FlatCamera::Tilt, 10.0),
        (FlatCamera::Ship, -25.0),
    ] {
        let mut rig = Flat::new();
        rig.set_active(camera, true);
        assert_at(attitude(&rig.update(FRAME, ship)), [0.0, 0.0, roll], 1e-3);
    }
}

#[test]
fn look_at_aims_from_where_a_lagging_camera_is_in_this_frame() {
    camera_rig! {
        rig Lagging {
            camera Main { body: Follow { offset: (1, 0, 10), half_life: 100000s }, aim: LookAt }
        }
    }
    let mut rig = Lagging::new();
    rig.update(FRAME, at(0.0, 0.0, 0.0));
    let shot = rig.update(FRAME, at(10.0, 0.0, 0.0));
    assert_at(shot.position, [1.0, 0.0, 10.0], 1e-3);
    assert_at(shot.forward(), [0.669, 0.0, -0.743], 1e-3);
}
