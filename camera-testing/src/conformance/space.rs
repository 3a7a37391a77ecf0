//! Teleports, a moving origin and other axes.

use super::game_kind::GameKind;
use super::gap::Gap;
use super::run::Trial;
use super::scenes::{BEATS, BUSY, lively, still};
use super::{Promise, other_axes};
use camera_runtime::stage::{Stage, Vec3};

pub const WARPS: Promise = Promise {
    broken: "does not follow `warp`",
    likely_cause: "`Stage::warp` must move the state that follows the target, and nothing that belongs to the level",
};
pub const SHIFTS: Promise = Promise {
    broken: "does not follow `shift_origin`",
    likely_cause: "`Stage::shift_origin` must move all that is in world space, parameters too",
};
pub const MAPS: Promise = Promise {
    broken: "does not map between axes",
    likely_cause: "the stage, one of its defaults or the closure names a world axis; use `axes.up()`, `axes.compose(..)` and `axes.rotation(..)`",
};

/// The jump is a whole number of view heights, so that a grid of pixels maps onto itself.
pub const JUMP: Vec3 = Vec3::new(30.0, 10.0, -20.0);
/// Away from the origin, positions and the speeds taken from them round more coarsely.
const FAR_ROUNDING: Gap = Gap::of(5e-3, 0.1, 0.1);

pub fn follows_warp<S: Stage>(trial: &Trial<'_, S>) {
    let jump = trial.game.vector(JUMP);
    let (mut here, mut there) = (trial.start(), trial.start_at(jump));
    let anywhere = there.play_beside(&mut here, lively, 0..BEATS);
    if anywhere.over(FAR_ROUNDING).is_none() {
        carries_its_framing_over(trial, jump);
    } else {
        does_not_sweep(trial, jump * 0.1);
        does_not_sweep(trial, jump);
    }
}

/// A stage that works the same anywhere in the level must keep its framing across a warp.
fn carries_its_framing_over<S: Stage>(trial: &Trial<'_, S>, jump: Vec3) {
    let mut unmoved = trial.start();
    unmoved.play(lively, 0..BUSY);
    let mut warped = unmoved.clone();
    warped.move_scene(jump);
    warped.stage.warp(jump);
    let (mut gap, mut stays_behind) = (Gap::NONE, trial.harness.is_body);
    for beat in BUSY..BEATS {
        gap = gap.max(warped.play_beside(&mut unmoved, lively, beat..beat + 1));
        // A free camera starts at its target, and need not follow it from then on.
        stays_behind &= warped.pose.position == unmoved.pose.position;
    }
    if let Some(excess) = gap.over(FAR_ROUNDING).filter(|_| !stays_behind) {
        trial.fail(format_args!(
            "after a warp by {jump}, {excess} from the framing with no warp"
        ));
    }
}

/// A stage that is tied to the level must act as if the subject had always been there.
fn does_not_sweep<S: Stage>(trial: &Trial<'_, S>, jump: Vec3) {
    let (mut warped, mut there) = (trial.start(), trial.start_at(jump));
    warped.play_beside(&mut there, still, 0..BUSY);
    warped.move_scene(jump);
    warped.stage.warp(jump);
    let gap = warped.play_beside(&mut there, still, 0..BUSY);
    if let Some(excess) = gap.over(FAR_ROUNDING) {
        trial.fail(format_args!(
            "after a warp by {jump}, {excess} from that of a stage that began there"
        ));
    }
}

pub fn follows_shift_origin<S: Stage>(trial: &Trial<'_, S>) {
    let (mut unmoved, jump) = (trial.start(), trial.game.vector(JUMP));
    unmoved.play(lively, 0..BUSY);
    let mut shifted = unmoved.clone();
    shifted.move_scene(jump);
    shifted.stage.shift_origin(jump);
    let gap = shifted.play_beside(&mut unmoved, lively, BUSY..BEATS);
    if let Some(excess) = gap.over(FAR_ROUNDING) {
        trial.fail(format_args!(
            "after a shift by {jump}, {excess} from the shifted path"
        ));
    }
}

pub fn maps_between_axes<S: Stage>(trial: &Trial<'_, S>) {
    for &axes in other_axes(trial.game.axes) {
        let game = GameKind { axes, ..trial.game };
        let mapped = Trial { game, ..*trial };
        let (mut own, mut other) = (trial.start(), mapped.start());
        let gap = other.play_beside(&mut own, lively, 0..BEATS);
        if let Some(excess) = gap.over(Gap::ROUNDING) {
            trial.fail(format_args!("in {axes:?}, {excess} from the mapped path"));
        }
    }
}
