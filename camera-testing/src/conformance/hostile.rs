//! Numbers that no game means to send, and what becomes of the stage afterwards.

use super::gap::Gap;
use super::run::{StageRun, Trial};
use super::scenes::{BUSY, Cue, lively};
use super::{Promise, params};
use camera_runtime::stage::{Handover, Pose, Stage, Vec3};
use camera_runtime::{Angle, Impulse, Look, Seconds, Target};
use core::fmt;

pub const RECOVERS: Promise = Promise {
    broken: "does not recover from hostile numbers",
    likely_cause: "NaN or a huge number stays in its state without showing in the pose, or in a field that is not `#[state]`; wrap angles and limit what accumulates",
};

/// A rig rejects infinity and NaN as input. The other numbers reach the stage.
const NUMBERS: [f32; 8] = [0.0, 1e-9, -1.0, 1e6, 9e14, -9e14, f32::INFINITY, f32::NAN];
const DT: f32 = 1.0 / 60.0;
/// Look angles and zoom may rightly differ afterwards, but may not move the camera this far.
const LOST: f32 = 200.0;

type Blow<S> = fn(&mut StageRun<'_, S>, f32);

fn blows<S: Stage>() -> [(&'static str, Blow<S>); 13] {
    [
        ("a time step of", |run, x| run.frame(x, lively(BUSY))),
        ("a target at", |run, x| {
            with_target(run, |_| Target::at([x; 3]));
        }),
        ("a target with a velocity of", |run, x| {
            with_target(run, |target| target.moving([x; 3]).grounded(false));
        }),
        ("a target with a radius of", |run, x| {
            with_target(run, |target| target.radius(x));
        }),
        ("a target with a rotation and a head of", |run, x| {
            with_target(run, |target| target.facing([x; 4]).head([x; 3], [x; 4]));
        }),
        ("a target straight below the camera by", |run, x| {
            let below = run.pose.position - run.cx.axes.up() * x;
            with_target(run, |_| Target::at(below));
        }),
        ("a camera straight above its pivot by", |run, x| {
            run.begin(DT, run.now, |target| target);
            let above = run.given.pivot + run.cx.axes.up() * x;
            if camera_runtime::__private::in_reach(above) && run.given.position != run.given.pivot {
                (run.given.position, run.given.shoulder) = (above, Vec3::ZERO);
            }
            run.step();
        }),
        ("look input of", |run, x| {
            run.look(Look::delta(Angle::radians(x), Angle::radians(x)));
            run.look(Look::stick([x, x], Seconds::new(DT)));
        }),
        ("`set_look` with", |run, x| {
            if x.is_finite() {
                run.set_look(Angle::radians(x), Angle::radians(x));
            }
        }),
        ("inheriting a pose from its pivot by", |run, x| {
            let mut pose = Pose::at(run.pose.pivot);
            pose.position += run.cx.axes.up() * x;
            if pose.validate(&Pose::at(Vec3::ZERO)) {
                run.cx.cut();
                run.begin(DT, run.now, |target| target);
                run.adopt(&Handover::new(pose, None));
                run.step();
            }
        }),
        ("impulses of", |run, x| {
            run.send(Impulse::shake(x));
            run.send(Impulse::recoil(Angle::radians(x), Angle::radians(x)));
            run.send(Impulse::landing(x));
            run.send(Impulse::bump([x; 3]));
            run.send(Impulse::rumble([x; 3]));
        }),
        ("sweeps and shake volumes that answer", |run, x| {
            let mut cue = run.now;
            (cue.clearance, cue.tremor) = (Some(x), x);
            run.frame(DT, cue);
        }),
        ("an aspect of", |run, x| {
            if x > 0.0 && x.is_finite() {
                run.cx.set_aspect(x);
                run.frame(DT, run.now);
                run.cx.set_aspect(16.0 / 9.0);
            }
        }),
    ]
}

fn with_target<S: Stage>(run: &mut StageRun<'_, S>, alter: impl Fn(Target) -> Target) {
    run.begin(DT, run.now, alter);
    run.step();
}

pub fn recovers<S: Stage>(trial: &Trial<'_, S>) {
    let mut busy = trial.start();
    busy.play(lively, 0..BUSY);
    let healthy = Aftermath::of(busy.clone());
    let follows = follows_its_target(&busy);
    let judge = |run, blow: fmt::Arguments<'_>| {
        if let Some(harm) = Aftermath::of(run).harm(&healthy, follows) {
            trial.fail(format_args!("after {blow}, {harm}"));
        }
    };
    for (name, blow) in blows() {
        for number in NUMBERS {
            let mut run = busy.clone();
            blow(&mut run, number);
            judge(run, format_args!("{name} {number:e}"));
        }
    }
    params::spoil(&busy.stage, &mut |spoiled, how| {
        let mut run = busy.clone();
        run.stage.set_params(spoiled);
        // These beats hold look input, every impulse, a cut and a handover.
        for beat in [12, 13, 14, 4] {
            run.beat(lively(beat), [1.0], |_| {});
        }
        run.stage.set_params((trial.make)(trial.game.axes));
        judge(run, format_args!("a few frames with {how}"));
    });
}

/// Whether the stage moves with its target. A free camera does not, and may end up anywhere.
fn follows_its_target<S: Stage>(busy: &StageRun<'_, S>) -> bool {
    let [here, there] = [Cue::STILL, Cue::ELSEWHERE].map(|cue| {
        let mut run = busy.clone();
        run.frame(1.0, cue);
        run.pose.position
    });
    here != there
}

/// How a stage does in ordinary play, once it has had time to settle.
struct Aftermath {
    failures: u32,
    /// Its longest step as the subject moved.
    moved: f32,
    /// Its widest turn at look input, in degrees.
    turned: f32,
    position: Vec3,
}

impl Aftermath {
    fn of<S: Stage>(mut run: StageRun<'_, S>) -> Self {
        for dt in [DT, 60.0, 60.0] {
            run.frame(dt, Cue::STILL);
        }
        run.failures = 0;
        let (mut turned, mut widest) = (0.0_f32, Gap::NONE);
        for degrees in [20.0, -40.0] {
            let before = run.pose;
            run.look(Look::delta(Angle::degrees(degrees), Angle::ZERO));
            run.frame(0.1, Cue::STILL);
            turned = turned.max(Gap::between(&run.pose, &before).degrees());
        }
        for cue in [lively(6), lively(17), Cue::ELSEWHERE] {
            let before = run.pose;
            run.frame(0.5, cue);
            widest = widest.max(Gap::between(&run.pose, &before));
        }
        Self {
            failures: run.failures,
            moved: widest.position(),
            turned,
            position: run.pose.position,
        }
    }

    fn harm(&self, healthy: &Self, follows: bool) -> Option<&'static str> {
        if self.failures > 0 {
            Some("its pose is still not finite two minutes later")
        } else if healthy.turned > 5.0 && self.turned < 1e-3 {
            Some("look input no longer turns it")
        } else if follows && healthy.moved > 1.0 && self.moved == 0.0 {
            Some("it no longer moves with its subject")
        } else if follows && self.position.distance(healthy.position) > LOST {
            Some("it is still over 200 from where it belongs two minutes later")
        } else {
            None
        }
    }
}
