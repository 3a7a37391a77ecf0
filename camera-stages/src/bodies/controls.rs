//! Small pieces of state for bodies that the game steers between updates.

use camera_rig::stage::{Context, Fresh};
use camera_rig::{Issue, Seconds};

/// The largest number that a rig accepts from a game.
const LARGEST: f32 = 1e15;

/// Remembers a bad argument until the next update, where it can be reported.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Arguments {
    refused: bool,
}

impl Arguments {
    /// Whether all these numbers are finite, and small enough to compute with.
    pub fn accept(&mut self, numbers: &[f32]) -> bool {
        let usable = numbers.iter().all(|number| number.abs() < LARGEST);
        self.refused |= !usable;
        usable
    }

    /// Whether this number is acceptable, and above 0.
    pub fn accept_factor(&mut self, factor: f32) -> bool {
        self.accept(&[if factor > 0.0 { factor } else { f32::NAN }])
    }

    #[inline(always)]
    pub fn report(&mut self, cx: &mut impl Context) {
        if self.refused {
            self.refused = false;
            cx.report(Issue::InvalidInput);
        }
    }
}

/// A timer that counts the seconds of inactivity, up to a delay.
#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Idle(f32);

impl Idle {
    /// Lets `dt` pass, and returns the part of it that came after `delay` was over.
    pub fn wait(&mut self, delay: Seconds, dt: f32) -> f32 {
        let waiting = (delay.as_secs() - self.0).max(0.0).min(dt);
        self.0 += waiting;
        dt - waiting
    }
}
