//! A `DynamicOrbit` on slopes and in jumps.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Hiker {
        default: Explore,
        camera Explore {
            body: DynamicOrbit {
                offset: HEAD,
                shape: OrbitShape::sphere(5),
                slope_share: 0.5,
                jump_height: 1.25,
            },
        }
        camera Aim { priority: 1, body: Shoulder }
        blends { _ -> _: Blend { time: 200ms, inherit: true } }
    }
}

/// Walks forward at 4 a second for 5 s, at the height that `ground` gives for each distance.
fn walk(rig: &mut Hiker, rate: u16, ground: impl Fn(f32) -> f32) {
    let dt = 1.0 / f32::from(rate);
    for frame in 0..=5 * rate {
        let distance = 4.0 * dt * f32::from(frame);
        rig.update(dt, at(0.0, ground(distance), -distance));
    }
}

fn pitch(rig: &Hiker) -> f32 {
    angles(&rig.shot()).1
}

fn hill(degrees: f32) -> impl Fn(f32) -> f32 {
    move |distance| distance * degrees.to_radians().tan()
}

#[test]
fn its_pitch_takes_a_share_of_the_slope_that_it_looks_along() {
    for (degrees, rate) in [(20.0, 30), (20.0, 240), (-30.0, 60), (0.0, 60)] {
        let mut rig = Hiker::new();
        walk(&mut rig, rate, hill(degrees));
        let top = at(0.0, hill(degrees)(20.0), -20.0);
        assert_near(pitch(&rig), -15.0 + 0.5 * degrees, 0.01);
        for tilt in [0.0, -0.5 * degrees] {
            rig.look(Look::delta(Angle::degrees(90.0), Angle::ZERO));
            run(&mut rig, 2.0, top);
            assert_near(pitch(&rig), -15.0 + tilt, 0.01);
        }
    }
}

#[test]
fn stairs_count_as_a_ramp_and_the_level_ground_after_them_as_level() {
    let mut rig = Hiker::new();
    walk(&mut rig, 144, |distance| 0.15 * (distance / 0.3).floor());
    assert_near(pitch(&rig), -15.0 + 0.5 * 0.5_f32.atan().to_degrees(), 0.2);

    let mut rig = Hiker::new();
    walk(&mut rig, 60, |distance| 0.5 * distance.min(4.0));
    assert_near(pitch(&rig), -15.0, 0.01);
}

#[test]
fn the_tilt_keeps_to_the_limits_and_outlasts_recentring() {
    let mut rig = Hiker::new();
    rig.cameras.explore.body.min_elevation = Angle::degrees(10.0);
    walk(&mut rig, 60, hill(30.0));
    assert_near(pitch(&rig), -10.0, 0.01);

    let mut rig = Hiker::new();
    rig.cameras.explore.body.recenter_after = Some(Seconds::ZERO);
    walk(&mut rig, 60, hill(20.0));
    assert_near(pitch(&rig), -5.0, 0.01);
}

#[test]
fn aiming_on_a_slope_and_set_look_leave_the_players_own_pitch() {
    let mut rig = Hiker::new();
    walk(&mut rig, 60, hill(20.0));
    let top = at(0.0, hill(20.0)(20.0), -20.0);
    let mut told = rig.clone();
    for aims in [true, false] {
        rig.set_active(HikerCamera::Aim, aims);
        run(&mut rig, 1.0, top);
    }
    assert_near(pitch(&rig), -15.0, 0.01);

    told.set_look(Angle::ZERO, Angle::degrees(7.0));
    assert_near(angles(&told.update(FRAME, top)).1, 7.0, 0.01);
}

/// The shots of a jump that peaks at 1.2 and lands at `height`, and of the 3 s after it.
fn jump(speed: f32, height: f32, dt: f32) -> (Vec<Shot<HikerCamera>>, usize) {
    let (mut rig, mut shots, mut landed) = (Hiker::new(), Vec::new(), 0);
    let landing = 0.4 + ((1.2 - height) / 7.5).sqrt();
    for frame in 0..((landing + 3.0) / dt) as usize {
        let time = (dt * frame as f32).min(landing);
        let target = at(0.0, 1.2 - 7.5 * (time - 0.4).powi(2), -speed * time);
        shots.push(rig.update(dt, target.grounded(frame == 0 || time == landing)));
        landed += usize::from(time < landing);
    }
    (shots, landed)
}

#[test]
fn a_jump_moves_neither_its_height_nor_its_pitch() {
    let (shots, _) = jump(4.0, 0.0, FRAME);
    for shot in &shots {
        assert_near(shot.position[1], shots[0].position[1], 1e-4);
        assert_near(angles(shot).1, -15.0, 1e-3);
    }
}

#[test]
fn landing_higher_lifts_it_gently_and_tilts_it() {
    let (shots, landed) = jump(0.0, 1.0, FRAME);
    let lift = |frame: usize| shots[frame].position[1] - shots[0].position[1];
    assert_near(lift(landed), 0.0, 1e-4);
    // The half-life is nine frames.
    assert_near(lift(landed + 9), 0.5, 1e-3);
    assert_near(lift(shots.len() - 1), 1.0, 1e-3);

    let (shots, landed) = jump(4.0, 1.0, FRAME);
    assert_near(angles(&shots[landed]).1, -15.0, 0.1);
    assert!(angles(&shots[shots.len() - 1]).1 > -10.0);
}

#[test]
fn it_joins_a_long_fall_with_no_jolt_and_stays_near() {
    let dt = 1.0 / 1000.0;
    let (shots, landed) = jump(0.0, -20.0, dt);
    // It passes the height of take-off at 6 a second.
    assert!(worst_hitch(&shots[..landed], dt) < 0.3);
    let fallen = shots[0].position[1] - shots[landed].position[1];
    assert!((20.0 - 0.5 * 1.25..20.0).contains(&fallen), "{fallen}");
}

#[test]
fn quick_jumps_from_ledge_to_ledge_leave_the_pivot_within_its_bound() {
    let mut rig = Hiker::new();
    let rest = rig.update(FRAME, origin()).position[1];
    for frame in 1..120_u8 {
        let height = 0.2 * f32::from(frame);
        let shot = rig.update(FRAME, at(0.0, height, 0.0).grounded(frame % 8 == 0));
        assert!(rest + height - shot.position[1] < 1.25 * 1.25);
    }
}

#[test]
fn in_2d_only_jumps_count() {
    camera_rig! {
        #[allow(missing_ortho)]
        rig Flat {
            axes: Axes::XY_Y_DOWN,
            camera Main { body: DynamicOrbit { drag: 1, slope_share: 1, jump_height: 2 } }
        }
    }
    let mut rig = Flat::new();
    rig.update(FRAME, origin());
    let depth = rig.shot().position[2];
    let uphill = run(&mut rig, 1.0, at(3.0, -1.0, 0.0));
    assert_at(uphill.position, [3.0, -1.0, depth], 1e-5);
    let aloft = run(&mut rig, 1.0, at(4.0, -2.5, 0.0).grounded(false));
    assert_at(aloft.position, [4.0, -1.0, depth], 1e-5);
}
