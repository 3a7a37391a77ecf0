//! Bodies in the 2D axes, where the view never turns.

use crate::support::*;

#[test]
fn bodies_with_angles_stay_centred_and_upright_whatever_the_player_does() {
    macro_rules! check {
        ($($body:ident),*) => {$(
            let mut rig = solo!([axes: Axes::XY_Y_DOWN,] ortho: 10, body: $body);
            let target = Target::at_2d([3.0, 4.0]);
            rig.update(FRAME, target);
            rig.look(turn(50.0, 20.0));
            let shot = rig.update(AGES, target);
            assert_at(Vec3::from(shot.position).with_z(0.0), [3.0, 4.0, 0.0]);
            assert!(shot.position[2] <= 0.0, "{} is behind the plane", stringify!($body));
            assert_at(shot.up(), Vec3::NEG_Y);
        )*};
    }
    check!(
        Orbit,
        DynamicOrbit,
        LeadingFollow,
        FirstPerson,
        TrueFirstPerson,
        TopDown,
        Fly
    );
}

#[test]
fn a_velocity_frame_points_x_the_way_that_the_target_goes() {
    let mut rig = solo!([axes: Axes::XY_Y_DOWN,] ortho: 10, body: Follow { offset: (3, 0), frame: OffsetFrame::Velocity });
    assert_at(
        rig.update(FRAME, origin().moving([0.0, 7.0, 0.0])).position,
        [0.0, 3.0, 0.0],
    );
}

#[test]
fn tracking_slides_across_and_up_the_screen() {
    let mut rig = solo!([axes: Axes::XY_Y_UP,] ortho: 10, body: Tracking { position: (10, 10), extent: (1, 2) });
    assert_at(
        rig.update(FRAME, at(20.0, 20.0, 5.0)).position,
        [11.0, 12.0, 0.0],
    );
}

#[test]
fn leading_follow_is_a_round_dead_zone() {
    let mut rig =
        solo!([axes: Axes::XY_Y_UP,] ortho: 10, body: LeadingFollow { half_life: 0s, height: 0 });
    rig.update(FRAME, origin());
    assert_at(rig.update(FRAME, at(2.0, 3.0, 0.0)).position, Vec3::ZERO);
    rig.update(FRAME, origin());
    assert_at(
        rig.update(FRAME, at(6.0, 8.0, 0.0)).position,
        Vec3::new(0.6, 0.8, 0.0) * 5.005,
    );
}

#[test]
fn an_orbit_zooms_the_lens() {
    let mut rig = solo!([axes: Axes::XY_Y_UP,] ortho: 10, body: DynamicOrbit);
    rig.cameras.main.body.zoom_by(0.5);
    assert_close(rig.update(FRAME, origin()).ortho_height().unwrap(), 5.0);
}
