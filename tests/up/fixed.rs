//! What is fixed in the level stays so.

use crate::common::{assert_at, assert_near, step};
use crate::*;
use camera_rig::modifiers::Jolt;
use camera_rig::stage::{Constraint, Context, Pose, Stage};

macro_rules! watched {
    ($Rig:ident $($up:tt)*) => {
        camera_rig! {
            rig $Rig {
                $($up)*
                default: Chase,
                camera Chase { body: Follow }
                camera Stand { priority: 1, body: Tripod { position: (25, 4, 3) } }
                modifiers: [Damping, Glance { views: Views::ALL, hold: None, weight: 0.5 }],
            }
        }
    };
}

watched!(Round up: Up,);
watched!(Plain);

#[test]
fn a_tripod_gives_the_shot_of_a_rig_without_the_key() {
    let (mut round, mut plain, mut runner) = (Round::new(), Plain::new(), Runner::new(10.0, 60.0));
    round.modifiers.glance.start([0.0, 9.0, 20.0]);
    plain.modifiers.glance.start([0.0, 9.0, 20.0]);
    for frame in 0..2400 {
        round.set_active(RoundCamera::Stand, frame >= 170);
        plain.set_active(PlainCamera::Stand, frame >= 170);
        let (found, expected) = (
            runner.step(&mut round),
            plain.update(runner.dt, Target::at(runner.place())),
        );
        if frame >= 170 + 30 + 120 {
            assert_at(found.position, expected.position, 1e-4);
            assert_at(found.forward(), expected.forward(), 1e-4);
            assert_at(found.up(), expected.up(), 1e-4);
        }
    }
}

/// A user's floor, which says that it is in the level.
#[derive(Clone, Debug, Params)]
struct Floor {
    height: f32,
}

impl Stage for Floor {
    const IN_WORLD: bool = true;
}

impl Constraint for Floor {
    fn constrain(&mut self, pose: &mut Pose, _: &mut impl Context) {
        pose.position.y = pose.position.y.max(self.height);
    }
}

camera_rig! {
    pub rig Fenced {
        up: Up { half_life: 0s },
        default: Free,
        camera Free { body: Follow, modifiers: [Glance { hold: None }] }
        camera Boxed { priority: 1, body: Follow, constraints: [Confine { volume: BoxVolume { half_size: (50, 11, 50) } }] }
        camera Floored { priority: 2, body: Follow, constraints: [Floor { height: -11 }] }
        camera Pointing { priority: 3, body: Follow, aim: LookAt { point: Some((30, 0, 0)), half_life: 100ms } }
        camera Level { priority: 4, horizon: Subject, body: Tripod { position: (14, -12, 0) }, aim: LookAt { offset: (0, 1, 0) } }
        camera Drone { priority: 5, horizon: World, body: Follow { offset: (9, 2, 0), half_life: 0s } }
        modifiers: [Jolt],
    }
}

/// Laps with one camera for long enough to take the frame back onto the world twice.
fn laps(camera: FencedCamera, mut check: impl FnMut(&mut Fenced, Runner)) {
    let (mut rig, mut runner) = (Fenced::new(), Runner::new(10.0, 30.0));
    rig.push(camera);
    rig.cameras.free.modifiers.glance.start([30.0, 0.0, 0.0]);
    runner.run(&mut rig, 1.0);
    for _ in 0..1800 {
        assert!(runner.step(&mut rig).issues.is_empty());
        check(&mut rig, runner);
    }
}

#[test]
fn bounds_and_a_marked_stage_hold_in_the_world() {
    for camera in [FencedCamera::Boxed, FencedCamera::Floored] {
        let mut lowest = 0.0_f32;
        laps(camera, |rig, runner| {
            lowest = lowest.min(rig.shot().position[1]);
            assert!(off_centre(&rig.shot(), runner.place()) < 0.01);
        });
        assert_near(lowest, -11.0, 1e-3);
    }
}

#[test]
fn a_glance_and_an_aim_stay_on_their_point() {
    for camera in [FencedCamera::Free, FencedCamera::Pointing] {
        laps(camera, |rig, runner| {
            assert!(off_centre(&rig.shot(), Vec3::X * 30.0) < 0.02, "{camera}");
            assert_near(
                Vec3::from(rig.shot().right()).dot(runner.place() / RADIUS),
                0.0,
                1e-3,
            );
        });
    }
}

#[test]
fn a_camera_takes_the_horizon_that_it_names() {
    laps(FencedCamera::Level, |rig, runner| {
        let (shot, up) = (rig.shot(), runner.place() / RADIUS);
        assert_at(shot.position, [14.0, -12.0, 0.0], 1e-3);
        assert!(off_centre(&shot, runner.place() + up) < 0.01 && up.dot(shot.up().into()) > 0.0);
        assert_near(up.dot(shot.right().into()), 0.0, 1e-4);
    });
    laps(FencedCamera::Drone, |rig, runner| {
        assert_at(
            rig.shot().position,
            runner.place() + Vec3::new(9.0, 2.0, 0.0),
            1e-4,
        );
        assert_near(rig.shot().right()[1], 0.0, 1e-5);
    });
}

#[test]
fn fit_keeps_members_of_the_world_in_the_picture() {
    camera_rig! { rig Pair { up: Up, targets: [pair[2]], camera Main { body: Follow, constraints: [Fit] } } }
    let mut rig = Pair::new();
    for step in 0..600 {
        let (sin, cos) = (0.01 * step as f32).sin_cos();
        let up = Vec3::new(0.0, cos, -sin);
        let pair = [10.0 * up, 10.0 * up + Vec3::X * 60.0];
        rig.set_up_direction(up);
        let shot = rig.update(1.0 / 60.0, pair.map(Target::at));
        let [left, right] = pair.map(|it| shot.screen_point(it).unwrap().x);
        assert_near(left, -right, 1e-3);
        assert!((0.8..0.901).contains(&right), "{right}");
    }
}

#[test]
fn a_bump_goes_the_way_of_the_world() {
    let (mut rig, mut runner) = (Fenced::new(), Runner::new(10.0, 60.0));
    runner.run(&mut rig, 2.0);
    runner.speed = 0.0;
    let rest = runner.run(&mut rig, 3.0);
    rig.send(Impulse::bump([0.0, 0.5, 0.0]));
    let shot = runner.run(&mut rig, 0.05);
    assert_at(
        Vec3::from(shot.position) - Vec3::from(rest.position),
        [0.0, 0.5, 0.0],
        1e-3,
    );
}

#[test]
fn a_warp_and_a_shift_of_the_origin_move_the_shot_alike() {
    for shifts_origin in [false, true] {
        let (mut rig, mut runner, delta) = (
            Round::new(),
            Runner::new(10.0, 60.0),
            Vec3::new(70.0, -20.0, 9.0),
        );
        runner.run(&mut rig, 2.0);
        let mut twin = rig.clone();
        if shifts_origin {
            rig.shift_origin(delta)
        } else {
            rig.warp(delta)
        }
        for _ in 0..60 {
            let mut expected = runner.step(&mut twin);
            expected.position = (Vec3::from(expected.position) + delta).into();
            rig.set_up_direction(runner.place());
            assert!(
                step(
                    &rig.update(runner.dt, Target::at(runner.place() + delta)),
                    &expected
                ) < 1e-3
            );
        }
    }
}
