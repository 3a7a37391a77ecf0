//! How position, rotation and lens mix.

use crate::common::{FRAME, angles, assert_at, assert_near, at, origin};
use crate::linear;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Pair {
        default: A,
        camera A { body: Tripod { position: (0, 5, 10) }, aim: LookAt }
        camera B { priority: 1, body: Tripod { position: (10, 5, 0) }, aim: LookAt }
    }

    rig Pan {
        default: A,
        camera A { body: Tripod { position: (0, 0, 0) }, aim: Facing { pitch: -60deg } }
        camera B { priority: 1, body: Tripod { position: (0, 0, 0) }, aim: Facing { pitch: 40deg } }
        blends { _ -> _: linear(1.0) }
    }
}

/// The 99 shots inside a blend of `Pair` around the origin.
fn blend(mut rig: Pair, shape: BlendShape) -> impl Iterator<Item = Shot<PairCamera>> {
    rig.update(FRAME, at(0.0, 0.0, 0.0));
    rig.blend_next(linear(1.0).shape(shape));
    rig.set_active(PairCamera::B, true);
    (0..99).map(move |_| rig.update(0.01, at(0.0, 0.0, 0.0)))
}

fn between(a: [f32; 3], b: [f32; 3]) -> Pair {
    let mut rig = Pair::new();
    (rig.cameras.a.body.position, rig.cameras.b.body.position) = (a, b);
    rig
}

fn assert_looks_at_origin_without_roll(shot: &Shot<PairCamera>) {
    assert_at(shot.forward(), -Vec3::from(shot.position).normalize(), 2e-3);
    assert_near(shot.right()[1], 0.0, 1e-5);
}

#[test]
fn a_spherical_blend_keeps_its_distance_and_never_rolls() {
    for shot in blend(Pair::new(), BlendShape::Spherical) {
        assert_near(Vec3::from(shot.position).length(), 11.180, 1e-3);
        assert_looks_at_origin_without_roll(&shot);
    }
}

#[test]
fn each_shape_has_its_own_middle() {
    let diagonal =
        |level: f32, height: f32| [level * 0.5_f32.sqrt(), height, level * 0.5_f32.sqrt()];
    // From 10 away and level, to 6 away and 8 up: elevations of 0 and 2 atan(1/2).
    let cases = [
        (BlendShape::Linear, [3.0, 4.0, 5.0]),
        (BlendShape::Cylindrical, diagonal(8.0, 4.0)),
        (
            BlendShape::Spherical,
            diagonal(20.0 / 5_f32.sqrt(), 10.0 / 5_f32.sqrt()),
        ),
    ];
    for (shape, middle) in cases {
        let mut shots = blend(between([0.0, 0.0, 10.0], [6.0, 8.0, 0.0]), shape);
        assert_at(shots.nth(49).unwrap().position, middle, 1e-3);
    }
}

#[test]
fn two_cameras_that_look_at_one_point_keep_looking_at_it() {
    let mut random = fastrand::Rng::with_seed(12);
    let mut around = |size: f32| (2.0 * random.f32() - 1.0) * size;
    for _ in 0..60 {
        let start = around(180.0);
        let [a, b] = [start, start + around(150.0)].map(|yaw| {
            let (yaw, pitch) = (yaw.to_radians(), around(75.0).to_radians());
            let direction = Vec3::new(
                yaw.sin() * pitch.cos(),
                pitch.sin(),
                yaw.cos() * pitch.cos(),
            );
            (direction * (16.0 + around(15.0))).to_array()
        });
        for shape in [BlendShape::Cylindrical, BlendShape::Spherical] {
            blend(between(a, b), shape).for_each(|shot| assert_looks_at_origin_without_roll(&shot));
        }
        // A line from right beside the point to far away would need a whip to keep it in the middle.
        let [near, far] =
            [f32::min, f32::max].map(|pick| pick(Vec3::from(a).length(), Vec3::from(b).length()));
        if far < 4.0 * near {
            blend(between(a, b), BlendShape::Linear)
                .for_each(|shot| assert_looks_at_origin_without_roll(&shot));
        }
    }
}

#[test]
fn from_opposite_sides_the_view_turns_the_way_that_the_camera_goes() {
    for degrees in (0..360_u16).step_by(15) {
        let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
        let rig = between([9.0 * sin, 3.0, 9.0 * cos], [-9.0 * sin, 3.0, -9.0 * cos]);
        blend(rig, BlendShape::Spherical)
            .for_each(|shot| assert_looks_at_origin_without_roll(&shot));
    }
}

fn panning(from: f32, to: f32) -> Pan {
    let mut rig = Pan::new();
    rig.cameras.a.aim.yaw = Angle::degrees(from);
    rig.cameras.b.aim.yaw = Angle::degrees(to);
    rig.update(FRAME, at(0.0, 0.0, 0.0));
    rig.set_active(PanCamera::B, true);
    rig
}

#[test]
fn rotation_mixes_as_a_turn_and_a_tilt_the_short_way() {
    let shot = panning(150.0, -90.0).update(0.5, at(0.0, 0.0, 0.0));
    assert_near(angles(&shot).0, -150.0, 1e-3);
    assert_near(angles(&shot).1, -10.0, 1e-3);
    assert_near(shot.right()[1], 0.0, 1e-6);
}

#[test]
fn a_turn_keeps_its_way_past_half_a_circle() {
    let mut rig = panning(0.0, 170.0);
    rig.blend_next(linear(1e5));
    rig.update(5e4, at(0.0, 0.0, 0.0));
    let mut yaw_with = |degrees: f32, dt: f32| {
        rig.cameras.b.aim.yaw = Angle::degrees(degrees);
        angles(&rig.update(dt, at(0.0, 0.0, 0.0))).0
    };
    assert_near(yaw_with(200.0, FRAME), 100.0, 0.01);
    assert_near(yaw_with(260.0, FRAME), 130.0, 0.01);
    assert_near(yaw_with(280.0, FRAME), 140.0, 0.01);
}

#[test]
fn the_kind_of_lens_switches_half_way_with_the_subject_at_one_size() {
    let mut rig = between([0.0, 0.0, 10.0], [0.0, 0.0, 30.0]);
    rig.cameras.a.lens = Lens::perspective(Angle::degrees(90.0));
    rig.cameras.b.lens = Lens::orthographic(4.0);
    for (index, shot) in (1..100_u8).zip(blend(rig, BlendShape::Linear)) {
        let t = f32::from(index) / 100.0;
        assert!(index == 50 || shot.fov().is_some() == (index < 50));
        assert_near(shot.lens.height_at(shot.position[2]), 20.0 - 16.0 * t, 1e-3);
    }
}

#[test]
fn a_blend_that_ends_while_it_unwinds_meets_its_camera() {
    let mut rig = panning(0.0, 170.0);
    rig.update(0.9, at(0.0, 0.0, 0.0));
    rig.cameras.b.aim.yaw = Angle::degrees(280.0);
    assert_near(
        angles(&rig.update(0.0, at(0.0, 0.0, 0.0))).0,
        0.9 * 280.0 - 360.0,
        0.01,
    );
    assert_near(angles(&rig.update(0.0999, at(0.0, 0.0, 0.0))).0, -80.0, 0.1);
}

#[test]
fn a_camera_at_its_pivot_has_no_arc_for_the_view_to_side_with() {
    camera_rig! {
        rig Rising {
            default: Eyes,
            camera Eyes { body: FirstPerson }
            camera Chase { priority: 1, body: Orbit }
            blends { _ -> _: linear(1.0).shape(BlendShape::Spherical) }
        }
    }
    for (from, to, middle) in [
        (178.0, 0.0, 89.0),
        (-178.0, 0.0, -89.0),
        (2.0, 180.0, 91.0),
        (-2.0, 180.0, -91.0),
    ] {
        let mut rig = Rising::new();
        rig.cameras.eyes.body.yaw = Angle::degrees(from);
        rig.cameras.chase.body.yaw = Angle::degrees(to);
        rig.update(FRAME, at(0.0, 0.0, 0.0));
        rig.push(RisingCamera::Chase);
        assert_near(angles(&rig.update(0.5, at(0.0, 0.0, 0.0))).0, middle, 1e-2);
    }
}

#[test]
fn a_blend_from_a_shoulder_to_a_far_tripod_holds_the_player_from_its_start() {
    camera_rig! {
        rig Leaving {
            default: Aim,
            camera Aim { body: Shoulder }
            camera Stand { priority: 1, body: Tripod { position: (25, 15, -5) } }
            blends { _ -> _: 1s }
        }
    }
    let mut rig = Leaving::new();
    rig.update(FRAME, origin());
    rig.push(LeavingCamera::Stand);
    for _ in 0..60 {
        let shot = rig.update(FRAME, origin());
        let to_chest = Vec3::Y * 1.3 - Vec3::from(shot.position);
        // Half the field of view.
        assert!(to_chest.angle_between(shot.forward().into()) < 30_f32.to_radians());
    }
}

#[test]
fn a_curved_blend_that_interrupts_one_to_first_person_has_no_hitch() {
    use camera_rig::playtest::{Level, Playtest};
    camera_rig! {
        rig Busy {
            default: Explore,
            camera Explore { body: DynamicOrbit { offset: (0, 1.6, 0) }, constraints: [Collide] }
            camera Aim { priority: 1, body: Shoulder, constraints: [Collide] }
            camera Eyes { priority: 2, body: FirstPerson }
            camera Chase { priority: 3, body: Follow { pivot: (0, 1.6, 0) }, constraints: [Collide] }
            blends { _ -> _: Blend { time: 600ms, shape: BlendShape::Cylindrical, inherit: true } }
        }
    }
    let playtest = Playtest::new(Busy::new()).level(Level::Open).seeds(1..2);
    let switched = [BusyCamera::Aim, BusyCamera::Eyes, BusyCamera::Chase];
    playtest.switches(&switched).run().assert_clean();
}
