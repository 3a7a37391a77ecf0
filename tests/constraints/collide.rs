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

camera_rig! {
    rig Arm {
        camera Main {
            body: Follow { offset: (0, 0, 5), half_life: 0s },
            constraints: [Collide { radius: 0.2 }],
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
fn a_wall_that_the_subject_brushes_does_not_pull_the_camera_in() {
    let shot = Arm::new().update_in(&mut wall(Vec3::X, 0.3), FRAME, origin());
    assert_eq!(shot.position, [0.0, 0.0, 5.0]);
}

/// The arm's ball is 8 cm wider than the radius, and the eye rests 3 cm short of where that stops.
const CLEARANCE: f32 = 0.2 + 0.08 + 0.03;

#[test]
fn the_eye_rests_just_short_of_a_wall() {
    for (wall_at, length) in [(3.0, 3.0 - CLEARANCE), (9.0, 5.0)] {
        let shot = Arm::new().update_in(&mut wall(Vec3::Z, wall_at), FRAME, origin());
        assert_at(shot.position, [0.0, 0.0, length], 1e-5);
        assert_at(shot.forward(), [0.0, 0.0, -1.0], 1e-5);
        assert!(shot.issues.is_empty());
    }
}

#[test]
fn it_holds_and_then_eases_out_alike_at_any_frame_rate() {
    for rate in [30.0, 60.0, 240.0] {
        let mut rig = Arm::new();
        rig.length_after(1.0 / rate, rate, 2.0);
        assert_near(rig.length_after(1.0, rate, 9.0), 2.0 - CLEARANCE, 1e-3);
        // The length eases toward 5.3 for 2.5 half-lives, and the eye is about 1/9 s behind that.
        let expected = 5.3 - (5.3 - 1.72) * 0.5_f32.powf((0.5 - 1.0 / 9.0) / 0.2) - 0.03;
        assert_near(rig.length_after(0.5, rate, 9.0), expected, 0.15);
        assert_eq!(rig.length_after(3.0, rate, 9.0), 5.0);
    }
}

#[test]
fn each_touch_of_a_wall_starts_the_hold_anew() {
    let mut rig = Arm::new();
    for _ in 0..5 {
        rig.length_after(0.1, 60.0, 2.2);
        assert_near(rig.length_after(0.7, 60.0, 9.0), 2.2 - CLEARANCE, 1e-4);
    }
}

#[test]
fn its_sweeps_carry_its_layers() {
    let (mut rig, mut layers) = (Arm::new(), Vec::new());
    rig.cameras.main.constraints.collide.layers = 0b101;
    let mut record = |sweep: Sweep| {
        layers.push(sweep.layers);
        wall(Vec3::Z, 0.4)(sweep)
    };
    rig.update_in(&mut record, FRAME, origin());
    layers.dedup();
    assert_eq!(layers, [0b101]);
}

#[test]
fn it_eases_back_out_in_a_pause_that_has_real_time() {
    let mut rig = Arm::new();
    rig.length_after(0.1, 60.0, 2.0);
    for (real, length) in [(0.0, 2.0 - CLEARANCE), (0.1, 5.0)] {
        for _ in 0..50 {
            rig.update_in(
                &mut wall(Vec3::Z, 9.0),
                Tick::game(0.0).real(real),
                origin(),
            );
        }
        assert_near(rig.shot().position[2], length, 1e-3);
    }
}

#[test]
fn sweeps_that_hit_the_player_leave_the_eye_with_them_and_its_direction_alone() {
    camera_rig! {
        rig Cramped { camera Main { body: Orbit { yaw: 40deg }, constraints: [Collide] } }
    }
    let (mut rig, mut free) = (Cramped::new(), Cramped::new());
    for step in 0..100_u8 {
        let x = 0.1 * f32::from(step);
        let shot = rig.update_in(&mut |_| Some(0.0), FRAME, at(x, 0.0, 0.0));
        let wanted = free.update_in(&mut |_| None, FRAME, at(x, 0.0, 0.0));
        assert_near(angles(&shot).0, angles(&wanted).0, 1e-2);
        assert!(
            shot.cut == (step == 0) && (shot.position[0] - x).abs() < 0.1,
            "{shot:?}"
        );
    }
}

#[test]
fn in_the_open_it_does_not_slow_an_arm_that_grows() {
    let mut rig = Arm::new();
    rig.length_after(0.1, 60.0, 90.0);
    rig.cameras.main.body.offset = [0.0, 0.0, 20.0];
    assert_eq!(rig.length_after(FRAME, 60.0, 90.0), 20.0);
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

#[test]
fn a_follow_with_a_lifted_pivot_is_not_pulled_down_by_the_floor() {
    camera_rig! {
        rig Chase { camera Main { body: Follow { pivot: (0, 2, 0) }, constraints: [Collide] } }
    }
    let shot = Chase::new().update_in(&mut wall(Vec3::NEG_Y, 0.0), FRAME, origin());
    assert_at(shot.position, [0.0, 2.0, 5.0], 0.0);
    assert_at(shot.forward(), Vec3::NEG_Z, 1e-6);
}
