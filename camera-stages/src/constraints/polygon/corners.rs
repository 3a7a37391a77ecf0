//! Steers a view round the corners that jut into it.
//!
//! With a corner in it, a view can be pushed clear sideways or upright, and the nearer of those
//! places changes all at once. Pushed along its diagonal, it passes through the place where they meet.

use super::placement::Placer;
use camera_rig::stage::Vec2;
use camera_rig::stage::math::{clamp, ramp};

/// Steering takes the anchor at most this share of the way to the edge of the picture.
const REACH: f32 = 0.9;
/// A corner whose walls spread this much past square, as a sine, is blunt enough to slide round.
const BLUNT: f32 = 0.5;

/// `goal`, moved out along the diagonal from each corner that a view there would show.
pub(super) fn rounded<const N: usize>(placer: &Placer<N>, anchor: Vec2, goal: Vec2) -> Vec2 {
    let half = placer.half;
    if half.min_element() <= placer.slack {
        return goal;
    }
    // Two corners that push the same way need no more than the stronger of them.
    let (mut least, mut most) = (Vec2::ZERO, Vec2::ZERO);
    for [before, corner, after, _] in placer.polygon.spans() {
        let is_near = (goal - corner).abs().cmplt(half).all();
        if is_near && (corner - before).perp_dot(after - corner) < 0.0 {
            let [goal, walls @ ..] = [goal, before, after].map(|point| (point - corner) / half);
            let push = push_from(goal, walls) * half;
            (least, most) = (least.min(push), most.max(push));
        }
    }
    let push = least + most;
    if push == Vec2::ZERO {
        return goal;
    }
    let reach = (half * REACH).max((goal - anchor).abs());
    (goal + push).min(anchor + reach).max(anchor - reach)
}

/// The push from one corner. Points are relative to it, in half views. The push fades at its limits.
fn push_from(goal: Vec2, walls: [Vec2; 2]) -> Vec2 {
    let [one, other] = walls.map(Vec2::normalize_or_zero);
    let out = -(one + other).signum();
    let sharpness = ramp(BLUNT, 0.0, (one * out).max(other * out).max_element());
    // A low step needs only a small push.
    let length = (-walls[0] * out).max(-walls[1] * out).min_element();
    let overlap = Vec2::ONE - goal * out;
    let (least, most) = (overlap.min_element(), overlap.max_element());
    let nearness = clamp((2.0 - most) / (2.0 - least), 0.0, 1.0);
    out * (least.min(2.0 - least).min(length).max(0.0) * nearness * sharpness)
}
