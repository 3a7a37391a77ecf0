//! `Collide` lets thin poles pass.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::{Vec2, Vec3};

const RADIUS: f32 = 0.15;

camera_rig! {
    rig Street {
        default: Explore,
        camera Explore {
            body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5), elevation: 0deg },
            constraints: [Collide { pole_width: 0.2 }],
        }
        camera Aim { priority: 1, body: Shoulder, constraints: [Collide { pole_width: 0.2 }] }
        camera Near {
            priority: 2,
            body: Orbit { offset: HEAD, elevation: 0deg, radius: 3, half_life: 0s },
            constraints: [Collide { pole_width: 0.2 }],
        }
        blends { _ -> _: 2s }
        modifiers: [Damping { enabled: false }, Shake { max_offset: 0.2 }],
    }
}

/// The eye and its distance from the head in each frame of a strafe at 6 a second from −3 to 3.
fn strafe(rig: &mut Street, world: &mut impl Surroundings, rate: u16) -> Vec<(Vec3, f32)> {
    let frame = |frame| {
        let x = 6.0 * f32::from(frame) / f32::from(rate) - 3.0;
        let shot = rig.update_in(world, 1.0 / f32::from(rate), at(x, 0.0, 0.0));
        let eye = Vec3::from(shot.position);
        (eye, eye.distance(Vec3::new(x, 1.6, 0.0)))
    };
    (0..=rate).map(frame).collect()
}

fn shortest_arm(mut rig: Street, mut world: impl Surroundings, rate: u16) -> f32 {
    let arms = strafe(&mut rig, &mut world, rate).into_iter();
    arms.map(|(_, arm)| arm).fold(f32::MAX, f32::min)
}

fn both(
    mut a: impl FnMut(Sweep) -> Option<f32>,
    mut b: impl FnMut(Sweep) -> Option<f32>,
) -> impl FnMut(Sweep) -> Option<f32> {
    move |sweep| a(sweep).into_iter().chain(b(sweep)).reduce(f32::min)
}

#[test]
fn a_thin_pole_leaves_the_arm_whole_at_any_frame_rate_and_pitch() {
    for (rate, pitch) in [(30, 0.0), (60, 0.0), (144, 0.0), (60, -50.0)] {
        let mut rig = Street::new();
        rig.set_look(Angle::ZERO, Angle::degrees(pitch));
        assert_near(shortest_arm(rig, pillar([0.0, 1.5], 0.05), rate), 5.0, 1e-4);
    }
}

#[test]
fn it_pulls_the_camera_in_without_the_option_or_if_it_is_too_wide() {
    for (width, radius) in [(0.0, 0.05), (0.2, 0.11), (0.2, 0.4)] {
        let mut rig = Street::new();
        rig.cameras.explore.constraints.collide.pole_width = width;
        let arm = shortest_arm(rig, pillar([0.0, 1.5], radius), 60);
        assert!(arm <= 1.5 - radius - RADIUS + 1e-3, "{arm}");
    }
    let arm = shortest_arm(Street::new(), pillar([0.0, 1.5], 0.09), 60);
    assert_near(arm, 5.0, 1e-4);
}

#[test]
fn a_wall_behind_poles_still_pulls_it_in() {
    let poles = both(pillar([0.0, 1.0], 0.05), pillar([0.1, 2.5], 0.05));
    let arm = shortest_arm(Street::new(), both(poles, walls([(Vec3::Z, 4.5)])), 60);
    assert_near(arm, 4.5 - 0.45, 1e-3);
}

#[test]
fn a_thin_wall_is_no_pole_at_any_angle() {
    for degrees in [0.0, 30.0, 45.0, 60.0, 75.0_f32] {
        let normal = Vec3::new(degrees.to_radians().sin(), 0.0, degrees.to_radians().cos());
        let mut sheet = |sweep: Sweep| {
            let gap = (Vec3::Z * 2.5 - Vec3::from(sweep.from)).dot(normal);
            walls([(normal * gap.signum(), 2.5 * normal.z * gap.signum())])(sweep)
        };
        let mut rig = Street::new();
        let collide = &mut rig.cameras.explore.constraints.collide;
        (collide.pole_width, collide.outer_radius) = (0.5, 0.0);
        let shot = rig.update_in(&mut sheet, FRAME, origin());
        assert_near(shot.position[2], 2.5 - RADIUS / normal.z, 1e-3);
    }
}

#[test]
fn it_never_enters_a_pole_wherever_that_stands_and_however_it_shakes() {
    for (step, shakes) in (0..50_u8).flat_map(|step| [(step, false), (step, true)]) {
        let (mut rig, z) = (Street::new(), 3.0 + 0.05 * f32::from(step));
        if shakes {
            rig.send(Impulse::shake(1.0));
        }
        let mut world = both(pillar([0.0, z], 0.05), walls([(Vec3::Z, 5.3)]));
        for (eye, _) in strafe(&mut rig, &mut world, 144) {
            let gap = Vec2::new(eye.x, eye.z - z).length() - 0.05;
            assert!(gap > RADIUS - 1e-3, "{gap} from a pole at {z}");
        }
    }
}

#[test]
fn it_does_not_ease_out_through_a_pole() {
    let (mut rig, mut pole) = (Street::new(), pillar([0.0, 3.0], 0.05));
    rig.cameras.explore.constraints.collide.outer_radius = 0.0;
    rig.update_in(&mut walls([(Vec3::Z, 1.0)]), FRAME, origin());
    for _ in 0..240 {
        rig.update_in(&mut pole, FRAME, origin());
    }
    assert_near(rig.shot().position[2], 3.0 - 0.05 - RADIUS, 1e-2);
}

#[test]
fn it_does_not_skip_through_a_pole_in_one_long_frame() {
    let (mut rig, mut pole) = (Street::new(), pillar([0.0, 5.5], 0.05));
    rig.update_in(&mut pole, 0.2, origin());
    let shot = rig.update_in(&mut pole, 0.2, at(0.0, 0.0, 1.5));
    assert!(shot.position[2] < 5.5 - 0.05 - RADIUS + 1e-3, "{shot:?}");
}

#[test]
fn blends_modifiers_and_a_shoulder_let_it_pass_too() {
    let setups: [fn(&mut Street); 3] = [
        |rig| rig.set_active(StreetCamera::Aim, true),
        |rig| rig.modifiers.damping.enabled = true,
        |rig| {
            rig.update(FRAME, at(-3.0, 0.0, 0.0));
            rig.set_active(StreetCamera::Near, true);
        },
    ];
    for setup in setups {
        let [mut open, mut passed] = [(); 2].map(|()| Street::new());
        setup(&mut open);
        setup(&mut passed);
        let open = strafe(&mut open, &mut |_| None, 60);
        let passed = strafe(&mut passed, &mut pillar([0.0, 1.2], 0.05), 60);
        for (open, passed) in open.into_iter().zip(passed) {
            assert_at(passed.0, open.0, 1e-4);
        }
    }
}

#[test]
fn it_takes_the_sweeps_that_it_says() {
    let count = |width, mut world: Box<dyn FnMut(Sweep) -> Option<f32>>| {
        let (mut rig, mut sweeps) = (Street::new(), 0);
        rig.cameras.explore.constraints.collide.pole_width = width;
        let mut counted = |sweep| {
            sweeps += 1;
            world(sweep)
        };
        rig.update_in(&mut counted, FRAME, origin());
        sweeps
    };
    assert_eq!(count(0.2, Box::new(|_| None)), 2);
    assert_eq!(count(0.0, Box::new(pillar([0.0, 1.5], 0.05))), 2);
    assert_eq!(count(0.2, Box::new(pillar([0.0, 1.5], 0.05))), 2 * (1 + 6));
    assert_eq!(count(0.2, Box::new(walls([(Vec3::Z, 3.0)]))), 2 * (1 + 1));
}
