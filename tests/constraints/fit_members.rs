//! `Fit` on the members of a group, and closing in.

use crate::common::*;
use camera_rig::prelude::*;
use camera_rig::stage::{Constraint, Member, Pose, TestContext, Vec3};

const WIDE: f32 = 16.0 / 9.0;
/// The slope of the top edge of a 60° lens.
const TAN_30: f32 = 0.577_350_26;

camera_rig! {
    rig Arena {
        targets: [pair[2]],
        camera Main { body: Follow { offset: (0, 0, 10) }, constraints: [Fit { margin: 0 }] }
    }
}

camera_rig! {
    rig Brawl {
        axes: Axes::XY_Y_UP,
        targets: [pair[2]],
        camera Main { ortho: 10, body: Follow, constraints: [Fit { margin: 0 }] }
    }
}

/// Two members of radius 1, this far to each side.
fn pair(x: f32) -> [(Target, f32); 2] {
    [-x, x].map(|x| (at(x, 0.0, 0.0).radius(1.0), 1.0))
}

/// The depth at which an edge of the view with this slope touches a member of a [`pair`].
fn touching(x: f32, slope: f32) -> f32 {
    (x + slope.hypot(1.0)) / slope
}

#[test]
fn members_30_apart_need_a_height_of_18_where_their_ball_needs_32() {
    let height =
        |targets: BrawlTargets| Brawl::new().update(FRAME, targets).ortho_height().unwrap();
    assert_near(height(pair(15.0).into()), 18.0, 1e-4);
    assert_near(
        height(Target::group(pair(15.0)).unwrap().into()),
        32.0,
        1e-4,
    );
}

#[test]
fn members_are_seen_alike_in_all_axes_and_with_the_camera_rolled() {
    let all = [
        Axes::Y_UP_RH,
        Axes::Z_UP_RH,
        Axes::Y_UP_LH,
        Axes::Z_UP_LH,
        Axes::XY_Y_UP,
        Axes::XY_Y_DOWN,
    ];
    for axes in all {
        for (roll, side) in [(0.0, WIDE), (90.0, 1.0)] {
            let fitted = |lens| {
                let (mut fit, mut cx) = (Fit::defaults(axes), TestContext::new());
                (fit.margin, cx.axes) = (0.0, axes);
                cx.members[..2].copy_from_slice(
                    &[-15.0, 15.0].map(|x| Some(Member::new(axes.right() * x, 1.0))),
                );
                let mut pose = Pose::at(Vec3::ZERO);
                (pose.position, pose.lens) = (axes.forward() * -5.0, lens);
                pose.turn(Angle::ZERO, Angle::ZERO, Angle::degrees(roll), axes);
                fit.constrain(&mut pose, cx.frame(FRAME, origin()));
                pose
            };
            let flat = fitted(Lens::orthographic(10.0));
            assert_near(flat.lens.height_at(1.0), 32.0 / side, 1e-3);
            let depth = touching(15.0, TAN_30 * side);
            assert_at(
                fitted(Lens::DEFAULT).position,
                axes.forward() * -depth,
                1e-3,
            );
        }
    }
}

#[test]
fn a_party_just_fits_the_view_that_the_aim_gives() {
    camera_rig! {
        rig Party {
            targets: [party[4]],
            camera Main {
                body: Follow { offset: (1, 4, 3) },
                constraints: [Fit { margin: 0.2, max_advance: 9 }],
                aim: Facing { yaw: -25deg, pitch: -40deg, roll: 10deg },
            }
        }
    }
    let mut random = fastrand::Rng::with_seed(7);
    for case in 0..300 {
        let (mut rig, aspect) = (Party::new(), [0.6, 1.0, WIDE][case % 3]);
        rig.set_aspect(aspect);
        let party = [(); 4].map(|()| Vec3::from([(); 3].map(|()| 30.0 * random.f32())));
        let members = party.map(|place| (Target::at(place), 1.0));
        let fit = &mut rig.cameras.main.constraints.fit;
        fit.max_retreat = (case % 2 == 0).then_some(25.0);
        fit.max_fov = Angle::degrees(170.0);
        let shot = rig.update(FRAME, members);
        let furthest_out = party.iter().fold(0.0_f32, |most, &place| {
            let step = place - Vec3::from(shot.position);
            let [right, up, depth] =
                [shot.right(), shot.up(), shot.forward()].map(|way| step.dot(way.into()));
            most.max((right.abs() / aspect).max(up.abs()) / (0.5 * shot.lens.height_at(depth)))
        });
        let depths =
            party.map(|place| (place - Vec3::from(shot.position)).dot(shot.forward().into()));
        let is_held_off = depths.into_iter().any(|depth| depth < 1.801);
        assert!(
            furthest_out < 0.801 && (furthest_out > 0.799 || is_held_off),
            "{furthest_out}"
        );
    }
}

#[test]
fn it_closes_in_as_far_as_it_may_and_then_narrows_the_lens() {
    let shot_of = |x: f32, max_advance, min_fov: Option<f32>| {
        let mut rig = Arena::new();
        let fit = &mut rig.cameras.main.constraints.fit;
        (fit.max_advance, fit.min_fov) = (max_advance, min_fov.map(Angle::degrees));
        let shot = rig.update(FRAME, pair(x));
        (shot.position[2], shot.fov().unwrap().as_degrees())
    };
    // A ball of radius 1 in the middle, 6 away.
    let filled = 2.0 * (1.0_f32 / 6.0).asin().to_degrees();
    for (found, expected) in [
        (shot_of(6.0, 0.0, None), (10.0, 60.0)),
        (
            shot_of(6.0, 4.0, None),
            (touching(6.0, TAN_30 * WIDE), 60.0),
        ),
        (
            shot_of(6.0, 4.0, Some(10.0)),
            (touching(6.0, TAN_30 * WIDE), 60.0),
        ),
        (shot_of(0.0, 4.0, None), (6.0, 60.0)),
        (shot_of(0.0, 4.0, Some(10.0)), (6.0, filled)),
        (shot_of(0.0, 4.0, Some(30.0)), (6.0, 30.0)),
        (shot_of(0.0, 50.0, None), (2.0, 60.0)),
    ] {
        assert_near(found.0, expected.0, 1e-3);
        assert_near(found.1, expected.1, 1e-2);
    }
}

#[test]
fn it_stops_short_of_a_subject_that_has_no_size() {
    let mut rig = Arena::new();
    rig.cameras.main.constraints.fit.max_advance = 50.0;
    let shot = rig.update(FRAME, origin());
    assert_at(shot.position, [0.0, 0.0, 1.0], 1e-4);
    assert_at(shot.forward(), [0.0, 0.0, -1.0], 1e-5);
}

#[test]
fn an_orthographic_lens_closes_in_by_its_half_life_down_to_a_limit() {
    for rate in [30_u8, 240] {
        let (mut rig, dt) = (Brawl::new(), 1.0 / f32::from(rate));
        rig.cameras.main.constraints.fit.min_height = Some(4.0);
        let mut height_after = |x, frames| {
            let heights = (0..frames).map(|_| rig.update(dt, pair(x)).ortho_height().unwrap());
            heights.fold(0.0, |_, height| height)
        };
        assert_near(height_after(7.0, 1), 9.0, 1e-4);
        assert_near(height_after(0.0, rate / 5 * 2), 6.5, 1e-3);
    }
}

#[test]
fn a_member_fades_in_by_weight_without_a_jump() {
    let height_at = |weight: f32| {
        let mut rig = Brawl::new();
        rig.cameras.main.constraints.fit.min_height = Some(1.0);
        let pair = [
            (origin().radius(1.0), 1.0),
            (at(30.0, 0.0, 0.0).radius(1.0), weight),
        ];
        rig.update(FRAME, pair).ortho_height().unwrap()
    };
    let heights = Vec::from_iter((0..=1000_u16).map(|step| height_at(f32::from(step) / 1000.0)));
    assert_near(heights[0], 2.0, 1e-4);
    assert_near(heights[1000], 32.0 / WIDE, 1e-3);
    assert!(heights.windows(2).all(|two| (two[1] - two[0]).abs() < 0.1));
}

#[test]
fn members_that_warp_along_keep_the_easing() {
    let mut rig = Brawl::new();
    rig.update(FRAME, pair(15.0));
    rig.warp([500.0, 0.0, 0.0]);
    let shot = run(&mut rig, 0.4, [at(500.0, 0.0, 0.0); 2]);
    assert_near(shot.ortho_height().unwrap(), 14.0, 1e-3);
    assert_near(shot.position[0], 500.0, 1e-3);
}

#[test]
fn a_bad_member_is_reported_and_its_last_good_state_stays() {
    for bad in [
        (at(f32::NAN, 0.0, 0.0), 1.0),
        (origin().radius(-1.0), 1.0),
        (origin(), f32::NAN),
        (origin(), f32::INFINITY),
    ] {
        let mut rig = Brawl::new();
        rig.update(FRAME, pair(15.0));
        let shot = run(&mut rig, 2.0, [pair(15.0)[0], bad]);
        assert_eq!(Vec::from_iter(shot.issues.iter()), [Issue::InvalidTarget]);
        assert_near(shot.ortho_height().unwrap(), 18.0, 1e-4);
        assert!(rig.update(FRAME, pair(15.0)).issues.is_empty());
    }
}
