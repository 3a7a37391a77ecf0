//! Riding ahead of the target.

use super::Track;
use crate::Seconds;
use crate::stage::math::{Smoother, Spring, clamp};
use crate::stage::{Fresh, Vec3};

#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    /// The target's speed along the track.
    speed: Smoother<f32>,
    /// It is eased apart from the ride, so that a change of stretch does not count as a lead.
    distance: Spring<f32>,
}

impl Fresh for Lead {
    const FRESH: Self = Self {
        speed: Smoother::FRESH,
        distance: Spring::FRESH,
    };
}

impl<const N: usize> Track<N> {
    /// How much further along the track the camera is for `look_ahead`. Call it once a frame.
    pub(super) fn ahead(&mut self, velocity: Vec3, half_life: Seconds, dt: f32) -> f32 {
        let Some(nearest) = self.nearest.filter(|_| self.look_ahead != Seconds::ZERO) else {
            self.lead.speed.snap();
            return self.lead.distance.follow(0.0, half_life, dt);
        };
        let along = velocity.dot(self.spline().direction(nearest).normalize_or_zero());
        let speed = self.lead.speed.approach(along, self.velocity_half_life, dt);
        let mut wanted = speed * self.look_ahead.as_secs();
        if !self.closed {
            // Limited before the spring, so that the camera slows down for an end.
            wanted = clamp(wanted, -self.goal, self.ruler.length - self.goal);
        }
        self.lead.distance.follow(wanted, half_life, dt)
    }
}
