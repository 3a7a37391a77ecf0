use crate::common::{FRAME, assert_at, assert_near, at, run};
use crate::{anyone, linear};
use LineCamera::{A, B, C, D};
use camera_rig::prelude::*;

camera_rig! {
    rig Line {
        default: A,
        camera A { body: Tripod { position: (0, 0, 0) } }
        camera B { priority: 1, fov: 80deg, body: Tripod { position: (1, 0, 0) } }
        camera C { priority: 2, body: Tripod { position: (10, 0, 0) } }
        camera D { priority: 3, body: Tripod { position: (100, 0, 0) } }
        blends {
            A <-> B: linear(1.0),
            A -> C: linear(1.0),
            C -> A: linear(4.0),
            _ -> D: 2s,
            B -> _: 3s,
            D -> A: cut,
        }
    }

    rig Chase {
        default: Near,
        camera Near { body: Follow { offset: (0, 0, 5), half_life: 0s } }
        camera Far { priority: 1, body: Follow { offset: (0, 0, 15) } }
        camera Watch { priority: 2, always_update: true, body: Follow { offset: (0, 0, 15) } }
        blends { _ -> _: linear(1.0) }
    }
}

fn started<R: Rig<Targets: From<Target>>>() -> R {
    let mut rig = R::default();
    rig.update(FRAME, at(0.0, 0.0, 0.0));
    rig
}

fn x_after(rig: &mut Line, camera: LineCamera, seconds: f32) -> f32 {
    rig.push(camera);
    run(rig, seconds, anyone()).position[0]
}

#[test]
fn the_most_exact_row_of_the_table_applies() {
    let cases = [
        (A, B, 1.0),
        (B, A, 1.0),
        (B, D, 2.0),
        (B, C, 3.0),
        (C, B, 0.5),
        (D, A, 0.0),
    ];
    for (from, to, seconds) in cases {
        let mut rig = Line::new();
        x_after(&mut rig, from, FRAME);
        rig.push(to);
        let shot = rig.update(0.0, anyone());
        assert_eq!(
            shot.blend_remaining,
            Seconds::new(seconds),
            "{from} -> {to}"
        );
        assert_eq!(shot.cut, seconds == 0.0);
    }
}

#[test]
fn turning_back_starts_from_the_present_mix() {
    let mut rig: Line = started();
    assert_near(x_after(&mut rig, B, 0.5), 0.5, 1e-5);
    assert_near(x_after(&mut rig, A, 0.2), 0.3, 1e-5);
    assert_near(rig.shot().blend_alpha, 0.7, 1e-5);
    assert_near(x_after(&mut rig, B, 0.1), 0.4, 1e-5);
    assert_near(rig.shot().fov().unwrap().as_degrees(), 68.0, 1e-3);
    assert_near(rig.share(A), 0.6, 1e-5);
}

#[test]
fn turning_back_takes_its_own_time_for_the_way_that_is_left() {
    let mut rig: Line = started();
    x_after(&mut rig, C, 0.5);
    assert_near(x_after(&mut rig, A, 1.0), 2.5, 1e-4);
    assert_near(rig.shot().blend_remaining.as_secs(), 1.0, 1e-4);
    assert_eq!(x_after(&mut rig, A, 1.0), 0.0);
}

#[test]
fn each_curve_has_its_weight_at_a_quarter_of_the_time() {
    use Easing::{In, Linear, Out, SmoothStep};
    for (curve, alpha) in [
        (Linear, 0.25),
        (SmoothStep, 0.15625),
        (In, 0.0625),
        (Out, 0.4375),
    ] {
        let mut rig: Line = started();
        rig.blend_next(linear(2.0).curve(curve));
        rig.push(B);
        let shot = rig.update(0.5, anyone());
        assert_eq!((shot.blend_alpha, shot.position[0]), (alpha, alpha));
    }
}

#[test]
fn blend_next_waits_for_a_change_and_serves_one() {
    let mut rig: Line = started();
    rig.blend_next(linear(4.0));
    run(&mut rig, 1.0, anyone());
    assert_near(x_after(&mut rig, B, 1.0), 0.25, 1e-5);
    x_after(&mut rig, B, 3.0);
    assert_near(x_after(&mut rig, A, 0.25), 0.75, 1e-5);
}

#[test]
fn a_pause_in_mid_blend_holds_the_shot_and_changes_nothing() {
    let mut rig: Chase = started();
    rig.set_active(ChaseCamera::Far, true);
    let walk = |rig: &mut Chase, frames: core::ops::Range<u8>| {
        frames
            .map(|frame| rig.update(FRAME, at(0.1 * f32::from(frame), 0.0, 0.0)))
            .last()
    };
    let before = walk(&mut rig, 0..31).unwrap();
    let mut unpaused = rig.clone();
    for dt in [0.0, 1e-10].repeat(50) {
        assert_eq!(rig.update(dt, at(0.1 * 30.0, 0.0, 0.0)), before);
    }
    assert_eq!(walk(&mut rig, 31..50), walk(&mut unpaused, 31..50));
}

#[test]
fn a_third_camera_changes_neither_position_nor_velocity_at_once() {
    let mut rig: Line = started();
    let dt = 1e-3;
    let before = [x_after(&mut rig, C, 0.5), x_after(&mut rig, C, dt)];
    let after = x_after(&mut rig, D, dt);
    assert_near((before[1] - before[0]) / dt, 10.0, 0.01);
    // The new blend adds 95 m × 3 (dt / 2 s)² in the first step.
    assert_near((after - before[1]) / dt, 10.07, 0.01);
}

#[test]
fn a_full_stack_freezes_its_oldest_and_keeps_their_shares() {
    let mut rig: Line = started();
    let (mut x, mut share_of_a) = (0.0, 1.0);
    for (camera, goal) in [(B, 1.0), (C, 10.0), (D, 100.0)].repeat(5) {
        // So slow that the blends underneath stand all but still in the step that follows.
        rig.blend_next(linear(1e6).curve(Easing::Out));
        rig.push(camera);
        assert_near(rig.update(0.0, anyone()).position[0], x, 1e-4);
        assert_near(rig.share(A), share_of_a, 1e-5);
        let shot = rig.update(100.0, anyone());
        assert!(shot.position[0] > x && shot.position[0] < x + goal);
        (x, share_of_a) = (shot.position[0], rig.share(A));
        assert_near(
            LineCamera::ALL.map(|camera| rig.share(camera)).iter().sum(),
            1.0,
            1e-5,
        );
    }
    assert!(share_of_a > 0.9);
}

#[test]
fn a_live_source_keeps_moving_and_a_frozen_one_does_not() {
    for (source, x) in [(BlendSource::Live, 8.0), (BlendSource::Frozen, 4.0)] {
        let mut rig: Chase = started();
        rig.blend_next(linear(1.0).source(source));
        rig.set_active(ChaseCamera::Far, true);
        assert_at(
            rig.update(0.5, at(8.0, 0.0, 0.0)).position,
            [x, 0.0, 10.0],
            1e-5,
        );
    }
}

#[test]
fn a_camera_snaps_when_it_starts_to_show_unless_it_always_updates() {
    // A spring with a half-life of 100 ms trails 10 m/s by 1.1916 m.
    for (camera, lag) in [(ChaseCamera::Far, 0.0), (ChaseCamera::Watch, 1.1916)] {
        let mut rig = Chase::new();
        for frame in 0..=120_u8 {
            rig.update(FRAME, at(f32::from(frame) / 6.0, 0.0, 0.0));
        }
        rig.set_active(camera, true);
        assert_near(
            rig.update(0.5, at(25.0, 0.0, 0.0)).position[0],
            25.0 - 0.5 * lag,
            1e-3,
        );
    }
}

#[test]
fn a_cut_ends_blends_and_snaps_smoothing() {
    let mut rig: Chase = started();
    rig.set_active(ChaseCamera::Far, true);
    run(&mut rig, 0.3, at(0.0, 0.0, 0.0));
    rig.cut();
    let shot = rig.update(FRAME, at(50.0, 0.0, 0.0));
    assert!(shot.cut && shot.blend_alpha == 1.0);
    assert_at(shot.position, [50.0, 0.0, 15.0], 0.0);
}

#[test]
fn reblend_goes_from_the_present_shot_into_the_same_camera() {
    let mut rig = Chase::new();
    rig.set_active(ChaseCamera::Far, true);
    run(&mut rig, 0.1, at(0.0, 0.0, 0.0));
    rig.reblend(linear(2.0));
    let shot = run(&mut rig, 0.5, at(40.0, 0.0, 0.0));
    assert_at(shot.position, [10.0, 0.0, 15.0], 1e-4);
    assert!(shot.camera == ChaseCamera::Far && !shot.cut);
}
