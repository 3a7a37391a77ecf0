//! `Orbit`, `DynamicOrbit` and `Shoulder`.

use crate::support::*;

/// Checks that a run of views only ever turns right, and returns by how many degrees.
fn turned_right(mut last: f32, mut next_view: impl FnMut() -> [f32; 3]) -> f32 {
    let step = |_| {
        let yaw = yaw_of(next_view());
        let step = deg(yaw - std::mem::replace(&mut last, yaw))
            .wrapped()
            .as_degrees();
        assert!(step > -1e-3, "it turned left by {step}°");
        step
    };
    (0..200).map(step).sum()
}

#[test]
fn an_orbit_stands_at_its_angles_and_swings_the_short_way_to_new_ones() {
    let mut rig =
        solo!(body: Orbit { offset: (0, 1, 0), yaw: 170deg, elevation: 30deg, radius: 4 });
    let shot = rig.update(FRAME, origin());
    assert_at(shot.position, Vec3::Y - direction(170.0, -30.0) * 4.0);
    assert_at(shot.forward(), direction(170.0, -30.0));
    assert_angles(rig.look_angles(), 170.0, -30.0);
    rig.cameras.main.body.yaw = deg(-150.0);
    assert_close(
        turned_right(170.0, || rig.update(FRAME, origin()).forward()),
        40.0,
    );
}

#[test]
fn set_orbit_goes_the_short_way() {
    let mut rig = solo!(body: DynamicOrbit { yaw: 179deg });
    rig.update(FRAME, origin());
    rig.cameras.main.body.set_orbit(deg(-179.0), deg(15.0));
    assert_close(rig.cameras.main.body.goal_yaw().as_degrees(), -179.0);
    assert_close(
        turned_right(179.0, || rig.update(FRAME, origin()).forward()),
        2.0,
    );
}

#[test]
fn a_flick_goes_the_way_that_the_hand_went_and_around_the_pivot() {
    let mut rig = solo!(body: DynamicOrbit { shape: OrbitShape::sphere(6), half_life: 80ms });
    rig.update(FRAME, origin());
    rig.look(turn(200.0, 0.0));
    let turned = turned_right(0.0, || {
        let shot = rig.update(FRAME, origin());
        assert_close(Vec3::from(shot.position).length(), 6.0);
        shot.forward()
    });
    assert_close(turned, 200.0);
}

#[test]
fn yaw_limits_leave_the_inside_alone_and_stop_any_turn() {
    let mut rig = solo!(body: DynamicOrbit { yaw: -45deg, yaw_limits: Some([-90deg, 90deg]) });
    rig.update(FRAME, origin());
    for (input, yaw) in [(1.0, -44.0), (350.0, 90.0), (-1.0, 89.0)] {
        rig.look(turn(input, 0.0));
        assert_close(yaw_of(rig.update(AGES, origin()).forward()).round(), yaw);
        assert_angles(rig.look_angles(), yaw, -15.0);
    }
}

#[test]
fn set_orbit_goes_the_long_way_where_limits_bar_the_short_one() {
    let mut rig = solo!(body: DynamicOrbit { yaw: 30deg, yaw_limits: Some([20deg, 340deg]) });
    rig.update(FRAME, origin());
    rig.cameras.main.body.set_orbit(deg(-30.0), deg(15.0));
    assert_close(
        turned_right(30.0, || rig.update(FRAME, origin()).forward()),
        300.0,
    );
}

#[test]
fn looking_up_and_down_ends_on_the_bottom_and_the_top_ring() {
    let mut rig = solo!(body: DynamicOrbit { offset: (0, 1.6, 0), elevation: 0deg, half_life: 0s });
    for (pitch, place) in [
        (0.0, [0.0, 1.6, 5.0]),
        (80.0, [0.0, -0.4, 4.0]),
        (-170.0, [0.0, 4.6, 3.0]),
    ] {
        rig.look(turn(0.0, pitch));
        assert_at(rig.update(FRAME, origin()).position, place);
    }
}

#[test]
fn zooming_far_in_and_out_stays_finite_and_keeps_the_direction() {
    let mut rig = solo!(body: DynamicOrbit { shape: OrbitShape::sphere(4), yaw: 30deg });
    for (factor, times, distance) in [(0.5, 200, 1.0), (2.0, 400, 16.0)] {
        for _ in 0..times {
            rig.cameras.main.body.zoom_by(factor);
            let shot = rig.update(FRAME, origin());
            assert!(shot.issues.is_empty());
            assert_at(shot.forward(), direction(30.0, -15.0));
        }
        assert_at(rig.shot().position, direction(30.0, -15.0) * -distance);
    }
}

#[test]
fn bad_angles_and_zooms_are_ignored_and_reported_once() {
    let calls: [fn(&mut DynamicOrbit); 3] = [
        |orbit| orbit.set_orbit(deg(f32::NAN), deg(5.0)),
        |orbit| orbit.set_zoom(f32::INFINITY),
        |orbit| orbit.zoom_by(-1.0),
    ];
    let mut rig = solo!(body: DynamicOrbit);
    let before = rig.update(FRAME, origin()).position;
    for call in calls {
        call(&mut rig.cameras.main.body);
        assert!(
            rig.update(FRAME, origin())
                .issues
                .contains(Issue::InvalidInput)
        );
        assert!(rig.update(FRAME, origin()).issues.is_empty());
        assert_eq!(rig.shot().position, before);
    }
}

#[test]
fn it_recenters_behind_the_target_once_the_player_has_been_idle() {
    let mut rig = solo!(body: DynamicOrbit { recenter_after: Some(2s), recenter_half_life: 1s });
    let target = origin().facing(rotation(170.0, 0.0));
    rig.update(FRAME, target);
    rig.update(1.9, target);
    rig.look(turn(-150.0, -20.0));
    rig.update(FRAME, target);
    rig.update(1.5, target);
    assert_angles(rig.look_angles(), -150.0, -35.0);
    rig.update(1.5, target);
    assert_angles(rig.look_angles(), -170.0, -25.0);
}

#[test]
fn a_shoulder_view_turns_with_no_lag_and_eases_to_the_other_side() {
    let mut rig = solo!(body: Shoulder { offset: (0, 1.5, 0), side_offset: 0.75, distance: 2 });
    assert_at(rig.update(FRAME, origin()).position, [0.75, 1.5, 2.0]);
    rig.look(turn(90.0, 0.0));
    let shot = rig.update(FRAME, origin());
    assert_at(shot.position, [-2.0, 1.5, 0.75]);
    assert_at(shot.forward(), Vec3::X);

    rig.cameras.main.body.swap_sides();
    assert!(rig.cameras.main.body.is_swapped());
    assert_at(rig.update(0.08, origin()).position, [-2.0, 1.5, 0.0]);
    assert_at(rig.update(AGES, origin()).position, [-2.0, 1.5, -0.75]);
}
