//! `FirstPerson` and `TrueFirstPerson`.

use crate::support::*;

const AXES: Axes = Axes::Y_UP_RH;

#[test]
fn only_the_height_of_the_eye_is_smoothed() {
    let mut rig = solo!(body: FirstPerson { offset: (0, 1.7, 0) });
    rig.update(FRAME, origin());
    let step = at(3.0, 0.2, -1.0);
    assert_at(rig.update(0.0, step).position, [3.0, 1.7, -1.0]);
    assert_at(rig.update(0.083, step).position, [3.0, 1.8, -1.0]);
}

#[test]
fn the_pitch_stops_at_its_limit_and_comes_back_at_once() {
    let mut rig = solo!(body: FirstPerson);
    rig.update(FRAME, origin());
    for (input, pitch) in [(400.0, 85.0), (-5.0, 80.0), (-400.0, -85.0)] {
        rig.look(turn(0.0, input));
        assert_at(rig.update(FRAME, origin()).forward(), direction(0.0, pitch));
    }
}

#[test]
fn the_aim_offset_is_signed_and_says_how_far_the_body_must_turn() {
    let mut rig = solo!(body: TrueFirstPerson);
    rig.update(FRAME, origin());
    for (body, look, head, body_turn) in [
        (170.0, -170.0, 20.0, 0.0),
        (-170.0, 170.0, -20.0, 0.0),
        (0.0, 120.0, 91.0, 29.0),
        (30.0, -100.0, -91.0, -39.0),
    ] {
        rig.set_look(deg(look), Angle::ZERO);
        let aim = rig.cameras.main.body.aim_offset(rotation(body, 0.0), AXES);
        assert_close(aim.yaw.as_degrees(), head);
        assert_close(aim.body_turn.as_degrees(), body_turn);
    }
    let spoiled = rig.cameras.main.body.aim_offset([f32::NAN; 4], AXES);
    assert_eq!(spoiled, AimOffset::default());
}

#[test]
fn recoil_adds_to_the_aim_pitch_within_the_margin_and_leaves_the_look_angles() {
    let mut rig = solo!(body: TrueFirstPerson { pitch: 70deg, pitch_margin: 10deg });
    rig.update(FRAME, origin());
    for (recoil, pitch) in [(4.0, 74.0), (30.0, 80.0), (0.0, 70.0)] {
        rig.cameras.main.body.recoil_pitch = deg(recoil);
        let aim = rig.cameras.main.body.aim_offset(Quat::IDENTITY, AXES);
        assert_close(aim.pitch.as_degrees(), pitch);
        assert_angles(rig.look_angles(), 0.0, 70.0);
    }
}

#[test]
fn a_turn_of_the_mouse_goes_through_the_animation_into_the_same_frames_shot() {
    for dt in [FRAME, 0.0] {
        let mut rig = solo!(body: TrueFirstPerson { socket_offset: (0, 0, -0.1) });
        rig.update(FRAME, origin());
        let (mut body, mut yaw, mut pitch) = (Quat::IDENTITY, 0.0, 0.0);
        for (right, up) in [(25.0, 10.0), (120.0, -30.0), (-3.0, 1.0)] {
            rig.look(turn(right, up));
            let aim = rig.cameras.main.body.aim_offset(body, AXES);
            body *= rotation(aim.body_turn.as_degrees(), 0.0);
            let head = body * rotation(aim.yaw.as_degrees(), aim.pitch.as_degrees());
            let shot = rig.update(dt, origin().facing(body).head([0.0, 1.6, 0.0], head));

            (yaw, pitch) = (yaw + right, pitch + up);
            assert_at(shot.forward(), direction(yaw, pitch));
            assert_at(shot.position, Vec3::Y * 1.6 + direction(yaw, pitch) * 0.1);
        }
    }
}

#[test]
fn the_sockets_rotation_is_mixed_with_the_look_angles() {
    let mut rig = solo!(body: TrueFirstPerson);
    let nodding = origin().head([0.0, 1.6, 0.0], rotation(0.0, -8.0));
    for (weight, pitch) in [(1.0, -8.0), (0.25, -2.0), (0.0, 0.0)] {
        rig.cameras.main.body.socket_weight = weight;
        assert_at(rig.update(FRAME, nodding).forward(), direction(0.0, pitch));
    }
}

#[test]
fn the_last_good_head_socket_goes_along_with_a_shift_or_a_warp() {
    for shifts_origin in [true, false] {
        let mut rig = solo!(body: TrueFirstPerson);
        rig.update(FRAME, origin().head([0.1, 1.6, 0.2], Quat::IDENTITY));
        match shifts_origin {
            true => rig.shift_origin([100.0, 0.0, -50.0]),
            false => rig.warp([100.0, 0.0, -50.0]),
        }
        // A good target would bring a new socket.
        let shot = rig.update(FRAME, at(f32::NAN, 0.0, 0.0));
        assert_at(shot.position, [100.1, 1.6, -49.8]);
    }
}
