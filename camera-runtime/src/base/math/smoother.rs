//! First-order smoothing, solved exactly.

use super::Smoothable;
use super::decay::Decay;
use crate::Seconds;
use crate::base::Fresh;
use core::f32::consts::LN_2;

/// A value that closes half the gap to its goal in each half-life, at any frame rate.
///
/// A fresh one starts at its first goal. It stores its offset from the goal and not a position,
/// so it is as precise far from the origin as near it.
#[derive(Clone, Copy, Debug, Default, Fresh)]
pub struct Smoother<T: Smoothable> {
    goal: T::Lanes,
    offset: T::Lanes,
    started: bool,
}

impl<T: Smoothable> Smoother<T> {
    /// Advances by `dt` seconds, toward a goal that moved steadily to `goal` during that time.
    /// Use it for what moves, such as a target. A half-life of 0 follows exactly.
    #[inline(always)]
    pub fn follow(&mut self, goal: T, half_life: Seconds, dt: f32) -> T {
        let goal = goal.pack();
        self.offset = if half_life.as_secs() <= 0.0 || !self.started {
            self.started = true;
            T::Lanes::FRESH
        } else {
            let decay = Decay::over(LN_2 * dt / half_life.as_secs());
            T::settle(self.offset * decay.left - (goal - self.goal) * decay.mean)
        };
        self.goal = goal;
        T::unpack(goal + self.offset)
    }

    /// Advances by `dt` seconds, toward a goal that stood at `goal` for all that time. Use it for
    /// what is switched between frames, such as a held button.
    #[inline]
    pub fn approach(&mut self, goal: T, half_life: Seconds, dt: f32) -> T {
        self.offset = self.offset - (goal.pack() - self.goal);
        self.goal = goal.pack();
        self.follow(goal, half_life, dt)
    }

    /// The present value, unless it is fresh.
    #[inline]
    pub fn value(&self) -> Option<T> {
        self.started.then(|| T::unpack(self.goal + self.offset))
    }

    /// Puts it at `value`, with its goal at `goal`.
    #[inline]
    pub fn set(&mut self, value: T, goal: T) {
        self.goal = goal.pack();
        self.offset = value.pack() - self.goal;
        self.started = true;
    }

    /// Makes it start at its next goal.
    #[inline]
    pub fn snap(&mut self) {
        self.started = false;
    }

    /// Moves the value and its goal together, as for a warp.
    #[inline]
    pub fn shift(&mut self, delta: T) {
        self.goal = self.goal + delta.pack();
    }
}

/// The share of the way to a goal that stands still which is left after `dt` seconds.
#[inline]
pub fn share_left(half_life: Seconds, dt: f32) -> f32 {
    match half_life.as_secs() <= 0.0 {
        true => 0.0,
        false => Decay::over(LN_2 * dt / half_life.as_secs()).left,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HALF_LIFE: Seconds = Seconds::millis(150.0);

    #[test]
    fn it_covers_half_the_way_in_a_half_life_however_that_is_cut_up() {
        for steps in [1, 100, 10_000] {
            let mut smoother = Smoother::FRESH;
            smoother.set(10.0, 10.0);
            for _ in 0..steps {
                smoother.approach(0.0, HALF_LIFE, 0.15 / steps as f32);
            }
            assert!(
                (smoother.value().unwrap() - 5.0_f32).abs() < 2e-3,
                "{steps}"
            );
        }
    }

    #[test]
    fn it_lags_a_steady_goal_by_speed_over_rate() {
        for rate in [30.0, 60.0, 144.0_f32] {
            let mut smoother = Smoother::FRESH;
            let lags = (0..(rate as i32) * 5).map(|frame| {
                let goal = 50.0 * frame as f32 / rate;
                goal - smoother.follow(goal, HALF_LIFE, 1.0 / rate)
            });
            let lag = lags.fold(0.0, |_, lag| lag);
            assert!(
                (lag - 50.0 * 0.15 / LN_2).abs() < 1e-3,
                "{lag} at {rate} Hz"
            );
        }
    }
}
