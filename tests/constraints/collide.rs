use crate::common::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

/// A wall that faces the origin, `distance` away along the unit vector `toward`.
fn wall(toward: Vec3, distance: f32) -> impl FnMut(Sweep) -> Option<f32> {
    move |sweep| {
        let room = distance - sweep.radius - toward.dot(sweep.from.into());
        let closing = toward.dot(sweep.direction().into());
        if room < 0.0 {
            Some(0.0)
        } else {
            (closing > 0.0).then(|| room / closing)
        }
    }
}

/// A ball of this radius.
fn ball(center: Vec3, radius: f32) -> impl FnMut(Sweep) -> Option<f32> {
    move |sweep| {
        let step = center - Vec3::from(sweep.from);
        let along = step.dot(sweep.direction().into());
        let inside = (radius + sweep.radius).powi(2) - (step.length_squared() - along * along);
        (inside > 0.0 && along > 0.0).then(|| along - inside.sqrt())
    }
}

camera_rig! {
    rig Arm {
        camera Main {
            body: Follow { offset: (0, 0, 5), half_life: 0s },
            constraints: [Collide { radius: 0.2, outer_radius: 0.2, half_life: 200ms }],
        }
    }
}

impl Arm {
    /// The arm's length after `seconds` at `rate` Hz, with a wall this far behind the pivot.
    fn length_after(&mut self, seconds: f32, rate: f32, wall_at: f32) -> f32 {
        for _ in 0..(seconds * rate).round() as u32 {
            self.update_in(&mut wall(Vec3::Z, wall_at), 1.0 / rate, origin());
        }
        self.shot().position[2]
    }
}

#[test]
fn the_arm_stops_a_radius_short_of_a_wall_and_is_never_negative() {
    for (wall_at, length) in [(3.0, 2.8), (0.1, 0.0), (9.0, 5.0)] {
        let shot = Arm::new().update_in(&mut wall(Vec3::Z, wall_at), FRAME, origin());
        assert_at(shot.position, [0.0, 0.0, length], 1e-5);
        assert_at(shot.forward(), [0.0, 0.0, -1.0], 1e-5);
        assert!(shot.issues.is_empty());
    }
}

#[test]
fn it_moves_in_at_once_and_out_by_its_half_life_after_the_hold() {
    for rate in [10.0, 30.0, 240.0] {
        for (hold, later) in [(0.0, 0.2), (0.25, 0.5)] {
            let mut rig = Arm::new();
            rig.cameras.main.constraints.collide.hold = Seconds::new(hold);
            rig.length_after(1.0, rate, 9.0);
            assert_near(rig.length_after(1.0 / rate, rate, 1.2), 1.0, 1e-5);
            let left = 4.0 * 0.5_f32.powf((later - hold) / 0.2);
            assert_near(rig.length_after(later, rate, 9.0), 5.0 - left, 1e-3);
            assert_eq!(rig.length_after(10.0, rate, 9.0), 5.0);
        }
    }
}

#[test]
fn each_post_of_a_fence_starts_the_hold_anew() {
    let mut rig = Arm::new();
    rig.cameras.main.constraints.collide.hold = Seconds::millis(300.0);
    for _ in 0..5 {
        rig.length_after(0.1, 60.0, 2.2);
        assert_near(rig.length_after(0.25, 60.0, 9.0), 2.0, 1e-4);
    }
}

#[test]
fn the_outer_radius_eases_in_before_the_wall_is_reached() {
    let mut rig = Arm::new();
    let collide = &mut rig.cameras.main.constraints.collide;
    (collide.outer_radius, collide.in_half_life) = (0.45, Seconds::millis(100.0));
    rig.length_after(1.0, 60.0, 9.0);
    // The inner sphere is clear of this wall, and the outer one is 0.2 into it.
    assert_near(rig.length_after(0.1, 60.0, 5.25), 4.9, 1e-3);
    assert_near(rig.length_after(3.0, 60.0, 5.25), 4.8, 1e-3);
}

#[test]
fn a_wall_that_the_subject_brushes_does_not_pull_the_camera_in() {
    let mut rig = Arm::new();
    rig.cameras.main.constraints.collide.outer_radius = 0.45;
    let shot = rig.update_in(&mut wall(Vec3::X, 0.3), FRAME, origin());
    assert_eq!(shot.position, [0.0, 0.0, 5.0]);
}

#[test]
fn in_the_open_it_does_not_slow_an_arm_that_grows() {
    let mut rig = Arm::new();
    rig.length_after(0.1, 60.0, 90.0);
    rig.cameras.main.body.offset = [0.0, 0.0, 20.0];
    assert_eq!(rig.length_after(FRAME, 60.0, 90.0), 20.0);
}

#[test]
fn its_sweeps_carry_its_layers() {
    let (mut rig, mut seen) = (Arm::new(), Vec::new());
    rig.cameras.main.constraints.collide.layers = 0b101;
    let mut record = |sweep: Sweep| {
        seen.push(sweep);
        None
    };
    rig.update_in(&mut record, FRAME, origin());
    assert_eq!(seen, [Sweep::new([0.0; 3], [0.0, 0.0, 5.0], 0.2, 0b101)]);
}

#[test]
fn it_reports_when_it_cannot_do_its_job() {
    let issues = |shot: Shot<ArmCamera>| shot.issues.iter().collect::<Vec<_>>();
    let mut rig = Arm::new();
    assert_eq!(issues(rig.update(FRAME, origin())), [Issue::NoSurroundings]);

    rig.cameras.main.constraints.collide.radius = f32::NAN;
    let shot = rig.update_in(&mut wall(Vec3::Z, 3.0), FRAME, origin());
    assert_eq!(issues(shot), [Issue::StageFailed]);

    rig.cameras.main.constraints.collide.enabled = false;
    assert_eq!(issues(rig.update(FRAME, origin())), []);
}

camera_rig! {
    rig Aiming {
        camera Main {
            body: Shoulder { offset: (0, 0, 0), side_offset: 0.75, distance: 4 },
            constraints: [Collide { radius: 0.1 }],
        }
    }
}

#[test]
fn a_wall_at_the_shoulder_moves_the_camera_aside_and_leaves_the_arm_whole() {
    let shot = Aiming::new().update_in(&mut wall(Vec3::X, 0.4), FRAME, origin());
    let [x, _, z] = shot.position;
    assert!((0.25..=0.3).contains(&x), "{x}");
    assert_near(z, 4.0, 1e-5);
}

#[test]
fn a_post_within_the_bend_of_the_arm_does_not_hide_the_pivot() {
    let mut rig = Aiming::new();
    rig.cameras.main.constraints.collide.outer_radius = 0.0;
    // Half way along the line of sight, and clear of both the shoulder and the arm.
    let post = Vec3::new(0.375, 0.0, 2.0);
    let shot = rig.update_in(&mut ball(post, 0.15), FRAME, origin());
    let in_front = post - post.normalize() * (0.15 + 0.1);
    assert_at(shot.position, in_front, 1e-3);
}

#[test]
fn a_follow_with_a_lifted_pivot_is_not_pulled_down_by_the_floor() {
    camera_rig! {
        rig Chase { camera Main { body: Follow { pivot: (0, 2, 0) }, constraints: [Collide] } }
    }
    let shot = Chase::new().update_in(&mut wall(Vec3::NEG_Y, 0.0), FRAME, origin());
    assert_at(shot.position, [0.0, 2.0, 5.0], 0.0);
    assert_at(shot.forward(), Vec3::NEG_Z, 1e-6);
}

#[test]
fn it_eases_back_out_in_a_pause_that_has_real_time() {
    let mut rig = Arm::new();
    rig.length_after(0.1, 60.0, 1.2);
    for (real, length) in [(0.0, 1.0), (0.2, 3.0)] {
        let paused = Tick::game(0.0).real(real);
        let shot = rig.update_in(&mut wall(Vec3::Z, 9.0), paused, origin());
        assert_near(shot.position[2], length, 1e-3);
    }
}

#[test]
fn an_arm_with_no_room_keeps_its_direction_of_view_also_in_centimetres() {
    camera_rig! {
        rig Cramped {
            camera Main { body: Orbit { yaw: 40deg, radius: 500 }, constraints: [Collide] }
        }
    }
    for step in 0..50_u8 {
        let target = at(7.3 * f32::from(step), 0.1, 0.3);
        let shot = Cramped::new().update_in(&mut |_| Some(0.0), FRAME, target);
        let (yaw, pitch) = angles(&shot);
        assert_near(yaw, 40.0, 1e-2);
        assert_near(pitch, -20.0, 1e-2);
    }
}
