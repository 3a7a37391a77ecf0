//! A target as stages see it: checked, and remembered from frame to frame.

use crate::Target;
use glam::{Quat, Vec3};

/// The last good state of a target. All its numbers are finite.
#[derive(Clone, Copy, Debug)]
pub struct TargetState {
    last: Target,
    status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    NeverSeen,
    Absent,
    /// Present, but its last sample was bad, so its next step says nothing of its speed.
    Stale,
    Fresh,
}

impl crate::params::Fresh for TargetState {
    const FRESH: Self = Self::NEVER_SEEN;
}

impl TargetState {
    pub(crate) const NEVER_SEEN: Self = Self {
        last: Target::ORIGIN,
        status: Status::NeverSeen,
    };

    /// Where it is.
    #[inline(always)]
    #[must_use]
    pub const fn position(&self) -> Vec3 {
        self.last.position
    }

    /// Its rotation, if the game gave one.
    #[inline]
    #[must_use]
    pub fn rotation(&self) -> Option<Quat> {
        let rotation = Quat::from_array(self.last.rotation);
        self.last.has(Target::ROTATION).then_some(rotation)
    }

    /// The velocity that the game gave, or else that of its last movement.
    #[inline]
    #[must_use]
    pub const fn velocity(&self) -> Vec3 {
        self.last.velocity
    }

    /// Whether it stands on the ground.
    #[inline]
    #[must_use]
    pub const fn is_grounded(&self) -> bool {
        !self.last.has(Target::AIRBORNE)
    }

    /// Its radius, or 0.
    #[inline]
    #[must_use]
    pub const fn radius(&self) -> f32 {
        self.last.radius
    }

    /// The position and rotation of its head socket in the world, if the game gave one.
    #[inline]
    #[must_use]
    pub fn head(&self) -> Option<(Vec3, Quat)> {
        let rotation = Quat::from_array(self.last.head_rotation);
        let head = (self.last.head_position, rotation);
        self.last.has(Target::HEAD).then_some(head)
    }

    #[inline(always)]
    pub(crate) const fn is_present(&self) -> bool {
        matches!(self.status, Status::Fresh | Status::Stale)
    }

    pub(crate) const fn was_seen(&self) -> bool {
        !matches!(self.status, Status::NeverSeen)
    }

    /// Whether this is the usual sample: a good one after a good one, or none after none.
    #[inline(always)]
    pub(crate) fn expects(&self, sample: Option<&Target>) -> bool {
        match sample {
            Some(sample) => matches!(self.status, Status::Fresh) && sample.is_valid(),
            None => !self.is_present(),
        }
    }

    /// Takes a sample that it expects, with time passing.
    #[inline(always)]
    pub(crate) fn advance(&mut self, sample: &Target, dt: f32) {
        let velocity = if sample.has(Target::VELOCITY) {
            sample.velocity
        } else {
            (sample.position - self.last.position) * (1.0 / dt)
        };
        self.last.given = sample.given;
        // A detail that is not given is never read, but for the radius.
        self.last.radius = sample.radius;
        if sample.has(Target::ROTATION | Target::HEAD) {
            self.last = *sample;
        }
        self.last.position = sample.position;
        self.last.velocity = velocity;
    }

    /// Takes any sample, and returns false if it was a bad one. Across a `cut`, movement is no speed.
    pub(crate) fn observe(&mut self, sample: Option<&Target>, dt: f32, cut: bool) -> bool {
        if cut || sample.is_none() {
            self.last.velocity = Vec3::ZERO;
        }
        match sample {
            None if self.was_seen() => self.status = Status::Absent,
            None => {}
            Some(sample) if !sample.is_valid() => {
                if self.is_present() {
                    self.status = Status::Stale;
                }
                return false;
            }
            Some(sample) if !cut && dt > 0.0 && self.status == Status::Fresh => {
                self.advance(sample, dt)
            }
            Some(sample) => {
                let known = self.last.velocity;
                self.last = *sample;
                if !sample.has(Target::VELOCITY) {
                    self.last.velocity = known;
                }
                self.status = Status::Fresh;
            }
        }
        true
    }

    /// Makes the step to its next sample count as a jump, and not as speed.
    pub(crate) fn break_off(&mut self) {
        if self.is_present() {
            self.status = Status::Stale;
        }
    }

    pub(crate) fn shift(&mut self, delta: Vec3) {
        self.last.position += delta;
        self.last.head_position += delta;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_sample_a_pause_and_a_cut_cause_no_spike_of_speed() {
        let mut state = TargetState::NEVER_SEEN;
        let mut speed = |x: f32, dt: f32, cut: bool| {
            state.observe(Some(&Target::at([x, 0.0, 0.0])), dt, cut);
            state.velocity().x
        };
        assert_eq!(speed(100.0, 0.5, false), 0.0);
        assert_eq!(speed(101.0, 0.5, false), 2.0);
        assert_eq!(speed(f32::NAN, 0.5, false), 2.0);
        assert_eq!(speed(103.0, 0.5, false), 2.0);
        assert_eq!(speed(103.0, 0.0, false), 2.0);
        assert_eq!(speed(900.0, 0.5, true), 0.0);
    }
}
