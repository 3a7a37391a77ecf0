//! Joins a perspective lens to an orthographic one, which is the view from infinitely far back.

use crate::stage::Pose;
use crate::{Axes, Lens};

/// From this many times as far, a perspective is flat to the eye, and the lens turns orthographic.
const FURTHEST: f32 = 256.0;

/// Takes a shot back along its line of sight, and narrows its lens to show the same at the subject.
/// `mixed` is the pose before modifiers. The result is the distance moved.
#[cold]
pub(super) fn pull_back(shot: &mut Pose, mixed: &Pose, axes: Axes) -> f32 {
    let depth = (mixed.subject - mixed.position).dot(mixed.forward(axes));
    let times = 1.0 / (1.0 - mixed.lens.ortho_share());
    let narrowed = Lens::DEFAULT.showing(shot.lens.height_at(depth), depth * times);
    let Some(lens) = narrowed
        .made_usable()
        .filter(|_| depth > 0.0 && times <= FURTHEST)
    else {
        return 0.0;
    };
    let way = depth * (times - 1.0);
    (shot.focus_distance, shot.lens) = (Some(shot.focus() + way), lens);
    shot.position -= shot.forward(axes) * way;
    way
}
