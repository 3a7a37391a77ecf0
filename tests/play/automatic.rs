//! A `DynamicOrbit` that is dragged round, and swings aside.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Towed {
        camera Main { body: DynamicOrbit { shape: OrbitShape::sphere(5), drag: 1 } }
    }

    rig Wary {
        camera Main {
            body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5), avoid_angle: 50deg },
            constraints: [Collide],
        }
    }
}

#[test]
fn a_run_to_the_side_drags_it_along_a_tractrix() {
    for (rate, drag, zoom) in [(10_u16, 1.0, 1.0), (240, 1.0, 1.0), (60, 0.5, 2.0_f32)] {
        let mut rig = Towed::new();
        rig.cameras.main.body.drag = drag;
        rig.cameras.main.body.set_zoom(zoom);
        let dt = 1.0 / f32::from(rate);
        for frame in 0..=rate {
            rig.update(dt, at(5.0 * dt * f32::from(frame), 0.0, 0.0));
        }
        let (yaw, pitch) = rig.look_angles();
        assert_near(yaw.as_radians(), (drag / zoom).tanh().asin(), 1e-4);
        assert_near(pitch.as_degrees(), -15.0, 1e-4);
    }
}

#[test]
fn the_stick_steers_against_the_drag_and_limits_hold() {
    let mut rig = Towed::new();
    for frame in 0..180_u8 {
        rig.look(Look::stick([-1.0 / 6.0, 0.0], Seconds::new(FRAME)));
        rig.update(FRAME, at(0.0, 0.0, -0.25 * f32::from(frame)));
    }
    // The stick's 30° a second balance a drag of 3 sin(yaw) radians a second.
    let balance = -(30.0_f32.to_radians() / 3.0).asin();
    assert_near(rig.look_angles().0.as_radians(), balance, 0.006);

    let mut rig = Towed::new();
    rig.cameras.main.body.yaw_limits = Some([-20.0, 20.0].map(Angle::degrees));
    for frame in 0..120_u8 {
        rig.update(FRAME, at(0.1 * f32::from(frame), 0.0, 0.0));
    }
    assert_near(angles(&rig.shot()).0, 20.0, 1e-2);
}

/// Walks at 4 a second from −5 to 5 along X, or back. Returns the shortest arm and the last yaw.
fn pass(mut rig: Wary, mut world: impl Surroundings, way: f32, rate: u16) -> (f32, f32) {
    let (dt, mut shortest) = (1.0 / f32::from(rate), f32::MAX);
    for frame in 0..=rate * 5 / 2 {
        let x = way * (4.0 * dt * f32::from(frame) - 5.0);
        let shot = rig.update_in(&mut world, dt, at(x, 0.0, 0.0).facing([0.0, 0.0, 0.0, 1.0]));
        shortest = shortest.min(Vec3::from(shot.position).distance(Vec3::new(x, 1.6, 0.0)));
    }
    (shortest, angles(&rig.shot()).0)
}

#[test]
fn it_swings_aside_before_a_tower_hides_the_player() {
    let tower = || pillar([0.0, 3.5], 1.5);
    let mut plain = Wary::new();
    plain.cameras.main.body.avoid_angle = Angle::ZERO;
    assert!(pass(plain, tower(), 1.0, 60).0 < 2.0);

    let (_, reference) = pass(Wary::new(), tower(), 1.0, 240);
    for (way, rate) in [(1.0, 30), (1.0, 144), (-1.0, 60)] {
        let (shortest, yaw) = pass(Wary::new(), tower(), way, rate);
        assert_near(shortest, 5.0, 1e-3);
        assert_near(yaw, way * reference, 3.0);
    }
}

#[test]
fn recentring_does_not_pull_it_back_into_the_tower() {
    let mut rig = Wary::new();
    rig.cameras.main.body.recenter_after = Some(Seconds::millis(500.0));
    assert_near(pass(rig, pillar([0.0, 3.5], 1.5), 1.0, 60).0, 5.0, 1e-3);
}

#[test]
fn a_pole_a_wall_behind_and_other_layers_do_not_swing_it() {
    assert_eq!(pass(Wary::new(), pillar([0.0, 1.5], 0.05), 1.0, 60).1, 0.0);
    assert_eq!(pass(Wary::new(), walls([(Vec3::Z, 3.0)]), 1.0, 60).1, 0.0);

    let (mut rig, mut tower) = (Wary::new(), pillar([0.0, 3.5], 1.5));
    rig.cameras.main.body.avoid_layers = 2;
    let layered = |sweep: Sweep| tower(sweep).filter(|_| sweep.layers & 1 != 0);
    assert_eq!(pass(rig, layered, 1.0, 60).1, 0.0);
}

#[test]
fn it_yields_to_look_input_at_once_and_for_half_a_second() {
    let (mut rig, mut wall) = (Wary::new(), walls([(Vec3::X, 1.0)]));
    let mut step = |rig: &mut Wary| {
        rig.update_in(&mut wall, FRAME, origin().moving([1.0, 0.0, 0.0]));
        rig.look_angles().0
    };
    let swung = [(); 6].map(|()| step(&mut rig));
    assert!(swung[5] > swung[4]);
    rig.look(Look::delta(Angle::ZERO, Angle::degrees(0.1)));
    for _ in 0..30 {
        assert_eq!(step(&mut rig), swung[5]);
    }
    assert!([(); 3].map(|()| step(&mut rig))[2] > swung[5]);
}

#[test]
fn it_feels_with_six_rays_and_only_while_the_target_moves_sideways() {
    for (velocity, expected) in [([0.0; 3], 0), ([0.0, 0.0, -4.0], 0), ([4.0, 0.0, 0.0], 6)] {
        let (mut rig, mut rays) = (Wary::new(), 0);
        rig.update(FRAME, origin());
        let mut counted = |sweep: Sweep| {
            rays += u8::from(sweep.radius == 0.0);
            None
        };
        rig.update_in(&mut counted, FRAME, origin().moving(velocity));
        assert_eq!(rays, expected);
    }
}

#[test]
fn the_options_have_ranges() {
    for (path, text) in [
        ("main.body.drag", "1.1"),
        ("main.body.avoid_angle", "91deg"),
        ("main.body.slope_share", "-0.1"),
        ("main.body.jump_height", "-1"),
        ("main.constraints.collide.radius", "-1"),
    ] {
        let error = Wary::new().set_param_text(path, text).expect_err(path);
        assert_eq!(error.kind(), camera_rig::tuning::TuneErrorKind::OutOfRange);
    }
}
