//! A few knots that lead from where the eye last had a clear way to where the subject is now.
//!
//! A trail of the subject's places would not do: the arm swings the eye behind a door frame, from
//! where it sees none of them.

use super::boom::SAME;
use super::probe::Probe;
use crate::base::Fresh;
use glam::Vec3;

const KNOTS: usize = 8;
/// The metres between the knots that the subject leaves behind.
const GAP: f32 = 0.6;
/// How many knots are tried in a frame.
const MOST_SKIPPED: usize = 2;

/// The eye's next knot is first. It is empty while no way is known.
#[derive(Clone, Copy, Fresh)]
pub struct Thread {
    knots: [Vec3; KNOTS],
    len: usize,
}

impl Thread {
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn knots_mut(&mut self) -> &mut [Vec3] {
        &mut self.knots[..self.len]
    }

    pub fn replace(&mut self, knots: &[Vec3]) {
        self.len = knots.len();
        self.knots_mut().copy_from_slice(knots);
    }

    /// Follows the subject.
    pub fn extend_to(&mut self, hub: Vec3) {
        let end = self.knots_mut().last();
        if end.is_none_or(|end| end.distance(hub) > GAP) && self.len < KNOTS {
            self.knots[self.len] = hub;
            self.len += 1;
        }
    }

    /// Follows an eye that goes on while it does not see the subject.
    pub fn extend_back_to(&mut self, eye: Vec3) {
        if self.is_empty() || self.knots[0].distance(eye) > GAP {
            self.put_first(eye);
        }
    }

    /// Notes a place that the eye must come back through.
    pub fn put_first(&mut self, knot: Vec3) {
        self.knots.copy_within(..KNOTS - 1, 1);
        (self.knots[0], self.len) = (knot, KNOTS.min(self.len + 1));
    }

    pub fn drop_first(&mut self) {
        if self.len > 1 {
            self.knots.copy_within(1.., 0);
            self.len -= 1;
        }
    }

    /// The knot to make for, once those that the eye can skip are dropped.
    pub fn next(&mut self, eye: Vec3, probe: &mut Probe<'_>) -> Vec3 {
        for _ in 0..MOST_SKIPPED {
            if self.len < 2
                || !(eye.distance(self.knots[0]) < SAME || probe.is_clear(self.knots[1], eye))
            {
                break;
            }
            self.drop_first();
        }
        self.knots[0]
    }
}
