//! Starting, cutting and pausing.

use super::Promise;
use super::gap::Gap;
use super::run::{StageRun, Trial};
use super::scenes::{BEAT, BEATS, Cue, lively, roaming, still};
use camera_runtime::Angle;
use camera_runtime::stage::Stage;

pub const WORKS: Promise = Promise {
    broken: "gives a pose that is not finite in ordinary play",
    likely_cause: "a required parameter is not set, or it divides by a dt or a length that is 0",
};
pub const SNAPS: Promise = Promise {
    broken: "does not snap on a cut",
    likely_cause: "some smoothed state does not jump to its goal when `cx.snap()` is true",
};
pub const SNAPS_WHEN_FRESH: Promise = Promise {
    broken: "does not snap when its state is fresh",
    likely_cause: "it eases in from zero after `reset_state`; use a `Smoother`, a `Spring` or an `Option`",
};
pub const HOLDS: Promise = Promise {
    broken: "does not hold still at dt = 0",
    likely_cause: "some state changes with each call and not with `cx.dt()`, or it divides by dt",
};

/// After this many beats of roaming, the subject is in full stride and close to a wall.
const STRIDE: u32 = 17;

pub fn works<S: Stage>(trial: &Trial<'_, S>) {
    let mut run = trial.start();
    for beat in 0..BEATS {
        run.play(lively, beat..beat + 1);
        if run.failures > 0 {
            let time = BEAT * (beat + 1) as f32;
            trial.fail(format_args!("within {time:.1} s, for {:?}", run.stage));
        }
    }
}

/// One stage is cut to a place in full stride. The other has long been there.
pub fn snaps_on_a_cut<S: Stage>(trial: &Trial<'_, S>) {
    let (mut sudden, mut settled) = (trial.start(), trial.start());
    sudden.play(still, 0..BEATS);
    sudden.play(roaming, 0..STRIDE);
    settled.play(roaming, 0..STRIDE);
    settled.play(cut_elsewhere, 0..BEATS);
    for run in [&mut sudden, &mut settled] {
        // Look angles outlast a cut.
        run.set_look(Angle::degrees(12.0), Angle::degrees(-8.0));
        run.cx.cut();
    }
    if let Some(excess) = gap_elsewhere(&mut sudden, &mut settled).over(Gap::ROUNDING) {
        trial.fail(format_args!(
            "after a cut, {excess} from that of a stage that had settled there"
        ));
    }
}

pub fn snaps_when_fresh<S: Stage>(trial: &Trial<'_, S>) {
    let mut fresh = trial.start();
    fresh.play(cut_elsewhere, 0..2);
    fresh.stage.reset_state();
    let mut told = fresh.clone();
    told.cx.cut();
    if let Some(excess) = gap_elsewhere(&mut fresh, &mut told).over(Gap::ROUNDING) {
        trial.fail(format_args!(
            "after `reset_state`, {excess} from that after a cut"
        ));
    }
}

pub fn holds<S: Stage>(trial: &Trial<'_, S>) {
    let (mut paused, mut unbroken) = (trial.start(), trial.start());
    for beat in 0..BEATS {
        let time = BEAT * (beat + 1) as f32;
        let gap = paused.play_beside(&mut unbroken, lively, beat..beat + 1);
        if let Some(excess) = gap.over(Gap::ROUNDING) {
            trial.fail(format_args!(
                "at {time:.1} s, {excess} from a run with no pauses"
            ));
        }
        for _ in 0..4 {
            paused.frame(0.0, paused.now);
            if paused.failures > 0 {
                trial.fail(format_args!(
                    "in a pause at {time:.1} s, the pose is not finite"
                ));
            }
            if let Some(excess) = paused.gap_to(&unbroken).over(Gap::ROUNDING) {
                trial.fail(format_args!("across a pause at {time:.1} s, {excess}"));
            }
        }
    }
}

fn cut_elsewhere(beat: u32) -> Cue {
    Cue {
        cut: beat == 0,
        ..Cue::ELSEWHERE
    }
}

/// The widest gap in the next few frames, with the subject standing elsewhere.
fn gap_elsewhere<'a, S: Stage>(a: &mut StageRun<'a, S>, b: &mut StageRun<'a, S>) -> Gap {
    (0..10).fold(Gap::NONE, |widest, _| {
        a.frame(1.0 / 60.0, Cue::ELSEWHERE);
        b.frame(1.0 / 60.0, Cue::ELSEWHERE);
        widest.max(a.gap_to(b))
    })
}
