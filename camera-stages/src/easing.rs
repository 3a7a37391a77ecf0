//! Exponential easing of plain values, which need only one comparison to tell that they are at rest.

use camera_rig::Seconds;
use camera_rig::stage::math::{Smoothable, Smoother, share_left};
use camera_rig::stage::{Context, Fresh};
use core::ops::Sub;

/// The lag that is left after `dt`, during which its goal moved steadily by `moved`.
#[inline]
pub(crate) fn trail<T>(lag: T, moved: T, half_life: Seconds, dt: f32) -> T
where
    T: Smoothable + Fresh + Sub<Output = T>,
{
    let mut smoother = Smoother::FRESH;
    smoother.set(lag, T::FRESH);
    smoother.follow(moved, half_life, dt) - moved
}

/// The share of the gap to a still goal that closes in `dt`.
pub(crate) fn share_closed(half_life: Seconds, dt: f32) -> f32 {
    1.0 - share_left(half_life, dt)
}

/// Eases an amount of about 1 or less toward its goal for one frame. The amount arrives exactly.
#[inline]
pub(crate) fn ease(amount: f32, goal: f32, half_life: Seconds, cx: &impl Context) -> f32 {
    const ARRIVED: f32 = 1e-5;
    if cx.snap() || amount == goal {
        return goal;
    }
    let left = (amount - goal) * share_left(half_life, cx.dt());
    if left.abs() < ARRIVED && cx.dt() > 0.0 {
        goal
    } else {
        goal + left
    }
}
