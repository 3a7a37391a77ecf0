//! The restored shot is the saved one, for each stage that remembers anything at rest.

use crate::common::*;
use crate::restored;

use camera_rig::bodies::SideScroller;
use camera_rig::prelude::*;
use camera_rig::stage::{EmptySpace, Vec3};

/// A rig of one camera with these keys.
macro_rules! solo {
    ($($keys:tt)*) => {{
        camera_rig! { rig Solo { camera Main { $($keys)* } } }
        Solo::new()
    }};
}

/// Out, up a hill, to the side and a little way back.
const WALK: [[f32; 3]; 4] = [
    [0.0; 3],
    [9.0, 2.0, -3.0],
    [12.0, 3.0, 2.0],
    [10.4, 2.6, 1.5],
];

/// Plays a new rig along a path, a second for each leg, and lets it come to rest. Checks that its
/// save brings that shot back, and that it stays. A new rig must show another.
#[track_caller]
fn check_in<R: Rig>(
    new: R,
    world: &mut impl Surroundings,
    path: &[[f32; 3]],
    targets: impl Fn(Vec3) -> R::Targets,
    steer: impl FnOnce(&mut R),
) {
    let (mut rig, end) = (new.clone(), targets(path[path.len() - 1].into()));
    rig.update_in(world, FRAME, targets(path[0].into()));
    steer(&mut rig);
    for leg in path.windows(2) {
        for frame in 1..=60_u8 {
            let place = Vec3::from(leg[0]).lerp(leg[1].into(), f32::from(frame) / 60.0);
            rig.update_in(world, FRAME, targets(place));
        }
    }
    for _ in 0..300 {
        rig.update_in(world, 0.1, end);
    }
    let (saved, mut loaded) = (rig.shot(), restored(&rig, new.clone()));
    let unsaved = step(&saved, &new.clone().update_in(world, FRAME, end));
    assert!(unsaved > 0.01, "there is nothing to restore");
    for frame in 0..30 {
        let shot = loaded.update_in(world, FRAME, end);
        assert_eq!((shot.cut, shot.issues), (frame == 0, saved.issues));
        assert!(
            step(&saved, &shot) < 1e-3,
            "frame {frame}: {shot:?} is not {saved:?}"
        );
    }
}

#[track_caller]
fn check<R: Rig<Targets: From<Target>>>(new: R, steer: impl FnOnce(&mut R)) {
    check_in(
        new,
        &mut EmptySpace,
        &WALK,
        |place| Target::at(place).into(),
        steer,
    );
}

#[track_caller]
fn check_along<R: Rig<Targets: From<Target>>>(new: R, path: &[[f32; 3]]) {
    check_in(
        new,
        &mut EmptySpace,
        path,
        |place| Target::at(place).into(),
        |_| {},
    );
}

fn turn(rig: &mut impl Rig) {
    rig.look(Look::delta(Angle::degrees(200.0), Angle::degrees(-20.0)));
}

#[test]
fn look_angles() {
    check(solo!(body: DynamicOrbit { reset_on_show: true }), turn);
    check(
        solo!(body: DynamicOrbit { yaw_limits: Some([-90deg, 270deg]) }),
        turn,
    );
    check(solo!(body: FirstPerson), turn);
    check(solo!(body: TrueFirstPerson), turn);
    check(solo!(body: Shoulder), turn);
}

#[test]
fn an_orbits_zoom_drag_and_slope() {
    check(solo!(body: DynamicOrbit), |rig| {
        rig.cameras.main.body.zoom_by(1.7)
    });
    check(solo!(body: DynamicOrbit { drag: 1 }), |_| {});
    check(solo!(body: DynamicOrbit { slope_share: 1 }), |_| {});
    check(solo!(body: DynamicOrbit { slope_share: 1 }), turn);
}

#[test]
fn the_side_of_a_shoulder() {
    check(solo!(body: Shoulder), |rig| {
        rig.cameras.main.body.swap_sides()
    });
}

#[test]
fn the_turn_zoom_and_pan_of_a_top_down_view() {
    check(solo!(body: TopDown), |rig| rig.cameras.main.body.turn(-3));
    check(solo!(body: TopDown, ortho: 12), |rig| {
        rig.cameras.main.body.zoom_out()
    });
    check(solo!(body: TopDown), |rig| {
        rig.cameras.main.body.pan([30.0, -20.0])
    });
}

#[test]
fn where_a_free_camera_has_flown() {
    check(solo!(body: Fly), |rig| {
        rig.cameras.main.body.set_position([7.0, 8.0, 9.0]);
        turn(rig);
    });
}

#[test]
fn a_followers_dead_zone_bearing_and_leash() {
    check(solo!(body: Follow { dead_zone: (2, 1, 2) }), |_| {});
    check(solo!(body: Follow { frame: OffsetFrame::Velocity }), |_| {});
    check(solo!(body: LeadingFollow), |_| {});
    check(
        solo!(body: LeadingFollow { recenter_after: Some(1s) }),
        |_| {},
    );
}

#[test]
fn a_lock_on_from_right_under_the_enemy() {
    camera_rig! {
        rig Duel {
            targets: [player, enemy],
            camera Main { look_at: enemy, body: Follow { frame: OffsetFrame::TowardLookAt } }
        }
    }
    let targets = |place| DuelTargets {
        player: Target::at(place),
        enemy: at(10.0, 5.0, 0.0),
    };
    check_in(
        Duel::new(),
        &mut EmptySpace,
        &[[0.0; 3], [10.0, 0.0, 0.0]],
        targets,
        |_| {},
    );
}

#[test]
fn a_side_views_window_lead_and_scroll() {
    check(
        solo!(body: SideScroller { level_on_landing: false }),
        |_| {},
    );
    check(
        solo!(body: SideScroller { lead: 2, window_left: 0, window_right: 0 }),
        |_| {},
    );
    check(
        solo!(body: SideScroller { forward_only: true, window_left: 0, window_right: 0 }),
        |_| {},
    );
}

#[test]
fn the_stretch_of_a_track() {
    let rig = solo!(body: Track { points: [(-9, 3, 0), (9, 3, 0), (9, 3, 4), (-9, 3, 4)], smooth: false });
    let path = [[0.0, 0.0, -1.0], [0.0, 0.0, 2.5]];
    check_along(rig, &path);
}

#[test]
fn the_heading_of_a_view_straight_down() {
    for end in [0.0, 0.05] {
        let path = [[9.0, 0.0, 4.0], [end, 0.0, 0.0]];
        check_along(solo!(body: Tripod { position: (0, 9, 0) }), &path);
        check_along(
            solo!(body: Tripod { position: (0, 9, 0) }, aim: LookAt),
            &path,
        );
    }
}

#[test]
fn half_way_through_the_fade_of_a_zone() {
    camera_rig! {
        rig Cave {
            camera Explore { body: DynamicOrbit }
            zone Mouth {
                priority: 1,
                volume: SphereVolume { center: (10, 2, 6), radius: 6 },
                fade: Fade { depth: 3 },
                body: LeadingFollow,
            }
        }
    }
    check(Cave::new(), |rig| {
        rig.set_look(Angle::degrees(50.0), Angle::ZERO)
    });
}

#[test]
fn the_subjects_place_in_a_composition() {
    check(
        solo!(body: Tripod { position: (0, 3, 12) }, aim: Facing, modifiers: [Composition]),
        |_| {},
    );
    check(
        solo!(body: Follow, modifiers: [Composition { slide: true }]),
        |_| {},
    );
    check(
        solo!(body: Tripod { position: (0, 0, 12) }, aim: Facing, ortho: 10, modifiers: [Composition]),
        |_| {},
    );
}

#[test]
fn a_glance_that_holds() {
    let rig = solo!(body: DynamicOrbit, modifiers: [Glance { hold: None }, Composition]);
    for second_subject in [false, true] {
        let mut rig = rig.clone();
        rig.cameras.main.modifiers.glance.second_subject = second_subject;
        check(rig, |rig| {
            rig.cameras.main.modifiers.glance.start([20.0, 5.0, 4.0])
        });
    }
}

#[test]
fn a_zoom_and_a_lean_that_are_held() {
    check(solo!(body: Shoulder, modifiers: [Zoom]), |rig| {
        rig.set_zoomed(true)
    });
    check(solo!(body: FirstPerson, modifiers: [Lean]), |rig| {
        rig.set_lean(-0.5)
    });
}

#[test]
fn the_pixel_that_a_view_has_stopped_on() {
    camera_rig! {
        rig Flat {
            axes: Axes::XY_Y_UP,
            camera Main { ortho: 10, body: Follow { offset: (0.4, 0, 9), half_life: 0s } }
            modifiers: [PixelSnap { pixels_per_unit: 1 }],
        }
    }
    // It steps with the target, to 5 + 0, where rounding 5.3 + 0.4 would give 6.
    let path = [[0.0; 3], [5.3, 0.0, 0.0]];
    check_along(Flat::new(), &path);
}

#[test]
fn a_side_view_does_not_leave_behind_a_player_who_comes_back_elsewhere() {
    let new = solo!(body: SideScroller { forward_only: true });
    let mut rig = new.clone();
    run(&mut rig, 1.0, at(100.0, 0.0, 0.0));
    let shot = restored(&rig, new.clone()).update(FRAME, at(80.0, 0.0, 0.0));
    assert_at(shot.position, [80.0, 2.0, 12.0], 1e-4);
}

#[test]
fn a_warp_takes_the_restored_framing_along_and_a_later_cut_drops_it() {
    let new = solo!(body: Follow { offset: (0, 2, 5), dead_zone: (2, 0, 0) });
    let mut rig = new.clone();
    rig.update(FRAME, origin());
    run(&mut rig, 5.0, at(10.0, 0.0, 0.0));
    let (mut loaded, elsewhere) = (restored(&rig, new), at(-40.0, 0.0, 0.0));
    loaded.warp([-50.0, 0.0, 0.0]);
    assert_at(
        loaded.update(FRAME, elsewhere).position,
        [-42.0, 2.0, 5.0],
        1e-3,
    );
    loaded.cut();
    assert_at(
        loaded.update(FRAME, elsewhere).position,
        [-40.0, 2.0, 5.0],
        1e-3,
    );
}
