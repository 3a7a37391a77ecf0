//! Users' own stages, and what the rig does when a stage or an input is bad.

use crate::common::{FRAME, assert_at, assert_sound, origin, run};
use camera_rig::prelude::*;
use camera_rig::stage::{Body, Context, Modifier, Pose, Stage};

/// Climbs at a steady speed.
#[derive(Clone, Debug, Params)]
struct Balloon {
    #[param(default = 2, range = 0..)]
    speed: f32,
    #[state]
    height: f32,
}

impl Stage for Balloon {}

impl Body for Balloon {
    const FACES_PIVOT: bool = true;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        self.height += self.speed * cx.dt();
        pose.position += cx.axes().compose(0.0, self.height, -5.0);
    }
}

/// Steps to the right.
#[derive(Clone, Debug, Params)]
struct Sidestep {
    distance: f32,
}

impl Stage for Sidestep {}

impl Modifier for Sidestep {
    fn apply(&mut self, pose: &mut Pose, weight: f32, cx: &mut impl Context) {
        pose.position += cx.axes().right() * self.distance * weight;
    }
}

camera_rig! {
    rig Own {
        camera Main { body: Balloon { speed: 3 }, aim: LookAt }
        modifiers: [Sidestep { distance: 1 }, half: Sidestep { distance: 20, weight: 0.5 }]
    }
}

#[test]
fn a_users_stages_run_like_any_other_and_keep_their_state_across_a_preset() {
    let mut rig = Own::new();
    let shot = rig.update(1.0, origin());
    assert_at(shot.position, [11.0, 3.0, 5.0], 0.0);
    assert_at(shot.steady.position, [0.0, 3.0, 5.0], 0.0);
    rig.cameras
        .main
        .body
        .set_params(params!(Balloon { speed: 10 }));
    assert_at(rig.update(1.0, origin()).position, [11.0, 13.0, 5.0], 0.0);
}

#[test]
fn a_failing_stage_is_skipped_reset_and_reported_until_it_is_mended() {
    type Spoil = fn(&mut Own, f32);
    let cases: [(Spoil, [f32; 3]); 5] = [
        (
            |rig, bad| rig.cameras.main.body.speed = bad,
            [11.0, 3.0, 5.0],
        ),
        (
            |rig, bad| rig.cameras.main.aim.offset[0] = bad,
            [11.0, 6.0, 5.0],
        ),
        (
            |rig, bad| rig.cameras.main.lens = Lens::orthographic(bad),
            [11.0, 6.0, 5.0],
        ),
        (
            |rig, bad| rig.modifiers.sidestep.distance = bad,
            [10.0, 6.0, 5.0],
        ),
        (
            |rig, _| rig.modifiers.half.weight = f32::NAN,
            [1.0, 6.0, 5.0],
        ),
    ];
    for (spoil, position) in cases {
        for bad in [f32::NAN, f32::INFINITY] {
            let mut rig = Own::new();
            rig.update(1.0, origin());
            spoil(&mut rig, bad);
            let shot = run(&mut rig, 1.0, origin());
            assert_sound(&shot);
            assert_at(shot.position, position, 1e-4);
            assert!(shot.issues.iter().eq([Issue::StageFailed]));
            spoil(&mut rig, 1.0);
            rig.modifiers.half.weight = 1.0;
            assert!(rig.update(FRAME, origin()).issues.is_empty());
        }
    }
}

#[test]
fn each_bad_input_is_ignored_and_reported_once() {
    const NAN: f32 = f32::NAN;
    type Call = fn(&mut Own);
    let cases: [(Call, Issue); 10] = [
        (
            |rig| rig.look(Look::delta(Angle::radians(NAN), Angle::ZERO)),
            Issue::InvalidInput,
        ),
        (
            |rig| rig.look(Look::stick([1.0, 0.0], -1.0)),
            Issue::InvalidInput,
        ),
        (
            |rig| rig.set_look(Angle::ZERO, Angle::radians(NAN)),
            Issue::InvalidInput,
        ),
        (|rig| rig.send(Impulse::shake(NAN)), Issue::InvalidImpulse),
        (|rig| rig.warp([NAN; 3]), Issue::InvalidInput),
        (|rig| rig.shift_origin([f32::MAX; 3]), Issue::InvalidInput),
        (|rig| rig.set_lean(NAN), Issue::InvalidInput),
        (|rig| rig.set_aspect(0.0), Issue::InvalidInput),
        (|rig| rig.reblend(Seconds::new(-1.0)), Issue::InvalidInput),
        (|rig| rig.blend_next(Seconds::new(NAN)), Issue::InvalidInput),
    ];
    for (call, issue) in cases {
        let mut rig = Own::new();
        run(&mut rig, 0.1, origin());
        let mut untouched = rig.clone();
        call(&mut rig);
        let shot = rig.update(FRAME, origin());
        assert!(shot.issues.iter().eq([issue]));
        assert_eq!(shot.position, untouched.update(FRAME, origin()).position);
        assert_eq!(
            rig.update(FRAME, origin()),
            untouched.update(FRAME, origin())
        );
    }
}

#[test]
fn a_bad_step_holds_time_still() {
    for dt in [-1.0, f32::NAN, f32::INFINITY] {
        let mut rig = Own::new();
        let before = run(&mut rig, 0.1, origin());
        let shot = rig.update(dt, origin());
        assert!(shot.issues.iter().eq([Issue::InvalidTime]));
        assert_eq!(shot.position, before.position);
    }
}

#[test]
fn options_that_sweep_say_so_when_there_are_no_surroundings() {
    camera_rig! {
        rig Swerving { camera Main { body: DynamicOrbit { avoid_angle: 30deg } } }
        rig Steady { camera Main { body: Shoulder } modifiers: [Shake { keep_aim: true }] }
    }
    fn reports<R: Rig<Targets: From<Target>>>(mut rig: R) -> [bool; 2] {
        let player = Target::at([0.0; 3]);
        rig.update(FRAME, player);
        rig.send(Impulse::shake(1.0));
        let with = rig.update_in(&mut |_: Sweep| None, FRAME, player).issues;
        [with, rig.update(FRAME, player).issues].map(|it| it.contains(Issue::NoSurroundings))
    }
    assert_eq!(reports(Swerving::new()), [false, true]);
    assert_eq!(reports(Steady::new()), [false, true]);
}
