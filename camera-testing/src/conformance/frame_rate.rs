//! The same scene at different frame rates.

use super::Promise;
use super::gap::Gap;
use super::run::{StageRun, Trial};
use super::scenes::{BEATS, Cue, Script, frames_at, lively, standing, steady};
use camera_runtime::stage::Stage;

pub const SMOOTH: Promise = Promise {
    broken: "pops",
    likely_cause: "it switches at once where it should ease, or draws a random number in each frame",
};
pub const LAGS_ALIKE: Promise = Promise {
    broken: "lags differently at different frame rates",
    likely_cause: "it eases by `k * dt`, or as if its goal stood still during the frame; use `Smoother::follow` or `Spring::follow`",
};
pub const RESPONDS_ALIKE: Promise = Promise {
    broken: "responds differently at different frame rates",
    likely_cause: "some state advances by a step for each frame, and not by `cx.dt()`",
};

const JITTER: [f32; 6] = [0.04, 0.37, 0.38, 0.55, 0.93, 1.0];

/// A pop is a step that does not shrink when dt does.
pub fn does_not_pop<S: Stage>(trial: &Trial<'_, S>) {
    let [slow, fast] = [120, 480].map(|rate| {
        let mut run = trial.start();
        (0..BEATS).fold(Gap::NONE, |longest, beat| {
            longest.max(longest_step(&mut run, standing(beat), rate))
        })
    });
    if let Some(excess) = fast.over(slow.loosely_times(0.75)) {
        trial.fail(format_args!(
            "its steps are no shorter at 480 Hz than at 120 Hz: from one frame to the next, {excess}"
        ));
    }
}

pub fn lags_alike<S: Stage>(trial: &Trial<'_, S>) {
    let [mut reference, mut slow, mut uneven] = [(); 3].map(|()| trial.start());
    for cue in (0..100).map(steady) {
        reference.beat(cue, frames_at(240), |_| {});
        slow.beat(cue, frames_at(30), |_| {});
        uneven.beat(cue, JITTER, |_| {});
    }
    for (run, how) in [(slow, "30 Hz"), (uneven, "a dt that jitters")] {
        if let Some(excess) = run.gap_to(&reference).over(Gap::ROUNDING) {
            trial.fail(format_args!(
                "after 10 s behind a steady subject, {excess} between 240 Hz and {how}"
            ));
        }
    }
}

/// A threshold can only be crossed on a frame, so the limit is what the pose covers in two.
pub fn responds_alike<S: Stage>(trial: &Trial<'_, S>) {
    let scenes: [(Script, _); 2] = [(standing, "stands still"), (lively, "runs about")];
    for (scene, how) in scenes {
        let (mut slow, mut fast) = (trial.start(), trial.start());
        let (mut step, mut gap) = (Gap::NONE, Gap::NONE);
        for cue in (0..BEATS).map(scene) {
            step = step.max(longest_step(&mut slow, cue, 120));
            fast.beat(cue, frames_at(480), |_| {});
            gap = gap.max(slow.gap_to(&fast));
        }
        if let Some(excess) = gap.over(step.loosely_times(2.0)) {
            trial.fail(format_args!(
                "while the subject {how}, {excess} between 120 and 480 Hz"
            ));
        }
    }
}

/// Plays a beat. Its first frame does not count, since the game's own jumps come there.
fn longest_step<S: Stage>(run: &mut StageRun<'_, S>, cue: Cue, rate: u16) -> Gap {
    let (mut longest, mut last) = (Gap::NONE, None);
    run.beat(cue, frames_at(rate), |run| {
        if let Some(last) = last.replace(run.pose) {
            longest = longest.max(Gap::between(&run.pose, &last));
        }
    });
    longest
}
