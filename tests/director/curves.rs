//! A blend's curve, its turn and its way between kinds of lens.

use crate::common::*;
use camera_rig::Bezier;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Slide {
        default: Here,
        camera Here { fov: 100deg, body: Follow { offset: (0, 0, 10) } }
        camera There { priority: 1, fov: 10deg, body: Follow { offset: (10, 0, 10) } }
        camera Beyond { priority: 2, body: Follow { offset: (0, 8, 10) } }
        blends { _ -> _: Blend { time: 1s, curve: Bezier::OVERSHOOT } }
    }

    rig Lenses {
        default: Deep,
        camera Deep { fov: 60deg, body: Follow { offset: (0, 0, 10) } }
        camera Flat { priority: 1, ortho: 8, body: Follow { offset: (0, 0, 10) } }
        blends { _ -> _: Blend { time: 1s, pull_back: true } }
    }
}

const SECOND: Blend = Blend::over(Seconds::new(1.0));

fn sliding(blend: Blend) -> Slide {
    let mut rig = Slide::new();
    rig.update(FRAME, origin());
    rig.blend_next(blend);
    rig.push(SlideCamera::There);
    rig
}

/// The share of the way that the camera has come after a time.
fn way(bezier: Bezier, time: f32) -> f32 {
    let shot = sliding(SECOND.curve(Easing::Bezier(bezier))).update(time, origin());
    shot.position[0] / 10.0
}

#[test]
fn the_camera_passes_through_the_points_of_the_curve() {
    for [x1, y1, x2, y2] in [
        [0.25, 0.1, 0.25, 1.0],
        [0.9, -0.6, 0.3, 1.8],
        [0.0, 0.0, 1.0, 1.0],
    ] {
        for u in [0.1_f32, 0.3, 0.6, 0.9] {
            let at = |a, b| 3.0 * (1.0 - u) * u * ((1.0 - u) * a + u * b) + u * u * u;
            let bezier = Bezier::new(x1, y1, x2, y2);
            assert_near(way(bezier, at(x1, x2)), at(y1, y2), 1e-4);
        }
    }
}

#[test]
fn the_named_curves_are_what_their_names_say() {
    let times = || (1..50).map(|step| step as f32 / 50.0);
    for t in times() {
        let sine = (1.0 - (t * core::f32::consts::PI).cos()) / 2.0;
        assert_near(way(Bezier::SINE, t), sine, 0.002);
        let from_end = 2.0 * t.min(1.0 - t);
        let arc = (1.0 - (1.0 - from_end * from_end).sqrt()) / 2.0;
        let circular = if t < 0.5 { arc } else { 1.0 - arc };
        assert_near(way(Bezier::CIRCULAR, t), circular, 0.04);
    }
    let furthest = times().map(|t| way(Bezier::OVERSHOOT, t));
    assert_near(furthest.fold(0.0, f32::max), 1.1, 0.025);
}

#[test]
fn an_overshoot_leaves_the_shares_and_the_lens_valid() {
    let mut rig = sliding(SECOND.curve(Easing::Bezier(Bezier::new(0.3, -4.0, 0.7, 4.0))));
    for _ in 0..70 {
        let shot = rig.update(FRAME, origin());
        assert_sound(&shot);
        let shares = [SlideCamera::Here, SlideCamera::There].map(|camera| rig.share(camera));
        assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
        assert_near(shares.iter().sum(), 1.0, 1e-6);
    }
    assert_at(rig.shot().position, [10.0, 0.0, 10.0], 1e-5);
}

#[test]
fn going_back_or_on_to_a_third_camera_keeps_the_velocity() {
    const DT: f32 = 1e-3;
    for (time, third) in (1..10).flat_map(|tenth| [false, true].map(|it| (tenth as f32 / 10.0, it)))
    {
        let mut rig = sliding(SECOND.curve(Easing::Bezier(Bezier::OVERSHOOT)));
        rig.update(time, origin());
        let step = |rig: &mut Slide| {
            let from = Vec3::from(rig.shot().position);
            (Vec3::from(rig.update(DT, origin()).position) - from) / DT
        };
        let mut velocity = step(&mut rig);
        match third {
            true => rig.push(SlideCamera::Beyond),
            false => _ = rig.pop(),
        }
        // The fastest that this curve goes is about 50 units a second.
        for _ in 0..50 {
            let next = step(&mut rig);
            assert!(next.distance(velocity) < 2.0, "{time}: {velocity} {next}");
            velocity = next;
        }
        let end = if third {
            [0.0, 8.0, 10.0]
        } else {
            [0.0, 0.0, 10.0]
        };
        assert_at(run(&mut rig, 1.0, origin()).position, end, 1e-4);
    }
}

#[test]
fn the_turn_can_finish_ahead_of_the_move() {
    camera_rig! {
        rig Pan {
            default: Here,
            camera Here { body: Follow { offset: (0, 0, 0) }, aim: Facing }
            camera There { priority: 1, body: Follow { offset: (10, 0, 0) }, aim: Facing { yaw: -45deg } }
            blends { _ -> _: Blend { time: 1s, curve: Easing::Linear, shape: BlendShape::Linear, turn_share: 0.5 } }
        }
    }
    let mut rig = Pan::new();
    rig.update(FRAME, origin());
    rig.push(PanCamera::There);
    let shot = rig.update(0.25, origin());
    // It ends gently, so it is past the middle by half its time.
    assert!((-45.0..-22.5).contains(&angles(&shot).0));
    assert_near(shot.position[0], 2.5, 1e-4);
    let shot = rig.update(0.25, origin());
    assert_near(angles(&shot).0, -45.0, 1e-2);
    assert_near(shot.position[0], 5.0, 1e-4);
}

#[test]
fn a_curve_or_a_share_out_of_range_is_an_issue() {
    for blend in [
        SECOND.curve(Easing::Bezier(Bezier::new(1.5, 0.0, 0.5, 1.0))),
        SECOND.curve(Easing::Bezier(Bezier::new(0.5, f32::NAN, 0.5, 1.0))),
        SECOND.turn_share(0.0),
    ] {
        let shot = sliding(blend).update(FRAME, origin());
        assert!(!shot.issues.is_empty(), "{blend:?}");
        assert_sound(&shot);
    }
}

/// How far up the screen a point is, where the edge is at 1.
fn on_screen(shot: &Shot<LensesCamera>, [_, y, z]: [f32; 3]) -> f32 {
    let half_height = match shot.fov() {
        Some(fov) => (shot.position[2] - z) * (fov.as_radians() / 2.0).tan(),
        None => shot.ortho_height().unwrap() / 2.0,
    };
    y / half_height
}

/// The longest step on screen of a near point and a far one, to the other kind of lens and back.
fn worst_step(pull_back: bool, between_frames: bool) -> f32 {
    let (mut rig, mut worst) = (Lenses::new(), 0.0_f32);
    let (mut last, mut shown) = (rig.update(FRAME, origin()), rig.shot());
    for frame in 0..150 {
        if frame % 75 == 0 {
            rig.blend_next(SECOND.pull_back(pull_back));
            rig.set_active(LensesCamera::Flat, frame == 0);
        }
        let next = rig.update(FRAME, origin());
        let shot = if between_frames {
            last.interpolate(&next, 0.5)
        } else {
            next
        };
        for point in [[0.0, 2.0, 4.0], [0.0, 3.0, -10.0]] {
            worst = worst.max((on_screen(&shot, point) - on_screen(&shown, point)).abs());
        }
        assert_near(shot.position[2] - shot.pull_back, 10.0, 1e-2);
        (last, shown) = (next, shot);
    }
    worst
}

#[test]
fn pulling_back_hides_the_change_of_projection() {
    // The far point goes from 0.26 to 0.75, and a smoothstep's top speed is 1.5 times its mean.
    let even = 1.5 * 0.49 * FRAME;
    assert!(worst_step(true, false) < 2.0 * even);
    assert!(worst_step(true, true) < 2.0 * even);
    assert!(worst_step(false, false) > 10.0 * even);
}
