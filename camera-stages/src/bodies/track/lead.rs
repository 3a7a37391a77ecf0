//! Riding ahead of the target.

use super::Track;
use camera_rig::Seconds;
use camera_rig::stage::Vec3;
use camera_rig::stage::math::clamp;

impl<const N: usize> Track<N> {
    /// How much further along the track the camera is for `look_ahead`. Call it once a frame.
    pub(super) fn ahead(&mut self, velocity: Vec3, half_life: Seconds, dt: f32) -> f32 {
        let Some(nearest) = self.nearest.filter(|_| self.look_ahead != Seconds::ZERO) else {
            self.lead_speed.snap();
            return self.lead.follow(0.0, half_life, dt);
        };
        let along = velocity.dot(self.spline().direction(nearest).normalize_or_zero());
        let speed = self.lead_speed.approach(along, self.velocity_half_life, dt);
        let mut wanted = speed * self.look_ahead.as_secs();
        if !self.closed {
            // Limited before the spring, so that the camera slows down for an end.
            wanted = clamp(wanted, -self.goal, self.ruler.length - self.goal);
        }
        self.lead.follow(wanted, half_life, dt)
    }
}
