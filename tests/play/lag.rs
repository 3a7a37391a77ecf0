//! Lag is exact up to a knee, and never loses the subject.

use crate::common::{FRAME, assert_at, assert_near, at, origin, run};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

macro_rules! solo {
    ([$($rig:tt)*] $($camera:tt)*) => {{
        camera_rig! { rig Solo { $($rig)* camera Main { $($camera)* } } }
        Solo::new()
    }};
}

/// Runs from the origin for 3 s. Gives the step from the camera to the subject, and the shot.
fn chase<R: Rig>(mut rig: R, velocity: [f32; 3]) -> (Vec3, Shot<R::Camera>)
where
    Target: Into<R::Targets>,
{
    let place = |frame: u8| Vec3::from(velocity) * (f32::from(frame) * FRAME);
    for frame in 0..=180 {
        rig.update(FRAME, Target::at(place(frame)));
    }
    (place(180) - Vec3::from(rig.shot().position), rig.shot())
}

#[track_caller]
fn assert_in_picture<C: Copy>((sight, shot): (Vec3, Shot<C>)) {
    let half = 0.5 * shot.lens.height_at(sight.dot(shot.forward().into()));
    let [right, up] = [shot.right(), shot.up()].map(|way| sight.dot(way.into()).abs());
    assert!(
        up < half && right < half * 16.0 / 9.0,
        "{right} and {up} of {half}"
    );
}

#[test]
fn the_eye_stays_in_the_head_on_a_ramp_in_a_lift_and_in_a_fall() {
    for climb in [5.0, 15.0, -30.0] {
        let (sight, _) = chase(solo!([] body: FirstPerson), [0.0, climb, -10.0]);
        assert_near(-sight.y, 1.7, 0.27 * 1.7);
    }
}

#[test]
fn a_crouch_is_eased_in_full() {
    let mut rig = solo!([] body: FirstPerson);
    rig.update(FRAME, origin());
    rig.cameras.main.body.offset = [0.0, 0.7, 0.0];
    assert_near(rig.update(0.0, origin()).position[1], 1.7, 1e-4);
    assert_near(rig.update(0.083, origin()).position[1], 1.2, 1e-4);
}

#[test]
fn a_player_cannot_run_past_a_lagging_camera() {
    macro_rules! run_at {
        ($($body:tt)*) => {
            let (sight, shot) = chase(solo!([] body: $($body)*), [0.0, 0.0, 30.0]);
            assert!(sight.z < -0.5 && shot.forward()[2] < 0.0, "{sight}");
        };
    }
    run_at!(Follow { half_life: 300ms });
    run_at!(Follow {
        half_life: 300ms,
        dead_zone: (0.5, 0, 0.5)
    });
    run_at!(Orbit { half_life: 300ms });
    run_at!(DynamicOrbit {
        shape: OrbitShape::sphere(3),
        follow_half_life: 300ms
    });
    run_at!(Shoulder {
        follow_half_life: 300ms
    });
}

#[test]
fn lag_that_loses_nothing_is_exact() {
    // A spring lags by 1.1916 half-lives of the speed.
    let away = chase(solo!([] body: Follow), [0.0, 0.0, -50.0]).0;
    assert_at(away, [0.0, -2.0, -5.0 - 5.958], 2e-3);
    let toward = chase(solo!([] body: Follow), [0.0, 0.0, 20.0]).0;
    assert_at(toward, [0.0, -2.0, -5.0 + 2.383], 2e-3);
}

#[test]
fn a_view_that_cannot_turn_keeps_a_fast_subject_in_the_picture() {
    macro_rules! flat {
        ($($body:tt)*) => {
            let rig = solo!([axes: Axes::XY_Y_UP,] ortho: 12, body: $($body)*);
            assert_in_picture(chase(rig, [0.0, -100.0, 0.0]));
        };
    }
    flat!(Follow {
        offset: (0, 3),
        dead_zone: (1, 1)
    });
    flat!(Orbit);
    flat!(DynamicOrbit {
        follow_half_life: 100ms
    });
    flat!(LeadingFollow { outer: 2 });
    flat!(Tracking {
        position: (0, 0),
        clamp: false
    });
    flat!(Track {
        points: [(0, 0), (0, -500)]
    });
    assert_in_picture(chase(solo!([] ortho: 12, body: TopDown), [100.0, 0.0, 0.0]));
    let shoulder = solo!([] body: Shoulder { offset: (0, 0, 0), follow_half_life: 300ms });
    assert_in_picture(chase(shoulder, [20.0, 0.0, 0.0]));
}

#[test]
fn a_track_goes_over_to_the_stretch_that_the_player_has_crossed_to() {
    let mut flat = solo!([axes: Axes::XY_Y_UP,] ortho: 12,
        body: Track { points: [(0, 0), (40, 0), (40, 10), (0, 10)], smooth: false });
    let mut deep = solo!([]
        body: Track { points: [(0, 2, 0), (40, 2, 0), (40, 2, 10), (0, 2, 10)], smooth: false });
    for (across, flat_stretch, deep_stretch) in [
        (0.0, 0.0, 0.0),
        (5.3, 0.0, 0.0),
        (6.0, 10.0, 0.0),
        (10.0, 10.0, 10.0),
    ] {
        let shot = run(&mut flat, 3.0, at(5.0, across, 0.0));
        assert_at(shot.position, [5.0, flat_stretch, 0.0], 1e-3);
        let shot = run(&mut deep, 5.0, at(5.0, 0.0, across));
        assert_at(shot.position, [5.0, 2.0, deep_stretch], 1e-3);
    }
}

#[test]
fn a_track_keeps_to_its_stretch_where_it_crosses_itself() {
    let mut rig = solo!([]
        body: Track { points: [(-20, 0, 0), (20, 0, 0), (0, 0, 20), (0, 0, -20)], smooth: false });
    for step in -50_i8..50 {
        let shot = rig.update(FRAME, at(0.1 * f32::from(step), 0.0, 0.5));
        assert_near(shot.position[2], 0.0, 1e-4);
    }
}

#[test]
fn fit_starts_to_retreat_with_no_jump_in_velocity() {
    let mut rig = solo!([] body: Tripod { position: (0, 0, 10) }, constraints: [Fit]);
    // A radius of 2 fits from 4.3 away, so the camera ends up backing off at the subject's speed.
    let mut place = |frame: u8| {
        let subject = at(0.0, 0.0, 6.0 * f32::from(frame) * FRAME).radius(2.0);
        rig.update(FRAME, subject).position[2]
    };
    let places: Vec<_> = (0..80).map(&mut place).collect();
    let speeds: Vec<_> = places
        .windows(2)
        .map(|two| (two[1] - two[0]) / FRAME)
        .collect();
    assert_near(speeds[0], 0.0, 1e-4);
    assert_near(speeds[78], 6.0, 1e-2);
    assert!(
        speeds.windows(2).all(|two| (two[1] - two[0]).abs() < 1.5),
        "{speeds:?}"
    );
}
