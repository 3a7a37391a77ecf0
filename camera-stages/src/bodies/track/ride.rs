//! Riding from end to end over a time.

use super::Track;
use camera_rig::Seconds;
use camera_rig::stage::math::clamp;

impl<const N: usize> Track<N> {
    pub(super) fn start_ride(&mut self) {
        self.take_length.take_if(|_| !self.clock.is_set);
        self.clock.start();
    }

    pub(super) fn own_ride(&self) -> Option<Seconds> {
        let of_take = self.take_length.filter(|_| self.rides_take);
        of_take.or(self.ride).filter(|_| self.distance.is_none())
    }

    /// The distance along the track, if it rides by itself. Call it once a frame.
    pub(super) fn ride_alone(&mut self, dt: f32) -> Option<f32> {
        let elapsed = self.clock.advance(dt);
        let Some(time) = self.own_ride() else {
            self.clock.start();
            return None;
        };
        let share = match elapsed < time.as_secs() {
            true => elapsed.max(0.0) / time.as_secs(),
            false => 1.0,
        };
        // If the game ends the ride, the camera eases on from here.
        self.goal = clamp(self.ride_curve.at(share), 0.0, 1.0) * self.ruler.length;
        self.ridden.set(self.goal, self.goal);
        self.nearest = None;
        Some(self.goal)
    }
}
