//! Finds turns that nothing explains.

use super::blend::handed_over;
use super::sample::Sample;
use crate::playtest::Limits;
use camera_runtime::stage::Quat;
use core::f32::consts::PI;

/// The seconds that the speed of a turn is measured over, whatever the frame rate.
pub const SPAN: f32 = 0.1;

/// The frame of a whip that the newest sample brings to light, and its size in radians.
pub fn find<'a>(samples: &'a [Sample], limits: &Limits) -> Option<(&'a Sample, f32)> {
    jump(samples, limits).or_else(|| fast_turn(samples, limits))
}

/// A turn in one frame that the frames on either side do not share.
fn jump<'a>(samples: &'a [Sample], limits: &Limits) -> Option<(&'a Sample, f32)> {
    let [first, last, this, next] = samples.last_chunk()?;
    let turned = turn(last, this);
    let speed = (turn(first, last) / last.dt).max(turn(this, next) / next.dt);
    let allowed = speed * this.dt + this.look_owed + explained(last, this);
    (turned - allowed > limits.turn_jump.as_radians()).then_some((this, turned))
}

fn fast_turn<'a>(samples: &'a [Sample], limits: &Limits) -> Option<(&'a Sample, f32)> {
    let (mut turned, mut allowed, mut time) = (0.0, 0.0, 0.0);
    for pair in samples.windows(2).rev() {
        let (last, next) = (&pair[0], &pair[1]);
        turned += turn(last, next);
        allowed += next.actions.look + explained(last, next);
        time += next.dt;
        if time + 0.5 * next.dt >= SPAN {
            allowed += last.look_owed + limits.turn_speed.as_radians() * time;
            return (turned > allowed).then_some((samples.last()?, turned));
        }
    }
    None
}

fn turn(last: &Sample, next: &Sample) -> f32 {
    let shown = angle(last.rotation, next.rotation);
    if next.has_sharp_effects {
        shown.min(angle(last.steady_rotation, next.steady_rotation))
    } else {
        shown
    }
}

/// Unlike an arc cosine, this is exact for small turns.
pub fn angle(from: Quat, to: Quat) -> f32 {
    let step = from.conjugate() * to;
    2.0 * step.xyz().length().atan2(step.w.abs())
}

/// The radians that the game and blends account for, from one frame to the next.
fn explained(last: &Sample, next: &Sample) -> f32 {
    // Two cameras are at most half a turn apart.
    match next.actions.jump {
        true => PI,
        false => PI * handed_over(last, next),
    }
}
