//! When a modifier must do nothing.

use super::Promise;
use super::gap::Gap;
use super::run::Trial;
use super::scenes::{BEAT, BEATS, frames_at, lively, standing};
use camera_runtime::stage::{Context, Modifier};

pub const WEIGHTLESS: Promise = Promise {
    broken: "has an effect at weight 0",
    likely_cause: "an effect is not scaled by `weight`, or the pose is rebuilt and rounds; advance the state, then return early at weight 0",
};
pub const RESTS: Promise = Promise {
    broken: "has an effect while it says that it is at rest",
    likely_cause: "`is_at_rest` overlooks some state, or a control that the game holds",
};

pub fn does_nothing_at_weight_0<M: Modifier>(trial: &Trial<'_, M>) {
    // The second run has full weight in every other beat, so that the modifier builds up state.
    for wound_up in [false, true] {
        let mut run = trial.start();
        for beat in 0..BEATS {
            run.weight = f32::from(wound_up && beat % 2 == 0);
            run.beat(lively(beat), frames_at(30), |run| {
                let (given, pose, time) = (run.given, run.pose, BEAT * beat as f32);
                if run.weight > 0.0 {
                    return;
                }
                if pose != given {
                    trial.fail(format_args!("at {time:.1} s, {given:?} became {pose:?}"));
                }
                let (scale, interest) = (run.cx.look_scale(), run.cx.interest());
                if scale != 1.0 || interest.is_some() {
                    trial.fail(format_args!(
                        "at {time:.1} s, the look scale is {scale} and the interest is {interest:?}"
                    ));
                }
            });
        }
    }
}

pub fn does_nothing_at_rest<M: Modifier>(trial: &Trial<'_, M>) {
    for scene in [standing, lively] {
        let mut run = trial.start();
        for beat in 0..BEATS {
            let mut probe = run.clone();
            probe.begin(BEAT, scene(beat), |target| target);
            probe.stage.prepare(1.0, &mut probe.cx);
            if probe.stage.is_at_rest(&probe.given, &mut probe.cx) {
                let mut pose = probe.given;
                probe.stage.apply(&mut pose, 1.0, &mut probe.cx);
                if let Some(excess) = Gap::between(&pose, &probe.given).over(Gap::ROUNDING) {
                    let time = BEAT * beat as f32;
                    trial.fail(format_args!(
                        "at {time:.1} s, {excess} if `apply` runs anyway"
                    ));
                }
            }
            run.play(scene, beat..beat + 1);
        }
    }
}
