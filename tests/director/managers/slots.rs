use super::{post, started, x_after};
use crate::common::{assert_at, at};
use crate::{anyone, linear};
use LevelCamera::{Home, Spot};
use camera_rig::prelude::*;

camera_rig! {
    rig Level {
        camera Home { body: Tripod { ..post(0.0) } }
        camera Spot[16] { priority: 1, body: Tripod, aim: LookAt }
        blends { _ -> _: linear(1.0) }
    }
}

fn furnished() -> Level {
    let mut rig = started::<Level>();
    (rig.cameras.spot[1].body, rig.cameras.spot[2].body) = (post(8.0), post(16.0));
    rig
}

#[test]
fn a_slot_blends_in_and_out_by_its_own_blends_and_the_way_in_wins() {
    let mut rig = furnished();
    rig.cameras.spot[1].blend_in = Some(linear(4.0));
    rig.cameras.spot[1].blend_out = Some(Blend::CUT);
    rig.set_active(Spot(1), true);
    assert_eq!([1.0, 3.0].map(|dt| x_after(&mut rig, dt)), [2.0, 8.0]);

    let mut other = rig.clone();
    other.set_active(Spot(1), false);
    assert_eq!(x_after(&mut other, 0.0), 0.0);

    rig.cameras.spot[2].blend_in = Some(linear(2.0));
    rig.set_active(Spot(2), true);
    assert_eq!(x_after(&mut rig, 1.0), 12.0);
}

#[test]
fn a_bad_blend_of_its_own_is_reported_and_the_table_serves() {
    let mut rig = furnished();
    rig.cameras.spot[1].blend_in = Some(linear(f32::NAN));
    rig.push(Spot(1));
    assert_eq!(x_after(&mut rig, 0.5), 4.0);
    assert!(rig.shot().issues.contains(Issue::InvalidInput));
}

#[test]
fn a_slot_looks_at_its_own_point_which_moves_with_the_origin_alone() {
    let mut rig = furnished();
    rig.cameras.spot[1].aim.point = Some([8.0, 0.0, 5.0]);
    rig.push(Spot(1));
    assert_at(rig.update(1.0, anyone()).forward(), [0.0, 0.0, 1.0], 1e-5);
    rig.warp([9.0, 0.0, 0.0]);
    rig.shift_origin([100.0, 0.0, 0.0]);
    let shot = rig.update(1.0, at(109.0, 0.0, -1000.0));
    assert_at(shot.position, [108.0, 0.0, 0.0], 1e-5);
    assert_at(shot.forward(), [0.0, 0.0, 1.0], 1e-5);
}

#[test]
fn a_slot_that_is_not_filled_is_reported_and_shows_once_it_is() {
    let mut rig = furnished();
    rig.push(Spot(9));
    let shot = rig.update(5.0, anyone());
    assert!(shot.issues.contains(Issue::StageFailed));
    assert_eq!((shot.camera, shot.position[0]), (Home, 0.0));
    x_after(&mut rig, 5.0);
    rig.cameras.spot[9].body = post(4.0);
    assert_eq!((x_after(&mut rig, 0.5), rig.shot().camera), (2.0, Spot(9)));
}
