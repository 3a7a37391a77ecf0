//! The impulses that are on their way to the camera.

use crate::base::Fresh;
use crate::{Axes, Impulse};
use glam::Vec3;

const MOST: usize = 8;

/// Each is an impulse and the seconds since it was sent. They fill the first places.
#[derive(Clone, Fresh)]
pub(crate) struct Waves {
    len: u8,
    #[fresh([(Impulse::shake(0.0), 0.0); MOST])]
    all: [(Impulse, f32); MOST],
}

impl Waves {
    #[inline]
    pub const fn is_settled(&self) -> bool {
        self.len == 0
    }

    /// Takes an impulse, and gives one that must be felt now: the same, if it has no way to go. So
    /// that none is lost, a full list gives up the one that is nearest to arriving.
    pub fn send(&mut self, impulse: Impulse, listener: Vec3, axes: Axes) -> Option<Impulse> {
        let time_left = |&(impulse, age): &(Impulse, f32)| impulse.delay(listener, axes) - age;
        let mut wave = (impulse, 0.0);
        if time_left(&wave) > 0.0 && usize::from(self.len) < MOST {
            self.all[usize::from(self.len)] = wave;
            self.len += 1;
            return None;
        }
        for other in self.travelling() {
            if time_left(other) < time_left(&wave) && impulse.delay(listener, axes) > 0.0 {
                core::mem::swap(other, &mut wave);
            }
        }
        Some(wave.0)
    }

    pub fn advance(&mut self, dt: f32) {
        self.travelling().iter_mut().for_each(|(_, age)| *age += dt);
    }

    /// Takes out one that has reached the listener.
    pub fn arrived(&mut self, listener: Vec3, axes: Axes) -> Option<Impulse> {
        let waves = self.travelling();
        let place = waves
            .iter()
            .position(|(impulse, age)| impulse.delay(listener, axes) <= *age)?;
        let impulse = waves[place].0;
        waves[place..].rotate_left(1);
        self.len -= 1;
        Some(impulse)
    }

    pub fn shift_origin(&mut self, delta: Vec3) {
        self.travelling()
            .iter_mut()
            .for_each(|(impulse, _)| impulse.shift(delta));
    }

    fn travelling(&mut self) -> &mut [(Impulse, f32)] {
        &mut self.all[..self.len.into()]
    }
}
