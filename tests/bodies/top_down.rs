use crate::support::*;

#[test]
fn it_turns_by_every_step_the_way_that_it_was_told_also_in_a_pause() {
    let mut rig = solo!(body: TopDown { half_life: 100ms });
    assert_at(
        rig.update(FRAME, origin()).position,
        direction(45.0, -55.0) * -14.0,
    );
    rig.cameras.main.body.turn(1);
    rig.cameras.main.body.turn(2);
    let shot = rig.update(Tick::game(0.0).real(0.1), origin());
    assert_at(shot.position, direction(180.0, -55.0) * -14.0);
    assert_at(shot.forward(), direction(180.0, -55.0));
    assert_angles(rig.look_angles(), -45.0, -55.0);
}

#[test]
fn it_zooms_through_its_levels_and_stops_at_the_ends() {
    let mut rig = solo!(body: TopDown);
    let [nearer, further]: [fn(&mut TopDown); 2] = [TopDown::zoom_in, TopDown::zoom_out];
    for (zoom, distance) in [
        (nearer, 8.0),
        (nearer, 8.0),
        (further, 14.0),
        (further, 22.0),
        (further, 22.0),
        (nearer, 14.0),
    ] {
        zoom(&mut rig.cameras.main.body);
        assert_close(
            Vec3::from(rig.update(AGES, origin()).position).length(),
            distance,
        );
    }
}

#[test]
fn zoom_scales_an_orthographic_lens() {
    let mut rig = solo!(ortho: 10, body: TopDown { zoom_levels: [5, 20], start_level: 0 });
    assert_close(rig.update(FRAME, origin()).ortho_height().unwrap(), 10.0);
    rig.cameras.main.body.set_zoom_level(9);
    assert_close(rig.update(AGES, origin()).ortho_height().unwrap(), 40.0);
}

#[test]
fn it_pans_in_the_screens_directions_as_far_as_its_limit() {
    let mut rig =
        solo!(body: TopDown { yaw: 90deg, elevation: 90deg, pan_limit: 5, half_life: 0s });
    assert_at(rig.update(FRAME, origin()).up(), Vec3::X);
    rig.cameras.main.body.pan([30.0, 40.0]);
    assert_at(rig.update(FRAME, origin()).position, [4.0, 14.0, 3.0]);
    rig.cameras.main.body.pan([-1.0, 0.0]);
    rig.cameras.main.body.pan([f32::NAN, 0.0]);
    assert_at(rig.update(FRAME, origin()).position, [4.0, 14.0, 2.0]);
    assert!(rig.shot().issues.contains(Issue::InvalidInput));
    rig.cameras.main.body.reset_pan();
    assert_at(rig.update(FRAME, origin()).position, [0.0, 14.0, 0.0]);
}
