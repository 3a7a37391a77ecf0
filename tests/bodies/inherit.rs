//! What a body keeps, or takes over, when it starts to show.

use crate::common::{angles, assert_near, run};
use crate::support::*;

camera_rig! {
    rig Relay {
        default: Fixed,
        camera Fixed { body: Tripod { position: (-5, 5, 9) } }
        // Its middle ring is 0.4 of the way to the tripod, which is 5 up and √106 out.
        camera Orbiting { priority: 1, body: DynamicOrbit { shape: OrbitShape { middle: (2, 4.118252) } } }
        camera Eyes { priority: 2, body: FirstPerson }
        camera Embodied { priority: 3, body: TrueFirstPerson }
        camera Aiming { priority: 4, body: Shoulder }
        camera Flying { priority: 5, body: Fly }
        camera Led { priority: 6, body: LeadingFollow }
        camera Rail { priority: 7, body: Track { points: [(-10, 3, 4), (10, 3, 4)] } }
        camera Set { priority: 8, body: Orbit { yaw: 60deg, elevation: 10deg, radius: 9 } }
        blends { _ -> _: Blend { time: 0s, inherit: true } }
    }
}

use RelayCamera::{Aiming, Embodied, Eyes, Flying, Led, Orbiting, Rail, Set};

/// A rig that has shown its tripod, and has just switched to `camera`.
fn switched_to(camera: RelayCamera) -> Relay {
    let mut rig = Relay::new();
    rig.update(FRAME, origin());
    rig.push(camera);
    assert_eq!(rig.update(FRAME, origin()).camera, camera);
    rig
}

#[test]
fn bodies_that_adopt_a_position_start_there_and_ease_to_where_they_belong() {
    let tripod = Vec3::new(-5.0, 5.0, 9.0);
    let level = tripod.with_y(0.0).normalize();
    for (camera, home) in [
        (Orbiting, 0.4 * tripod),
        (Flying, tripod),
        // A thousandth of the band, which is from 2 to 5, inside its outer edge.
        (Led, level * (5.0 - 0.001 * 3.0) + Vec3::Y * 2.0),
        (Rail, Vec3::new(0.0, 3.0, 4.0)),
    ] {
        let mut rig = switched_to(camera);
        assert_at(rig.shot().position, tripod);
        assert_at(rig.shot().forward(), -tripod.normalize());
        assert_at(rig.update(1e-6, origin()).position, tripod);
        assert_at(rig.update(AGES, origin()).position, home);
    }
}

#[test]
fn the_direction_of_view_passes_between_any_two_bodies_with_look_angles() {
    let steered = [Orbiting, Eyes, Embodied, Aiming, Flying];
    for from in steered {
        for to in steered {
            let mut rig = switched_to(from);
            rig.set_look(deg(140.0), deg(-20.0));
            rig.update(AGES, origin());
            rig.push(to);
            for dt in [FRAME, AGES] {
                assert_at(rig.update(dt, origin()).forward(), direction(140.0, -20.0));
            }
        }
    }
}

#[test]
fn eyes_look_where_a_camera_without_look_angles_did() {
    assert_at(
        switched_to(Eyes).shot().forward(),
        Vec3::new(5.0, -5.0, -9.0).normalize(),
    );
}

#[test]
fn a_steered_orbit_starts_where_a_set_one_stood() {
    let mut rig = switched_to(Set);
    rig.push(Orbiting);
    assert_at(
        rig.update(FRAME, origin()).position,
        direction(60.0, -10.0) * -9.0,
    );
}

#[test]
fn an_inherited_pitch_stops_at_the_new_bodys_limit() {
    let mut rig = switched_to(Eyes);
    rig.set_look(deg(40.0), deg(-80.0));
    rig.update(FRAME, origin());
    rig.push(Orbiting);
    assert_at(
        rig.update(FRAME, origin()).forward(),
        direction(40.0, -45.0),
    );
}

#[test]
fn without_keep_look_an_orbit_comes_back_with_its_angles_unless_told_to_reset() {
    camera_rig! {
        rig Plain {
            default: Orbiting,
            camera Orbiting { body: DynamicOrbit }
            camera Eyes { priority: 1, body: FirstPerson }
            blends { _ -> _: Blend { time: 0s, keep_look: false } }
        }
    }
    for (reset_on_show, yaw) in [(false, 70.0), (true, 0.0)] {
        let mut rig = Plain::new();
        rig.cameras.orbiting.body.reset_on_show = reset_on_show;
        rig.update(FRAME, origin());
        rig.look(turn(70.0, 0.0));
        rig.set_active(PlainCamera::Eyes, true);
        assert_at(rig.update(FRAME, origin()).forward(), direction(0.0, 0.0));
        rig.set_active(PlainCamera::Eyes, false);
        assert_at(
            rig.update(FRAME, at(50.0, 0.0, 0.0)).forward(),
            direction(yaw, -15.0),
        );
    }
}

#[test]
fn the_games_own_cut_leaves_nothing_to_ease_from_but_hands_on_the_look_angles() {
    let cut_to = |rig: &mut Relay, camera| {
        rig.push(camera);
        rig.cut();
        rig.update(FRAME, at(0.0, 0.0, 0.0))
    };
    for camera in [Orbiting, Led, Rail] {
        let mut rig = switched_to(RelayCamera::Fixed);
        let first = cut_to(&mut rig, camera).position;
        assert_at(run(&mut rig, 5.0, at(0.0, 0.0, 0.0)).position, first);
    }
    // The set orbit looks along a yaw of 60°, from 10° above its pivot.
    let (yaw, pitch) = angles(&cut_to(&mut switched_to(Set), Orbiting));
    assert_near(yaw, 60.0, 1e-3);
    assert_near(pitch, -10.0, 1e-3);
}

#[test]
fn an_orthographic_orbit_takes_no_zoom_from_the_place_that_it_adopts() {
    let mut rig = switched_to(RelayCamera::Fixed);
    rig.cameras.orbiting.lens = Lens::orthographic(10.0);
    rig.push(Orbiting);
    assert_eq!(
        rig.update(FRAME, at(0.0, 0.0, 0.0)).ortho_height(),
        Some(10.0)
    );
}

#[test]
fn a_reblend_is_no_new_showing_that_would_reset_the_angles() {
    let mut rig = switched_to(Orbiting);
    rig.cameras.orbiting.body.reset_on_show = true;
    rig.set_look(deg(70.0), deg(0.0));
    rig.reblend(Seconds::new(0.2));
    assert_near(angles(&run(&mut rig, 1.0, at(0.0, 0.0, 0.0))).0, 70.0, 1e-3);
}

#[test]
fn an_orbit_that_takes_over_from_straight_above_starts_with_that_heading() {
    camera_rig! {
        rig Dive {
            default: Map,
            camera Map { body: TopDown { elevation: 90deg, yaw: 120deg } }
            camera Orbiting { priority: 1, body: DynamicOrbit }
            blends { _ -> _: Blend { time: 0s, inherit: true } }
        }
    }
    let mut rig = Dive::new();
    let before = rig.update(FRAME, at(0.0, 0.0, 0.0));
    rig.push(DiveCamera::Orbiting);
    let after = rig.update(FRAME, at(0.0, 0.0, 0.0));
    assert_near(
        Vec3::from(after.up()).distance(before.up().into()),
        0.0,
        2e-3,
    );
}
