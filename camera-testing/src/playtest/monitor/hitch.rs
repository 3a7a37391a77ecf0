//! Finds jumps in velocity that nothing explains.
//!
//! At a low frame rate a hard acceleration changes the velocity by as much in a frame as a jump
//! does. But it goes on in the frames before or after, and a jump stands alone.
//!
//! It looks at the path that the rig wants. What walls make of that is a kick, if anything.

use super::blend::has_corner;
use super::sample::Sample;
use crate::playtest::Limits;
use camera_runtime::stage::Vec3;

/// A jump within a frame shows in two accelerations. Two more on each side take eight positions.
pub const FRAMES: usize = 8;
/// A camera at the end of an arm may move this many times as much as what drives it.
const LEVERAGE: f32 = 2.0;

/// The frame of a hitch that the newest sample brings to light, and its size in units a second.
pub fn find<'a>(samples: &'a [Sample], limits: &Limits) -> Option<(&'a Sample, f32)> {
    let window: &[_; FRAMES] = samples.last_chunk()?;
    let limit = limits.velocity_jump * window[0].height;
    let mut size = unexplained(window, Sample::wanted);
    if size > limit && window.iter().any(|sample| sample.has_sharp_effects) {
        size = size.min(unexplained(window, |sample| sample.wanted_steady));
    }
    if size > limit {
        size = size.min(unexplained(window, |sample| sample.position));
    }
    if size <= limit {
        return None;
    }
    let is_forced = |sample: &Sample| sample.actions.jump || sample.is_at_wall || sample.is_at_edge;
    let is_hitch = !window[1..7].iter().any(is_forced)
        && !has_corner(&samples[samples.len().saturating_sub(FRAMES + 2)..])
        && size > limit + LEVERAGE * (subject_jump(window) + swing_speed(window));

    is_hitch.then_some((&window[5], size))
}

/// The jump in a point's velocity.
fn unexplained(window: &[Sample; FRAMES], point: fn(&Sample) -> Vec3) -> f32 {
    let [far_before, before, first, second, after, far_after] = accelerations(window, point);
    // Between the end of one blend and the start of the next, the acceleration rightly pauses.
    let has_gap =
        window[0].is_mix() && window[FRAMES - 1].is_mix() && !window.iter().all(Sample::is_mix);
    let excess = |acceleration: Vec3, steps_back: f32, steps_on: f32| {
        let trends = [
            before,
            after,
            before + (before - far_before) * steps_back,
            after + (after - far_after) * steps_on,
            if has_gap { Vec3::ZERO } else { before },
        ];
        let way = (acceleration - before.midpoint(after)).normalize_or_zero();
        let beyond = trends.map(|trend| (acceleration - trend).dot(way));
        beyond.into_iter().fold(f32::MAX, f32::min).max(0.0)
    };
    // A trend that bends sharply, as in a blend of a few frames, is known only that well.
    let doubt = before.distance(far_before).max(after.distance(far_after));
    (excess(first, 1.0, 2.0) - doubt) * step(window, 3) + excess(second, 2.0, 1.0) * step(window, 4)
}

/// The time that the acceleration at a sample acts for.
fn step(window: &[Sample; FRAMES], index: usize) -> f32 {
    0.5 * (window[index].dt + window[index + 1].dt)
}

/// The acceleration of a point at each sample but the first and the last.
fn accelerations(window: &[Sample; FRAMES], point: impl Fn(&Sample) -> Vec3) -> [Vec3; 6] {
    let velocities: [_; 7] =
        core::array::from_fn(|i| (point(&window[i + 1]) - point(&window[i])) / window[i + 1].dt);
    core::array::from_fn(|i| (velocities[i + 1] - velocities[i]) / step(window, i + 1))
}

/// The most that the velocity of the subject, or of a member of it, changed over two frames.
fn subject_jump(window: &[Sample; FRAMES]) -> f32 {
    let members = window.iter().map(|sample| sample.heads.len()).min();
    let jumps = (0..members.unwrap_or(0)).flat_map(|member| {
        let changes = accelerations(window, |sample| sample.heads[member]);
        (0..5).map(move |i| (changes[i] + changes[i + 1]).length() * step(window, i + 1))
    });
    jumps.fold(0.0, f32::max)
}

/// How fast look input swings the camera. A mouse, or a limit on pitch, can stop that at once.
fn swing_speed(window: &[Sample; FRAMES]) -> f32 {
    let speed =
        |sample: &Sample| sample.wanted().distance(sample.head) * sample.actions.look / sample.dt;
    window.iter().map(speed).fold(0.0, f32::max)
}
