//! The same scene at different frame rates.

use super::Promise;
use super::gap::Gap;
use super::run::{StageRun, Trial};
use super::scenes::{BEATS, Cue, FrameSteps, HZ_30, Script, even, lively, standing, steady};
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

const HZ_120: FrameSteps = &even::<12>();
const HZ_240: FrameSteps = &even::<24>();
const HZ_480: FrameSteps = &even::<48>();
const JITTER: FrameSteps = &[0.04, 0.37, 0.38, 0.55, 0.93, 1.0];

/// A pop is a step that does not shrink when dt does.
pub fn does_not_pop<S: Stage>(trial: &Trial<'_, S>) {
    let [slow, fast] = [HZ_120, HZ_480].map(|steps| {
        let mut run = trial.start();
        (0..BEATS).fold(Gap::NONE, |longest, beat| {
            longest.max(longest_step(&mut run, standing(beat), steps))
        })
    });
    if let Some(excess) = fast.over(slow.loosely_times(0.75)) {
        trial.fail(format_args!(
            "its steps are no shorter at 480 Hz than at 120 Hz: from one frame to the next, {excess}"
        ));
    }
}

pub fn lags_alike<S: Stage>(trial: &Trial<'_, S>) {
    let [reference, slow, uneven] = [HZ_240, HZ_30, JITTER].map(|steps| {
        let mut run = trial.start();
        (0..100).for_each(|beat| run.beat(steady(beat), steps, |_| {}));
        run
    });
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
            step = step.max(longest_step(&mut slow, cue, HZ_120));
            fast.beat(cue, HZ_480, |_| {});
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
fn longest_step<S: Stage>(run: &mut StageRun<'_, S>, cue: Cue, steps: FrameSteps) -> Gap {
    let (mut longest, mut last) = (Gap::NONE, None);
    run.beat(cue, steps, |run| {
        if let Some(last) = last.replace(run.pose) {
            longest = longest.max(Gap::between(&run.pose, &last));
        }
    });
    longest
}
