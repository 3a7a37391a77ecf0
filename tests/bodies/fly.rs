use crate::support::*;

#[test]
fn it_flies_along_its_view_by_the_same_distance_at_any_frame_rate_also_in_a_pause() {
    for frames in [1, 30, 240] {
        let mut rig = solo!(body: Fly { speed: 10, half_life: 500ms, yaw: 90deg, pitch: 30deg });
        let start = Vec3::from(rig.update(FRAME, origin()).position);
        rig.cameras.main.body.set_movement([0.0, 0.0, 1.0]);
        for _ in 0..frames {
            rig.update(Tick::game(0.0).real(1.0 / frames as f32), origin());
        }
        // The integral of 10 (1 − 2^(−2t)) over a second.
        let distance = 10.0 * (1.0 - 0.75 * 0.5 / std::f32::consts::LN_2);
        assert_at(
            rig.shot().position,
            start + direction(90.0, 30.0) * distance,
        );
    }
}

#[test]
fn up_is_the_worlds_and_a_diagonal_is_no_faster() {
    let mut rig = solo!(body: Fly { speed: 2, half_life: 0s, pitch: -60deg });
    rig.cameras.main.body.set_position([0.0; 3]);
    rig.update(FRAME, origin());
    rig.cameras.main.body.set_movement([1.0, 1.0, 0.0]);
    assert_at(
        rig.update(1.0, origin()).position,
        Vec3::new(1.0, 1.0, 0.0).normalize() * 2.0,
    );
}

#[test]
fn it_starts_at_its_target_and_then_heeds_neither_that_nor_bad_input() {
    let mut rig = solo!(body: Fly);
    assert_at(
        rig.update(FRAME, at(10.0, 0.0, 0.0)).position,
        [10.0, 2.0, 5.0],
    );
    rig.cameras.main.body.set_movement([f32::NAN; 3]);
    rig.cameras.main.body.set_position([f32::INFINITY; 3]);
    let shot = rig.update(1.0, origin());
    assert!(shot.issues.contains(Issue::InvalidInput));
    assert_at(shot.position, [10.0, 2.0, 5.0]);
}
