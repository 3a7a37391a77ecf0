//! Look input, and the two clocks.

use crate::support::*;

camera_rig! {
    rig Modes {
        default: Eyes,
        camera Eyes { body: FirstPerson { yaw_speed: 100deg, pitch_speed: -40deg } }
        camera Hidden { priority: 1, body: Shoulder }
        camera Warm { priority: 2, always_update: true, body: Shoulder }
        camera Deaf { priority: 3, accepts_input: false, body: Shoulder }
        blends { _ -> _: Blend { time: 0s, keep_look: false } }
    }
}

#[test]
fn look_input_acts_at_once_on_every_body_with_look_angles_also_in_a_pause() {
    macro_rules! check {
        ($($body:tt)*) => {
            let mut rig = solo!(body: $($body)*);
            rig.update(FRAME, origin());
            rig.look(turn(100.0, 5.0));
            rig.look(turn(100.0, 5.0));
            assert_angles(rig.look_angles(), -160.0, 10.0);
            assert_at(rig.update(0.0, origin()).forward(), direction(-160.0, 10.0));
            rig.set_look(deg(30.0), deg(-20.0));
            assert_at(rig.update(0.0, origin()).forward(), direction(30.0, -20.0));
        };
    }
    check!(FirstPerson);
    check!(TrueFirstPerson);
    check!(Shoulder);
    check!(Fly);
    check!(DynamicOrbit {
        elevation: 0deg,
        half_life: 0s
    });
}

#[test]
fn a_stick_turns_at_the_bodys_speeds_at_any_frame_rate_and_game_speed() {
    for (rate, game_speed) in [(30, 1.0), (240, 0.1), (60, 0.0)] {
        let (mut rig, real_dt) = (Modes::new(), 1.0 / rate as f32);
        rig.update(FRAME, origin());
        for _ in 0..rate {
            rig.look(Look::stick([0.5, 1.0], real_dt));
            rig.update(real_dt * game_speed, origin());
        }
        assert_at(rig.shot().forward(), direction(50.0, -40.0));
    }
}

#[test]
fn look_input_eases_on_real_time_and_following_on_game_time() {
    let mut rig =
        solo!(body: DynamicOrbit { elevation: 0deg, half_life: 100ms, follow_half_life: 100ms });
    rig.update(FRAME, origin());
    rig.look(turn(180.0, 0.0));
    rig.update(0.0, origin());
    let shot = rig.update(Tick::game(0.0).real(0.1), at(0.0, 0.0, 3.0));
    assert_at(shot.position, [-5.0, 0.0, 0.0]);
}

#[test]
fn an_eased_orbit_lags_a_steady_stick_alike_at_any_frame_rate() {
    for rate in [30, 240] {
        let (mut rig, dt) = (
            solo!(body: DynamicOrbit { half_life: 100ms }),
            1.0 / rate as f32,
        );
        rig.update(dt, origin());
        for _ in 0..3 * rate {
            rig.look(Look::stick([1.0, 0.0], dt));
            rig.update(dt, origin());
        }
        let lag = 180.0 * 0.1 / std::f32::consts::LN_2;
        assert_at(rig.shot().forward(), direction(540.0 - lag, -15.0));
    }
}

#[test]
fn input_reaches_the_cameras_that_run_and_accept_it() {
    let mut rig = Modes::new();
    rig.update(FRAME, origin());
    rig.look(turn(30.0, 0.0));
    for (camera, yaw) in [
        (ModesCamera::Hidden, 0.0),
        (ModesCamera::Warm, 30.0),
        (ModesCamera::Deaf, 0.0),
    ] {
        rig.set_active(camera, true);
        assert_at(rig.update(FRAME, origin()).forward(), direction(yaw, 0.0));
    }
    rig.look(turn(30.0, 0.0));
    assert_at(rig.update(FRAME, origin()).forward(), direction(0.0, 0.0));
}

#[test]
fn muted_input_and_input_that_is_not_finite_turn_nothing() {
    let mut rig = Modes::new();
    rig.update(FRAME, origin());
    rig.set_input_enabled(false);
    rig.look(turn(30.0, 0.0));
    rig.set_input_enabled(true);
    rig.look(turn(f32::NAN, 5.0));
    rig.look(turn(4.0, 0.0));
    assert!(
        rig.update(FRAME, origin())
            .issues
            .contains(Issue::InvalidInput)
    );
    assert_angles(rig.look_angles(), 4.0, 0.0);
}

#[test]
fn input_before_the_first_update_turns_from_the_authored_angles() {
    let mut rig = solo!(body: FirstPerson { yaw: 90deg, pitch: 10deg });
    rig.look(turn(5.0, 5.0));
    assert_at(rig.update(FRAME, origin()).forward(), direction(95.0, 15.0));
}

#[test]
fn a_cut_keeps_the_look_angles_and_a_reset_forgets_them() {
    let mut rig = solo!(body: DynamicOrbit { reset_on_show: true });
    rig.update(FRAME, origin());
    rig.look(turn(70.0, 0.0));
    rig.cut();
    assert_at(
        rig.update(FRAME, origin()).forward(),
        direction(70.0, -15.0),
    );
    rig.reset();
    assert_at(rig.update(FRAME, origin()).forward(), direction(0.0, -15.0));
}
