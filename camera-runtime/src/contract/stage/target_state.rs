//! A target as stages see it: checked, and remembered from frame to frame.

use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::{Lanes, rotate};
use crate::{Lens, Target};
use glam::{Quat, Vec3, Vec4};

/// The last good state of a target. All its numbers are finite.
#[derive(Clone, Copy, Debug, Fresh)]
pub struct TargetState {
    rotation: Quat,
    head_rotation: Quat,
    head_position: Vec3,
    radius: f32,
    lens: Lens,
    position: Vec4,
    velocity: Vec3,
    /// Which of the details were given, as in a [`Target`].
    given: u8,
    #[fresh(Status::NeverSeen)]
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

impl TargetState {
    /// Where it is.
    #[inline(always)]
    pub fn position(&self) -> Vec3 {
        Vec3::unpack(self.position)
    }

    /// Its rotation, if the game gave one.
    #[inline]
    pub fn rotation(&self) -> Option<Quat> {
        self.has(Target::ROTATION).then_some(self.rotation)
    }

    /// The velocity that the game gave, or else that of its last movement.
    #[inline]
    pub fn velocity(&self) -> Vec3 {
        self.velocity
    }

    /// Whether it stands on the ground.
    #[inline]
    pub const fn is_grounded(&self) -> bool {
        !self.has(Target::AIRBORNE)
    }

    /// Its radius, or 0.
    #[inline]
    pub const fn radius(&self) -> f32 {
        if self.has(Target::RADIUS) {
            self.radius
        } else {
            0.0
        }
    }

    /// Its lens, if the game gave one.
    #[inline]
    pub fn lens(&self) -> Option<Lens> {
        self.has(Target::LENS).then_some(self.lens)
    }

    /// The position and rotation of its head socket in the world, if the game gave one.
    #[inline]
    pub fn head(&self) -> Option<(Vec3, Quat)> {
        let head = (self.head_position, self.head_rotation);
        self.has(Target::HEAD).then_some(head)
    }

    #[inline]
    pub(crate) const fn is_present(&self) -> bool {
        matches!(self.status, Status::Fresh | Status::Stale)
    }

    /// Where it is, unless its next step counts as a jump.
    pub(crate) fn steady_position(&self) -> Option<Vec3> {
        (self.status == Status::Fresh).then(|| self.position())
    }

    pub(crate) const fn was_seen(&self) -> bool {
        !matches!(self.status, Status::NeverSeen)
    }

    /// True if the target has not appeared, vanished or become invalid since the last frame.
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
        self.velocity = Vec3::unpack((sample.position.pack() - self.position) * (1.0 / dt));
        self.take(sample);
    }

    #[inline(always)]
    fn take(&mut self, sample: &Target) {
        (self.position, self.given) = (sample.position.pack(), sample.given);
        if sample.has(Target::VELOCITY) {
            self.velocity = sample.velocity;
        }
        if sample.has(Target::ROTATION | Target::RADIUS | Target::HEAD | Target::LENS) {
            (self.rotation, self.radius) = (Quat::from_array(sample.rotation), sample.radius);
            (self.head_position, self.lens) = (sample.head_position, sample.lens);
            self.head_rotation = Quat::from_array(sample.head_rotation);
        }
    }

    #[inline]
    const fn has(&self, detail: u8) -> bool {
        self.given & detail != 0
    }

    /// Takes any sample, and returns false if it was a bad one. Across a `cut`, movement is no speed.
    pub(crate) fn observe(&mut self, sample: Option<&Target>, dt: f32, cut: bool) -> bool {
        if cut || sample.is_none() {
            self.velocity = Vec3::ZERO;
        }
        match sample {
            None if self.was_seen() => self.status = Status::Absent,
            None => {}
            Some(sample) if !sample.is_valid() => {
                self.expect_jump();
                return false;
            }
            Some(sample) if !cut && dt > 0.0 && self.status == Status::Fresh => {
                self.advance(sample, dt)
            }
            Some(sample) => {
                self.take(sample);
                self.status = Status::Fresh;
            }
        }
        true
    }

    /// Makes the step to its next sample count as a jump, and not as speed.
    pub(crate) fn expect_jump(&mut self) {
        if self.is_present() {
            self.status = Status::Stale;
        }
    }

    /// The same target in another space, with its velocity turned by `travel`.
    pub(crate) fn moved(&self, by: &Isometry, travel: Quat) -> Self {
        let turned = |detail, rotation| {
            if self.has(detail) {
                by.turned(rotation)
            } else {
                rotation
            }
        };
        Self {
            rotation: turned(Target::ROTATION, self.rotation),
            head_rotation: turned(Target::HEAD, self.head_rotation),
            head_position: by.point(self.head_position),
            position: by.point(self.position()).pack(),
            velocity: rotate(travel, self.velocity),
            ..*self
        }
    }

    pub(crate) fn shift(&mut self, delta: Vec3) {
        self.position = (self.position() + delta).pack();
        self.head_position += delta;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_sample_a_pause_and_a_cut_cause_no_spike_of_speed() {
        let mut state = TargetState::FRESH;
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
