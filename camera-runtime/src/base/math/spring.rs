//! A critically damped spring, solved exactly.

use super::Smoothable;
use super::decay::Decay;
use super::smoothable::Lanes;
use crate::Seconds;
use crate::base::Fresh;
use glam::Vec3;

/// The y·t at which (1 + y·t)·e^(−y·t) is one half.
const HALF_WAY: f32 = 1.678_347;

/// A value pulled to its goal by a critically damped spring: it starts gently, covers half the
/// way in a half-life and does not overshoot. It is exact at any frame rate.
///
/// A fresh one starts at its first goal, at rest.
#[derive(Clone, Copy, Debug, Default, Fresh)]
pub struct Spring<T: Smoothable> {
    goal: T::Lanes,
    offset: T::Lanes,
    /// Not in lanes, so that `started` fits in behind it.
    velocity: T,
    started: bool,
}

impl<T: Smoothable> Spring<T> {
    /// Advances by `dt` seconds, toward a goal that moved steadily to `goal` during that time.
    /// A half-life of 0 follows exactly.
    #[inline(always)]
    pub fn follow(&mut self, goal: T, half_life: Seconds, dt: f32) -> T {
        let goal = goal.pack();
        if half_life.as_secs() <= 1e-9 || !self.started {
            self.started = true;
            (self.offset, self.velocity) = (T::Lanes::FRESH, T::FRESH);
        } else {
            let rate = HALF_WAY / half_life.as_secs();
            let Decay { left, mean } = Decay::over(rate * dt);
            // Written in the goal's movement, not its speed, so that nothing divides by dt.
            let (moved, velocity) = (goal - self.goal, self.velocity.pack());
            let swing = (velocity + self.offset * rate) * (dt * left);
            let pull = moved * (mean - left) - swing;
            self.offset = T::settle(self.offset * left - moved * mean - pull);
            self.velocity = T::unpack(T::settle(velocity * left + pull * rate));
        }
        self.goal = goal;
        T::unpack(goal + self.offset)
    }

    /// The present value, unless it is fresh.
    #[inline(always)]
    pub fn value(&self) -> Option<T> {
        self.started.then(|| T::unpack(self.goal + self.offset))
    }

    /// Puts it at rest at `value`, with its goal at `goal`.
    #[inline]
    pub fn set(&mut self, value: T, goal: T) {
        self.goal = goal.pack();
        self.offset = value.pack() - self.goal;
        self.velocity = T::FRESH;
        self.started = true;
    }

    /// Makes it start at its next goal, at rest.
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

impl Spring<Vec3> {
    /// As [`follow`](Self::follow), with a half-life for each of x, y and z.
    pub fn follow_per_axis(&mut self, goal: Vec3, half_lives: [Seconds; 3], dt: f32) -> Vec3 {
        let [x, y, z] = half_lives.map(|half_life| {
            let mut alone = *self;
            alone.follow(goal, half_life, dt);
            alone
        });
        let offset = |alone: Self| Vec3::unpack(alone.offset);
        self.offset = Vec3::new(offset(x).x, offset(y).y, offset(z).z).pack();
        self.velocity = Vec3::new(x.velocity.x, y.velocity.y, z.velocity.z);
        (self.goal, self.started) = (goal.pack(), true);
        Vec3::unpack(self.goal + self.offset)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HALF_LIFE: Seconds = Seconds::millis(100.0);

    #[test]
    fn it_covers_half_the_way_in_a_half_life_and_never_overshoots() {
        for (steps, dt, left) in [(1, 0.1, 5.0), (100, 0.001, 5.0), (1, 10.0, 0.0_f32)] {
            let mut spring = Spring::FRESH;
            spring.set(10.0, 0.0);
            for _ in 0..steps {
                assert!(spring.follow(0.0, HALF_LIFE, dt) >= 0.0);
            }
            assert!(
                (spring.value().unwrap() - left).abs() < 1e-3,
                "{steps} of {dt}"
            );
        }
    }

    #[test]
    fn it_lags_a_steady_goal_alike_when_dt_jitters() {
        let mut random = fastrand::Rng::with_seed(2);
        let (mut spring, mut time) = (Spring::FRESH, 0.0_f64);
        while time < 100.0 {
            let dt = [1e-6, 0.004, 0.033, 0.1][random.usize(..4)];
            time += f64::from(dt);
            let goal = (10.0 * time) as f32;
            let lag = goal - spring.follow(goal, HALF_LIFE, dt);
            assert!(time < 3.0 || (lag - 1.1916).abs() < 1e-3, "{lag} at {time}");
        }
    }
}
