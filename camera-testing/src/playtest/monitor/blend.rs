//! What blends and fades explain.

use super::sample::Sample;

/// The share of the picture that changed hands from one frame to the next.
pub fn handed_over(last: &Sample, next: &Sample) -> f32 {
    let gain = |(camera, share): &(usize, f32)| {
        let before = last.shares.iter().find(|(other, _)| other == camera);
        (share - before.map_or(0.0, |(_, share)| *share)).max(0.0)
    };
    // A blend from a camera to itself, or from a frozen picture, moves no share.
    let own_gain = if next.blend_remaining > last.blend_remaining && last.camera == next.camera {
        (next.dt / next.blend_remaining).min(next.blend_alpha)
    } else if last.camera == next.camera {
        next.blend_alpha - last.blend_alpha
    } else {
        0.0
    };
    next.shares.iter().map(gain).sum::<f32>().max(own_gain)
}

/// Whether a blend starts or turns round between two frames.
pub fn starts(last: &Sample, next: &Sample) -> bool {
    next.blend_remaining > last.blend_remaining || next.camera != last.camera
}

/// Whether these frames hold the start or the end of a blend whose curve has a corner there.
pub fn has_corner(samples: &[Sample]) -> bool {
    // These give the share of the time that is left, from the weight, for `Linear`, `In` and `Out`.
    let linear: fn(f32) -> f32 = |alpha| 1.0 - alpha;
    let ease_in: fn(f32) -> f32 = |alpha| 1.0 - alpha.sqrt();
    let ease_out: fn(f32) -> f32 = |alpha| (1.0 - alpha).sqrt();
    (1..samples.len()).any(|index| {
        let (before, after) = samples.split_at(index);
        let (last, next) = (&before[index - 1], &after[0]);
        let starts = starts(last, next);
        let ends = last.blend_remaining > 0.0 && next.blend_remaining == 0.0;
        let (before, after) = (before.last_chunk(), after.first_chunk());
        (starts && (follows(after, linear) || follows(after, ease_out)))
            || (ends && (follows(before, linear) || follows(before, ease_in)))
    })
}

/// Whether three frames agree on how long their blend is, if it has this curve.
fn follows(samples: Option<&[Sample; 3]>, share_left: fn(f32) -> f32) -> bool {
    samples.is_some_and(|samples| {
        let duration = samples[0].blend_remaining / share_left(samples[0].blend_alpha);
        samples[1..].iter().all(|sample| {
            let expected = duration * share_left(sample.blend_alpha);
            (expected - sample.blend_remaining).abs() < 0.01 * sample.dt
        })
    })
}
