use crate::support::*;

fn level_distance(camera: [f32; 3], target: Target) -> f32 {
    (Vec3::from(camera) - Vec3::from(target.position()))
        .with_y(0.0)
        .length()
}

#[test]
fn it_holds_still_while_the_target_wanders_and_turns_within_the_band() {
    let mut rig = solo!(body: LeadingFollow);
    assert_at(rig.update(FRAME, origin()).position, [0.0, 2.0, 3.5]);
    for (x, z, heading) in [(0.0, -1.4, 90.0), (3.0, 0.0, 180.0), (0.0, 1.4, -70.0)] {
        let target = at(x, 0.0, z).facing(rotation(heading, 0.0));
        assert_at(rig.update(0.5, target).position, [0.0, 2.0, 3.5]);
    }
}

#[test]
fn it_comes_to_rest_just_inside_the_band() {
    for (z, band) in [(-10.0, 4.99..5.0), (3.0, 2.0..2.01)] {
        let (mut rig, target) = (solo!(body: LeadingFollow), at(0.0, 0.0, z));
        rig.update(FRAME, origin());
        rig.update(1.0, target);
        let distance = level_distance(rig.update(AGES, target).position, target);
        assert!(band.contains(&distance), "{distance}");
    }
}

#[test]
fn it_arcs_round_a_target_that_sprints_at_it() {
    let mut rig = solo!(body: LeadingFollow);
    rig.update(FRAME, origin());
    for frame in 1..=180 {
        let target = at(0.001 * frame as f32, 0.0, 0.2 * frame as f32);
        assert!(level_distance(rig.update(FRAME, target).position, target) > 0.8);
    }
    assert!(
        rig.shot().position[2] < 31.0,
        "it ends up behind the target"
    );
}

#[test]
fn height_has_its_own_half_life() {
    let mut rig = solo!(body: LeadingFollow { height: 3, height_half_life: 2s });
    rig.update(FRAME, origin());
    rig.update(0.0, at(0.0, 4.0, 0.0));
    assert_at(rig.update(2.0, at(0.0, 4.0, 0.0)).position, [0.0, 5.0, 3.5]);
}

#[test]
fn it_arcs_behind_a_target_that_has_stood_still() {
    let mut rig = solo!(body: LeadingFollow {
        recenter_after: Some(1s),
        recenter_angle: 10deg,
        recenter_half_life: 1s,
    });
    let target = origin().facing(rotation(70.0, 0.0));
    rig.update(FRAME, target);
    rig.update(0.9, target);
    rig.update(5.0, target.moving([1.0, 0.0, 0.0]));
    for (dt, yaw) in [(0.9, 0.0), (1.1, 40.0), (AGES, 80.0)] {
        assert_at(
            rig.update(dt, target).position,
            Vec3::Y * 2.0 - direction(yaw, 0.0) * 3.5,
        );
    }
}
