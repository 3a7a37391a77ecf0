//! Riding along with the target: on which stretch of the track, and how far behind or ahead.

use super::Track;
use super::spline::Station;
use camera_rig::Seconds;
use camera_rig::stage::Vec3;
use camera_rig::stage::math::{clamp, level_off};

/// The nearest point races where it moves this many times as fast as the target. What it gains so is
/// made up with this half-life.
const RACES: f32 = 3.0;
const CATCHING_UP: Seconds = Seconds::millis(400.0);
/// The camera moves to another stretch once that is this many times as near to the target.
const NEARER: f32 = 2.5;
/// This ratio replaces `NEARER` once the target is past `EDGE` of the way to the picture's edge.
const NEARER_AT_EDGE: f32 = 1.2;
const EDGE: f32 = 0.8;
/// The least that a camera counts as being from its rail, as a share of the rail's length.
const LEAST_STAND_OFF: f32 = 0.02;

impl<const N: usize> Track<N> {
    /// Moves the goal, and returns the distance that the camera is at.
    pub(super) fn keep_up(
        &mut self,
        pivot: Vec3,
        velocity: Vec3,
        picture: Option<f32>,
        dt: f32,
    ) -> f32 {
        if core::mem::take(&mut self.warped) && self.distance.is_none() {
            self.nearest = None;
            let goal = self.seek(self.last_pivot, picture);
            self.ridden.shift(goal - self.goal);
            self.goal = goal;
        }
        let (goal, length) = (self.seek(pivot, picture), self.ruler.length);
        let mut moved = goal - self.goal;
        if self.closed && moved.abs() > 0.5 * length {
            self.ridden.shift(length.copysign(moved));
            moved -= length.copysign(moved);
        }
        let walked = pivot.distance(self.last_pivot);
        (self.goal, self.last_pivot) = (goal, pivot);
        let half_life = self.half_life(self.share(goal));
        // Inside a bend the nearest point races, or jumps. The camera makes that up at its leisure.
        if picture.is_none() && self.distance.is_none() && self.ridden.value().is_some() {
            self.arrears
                .shift(clamp(moved, -RACES * walked, RACES * walked) - moved);
        }
        let arrears = self.arrears.follow(0.0, CATCHING_UP, dt);
        let ridden = self.ridden.follow(goal + arrears, half_life, dt);
        let ahead = self.ahead(velocity, half_life, dt);
        let Some(half) = picture.filter(|_| self.distance.is_none()) else {
            self.trailing.snap();
            return ridden + ahead;
        };
        let led = clamp(moved, -walked, walked);
        let lag = self.trailing.follow(led, half_life, dt) - led;
        self.trailing.shift(-led);
        ridden - lag + level_off(lag + ahead, 0.7 * half, 0.95 * half)
    }

    /// The distance along the track that the camera belongs at.
    fn seek(&mut self, pivot: Vec3, picture: Option<f32>) -> f32 {
        if let Some(distance) = self.distance {
            self.nearest = None;
            return self.ruler.on_path(&self.spline(), distance);
        }
        let spline = self.spline();
        let nearest = match self.nearest {
            Some(last) => self.choose_stretch(spline.nearest_from(last, pivot), pivot, picture),
            None => spline.nearest(pivot),
        };
        self.nearest = Some(nearest);
        self.ruler.distance(&self.spline(), nearest)
    }

    /// Returns `own`, or the nearest station of all if that is enough nearer to `point`. `picture` is
    /// half the size of the picture, if the view cannot turn.
    fn choose_stretch(&self, own: Station, point: Vec3, picture: Option<f32>) -> Station {
        let spline = self.spline();
        // The camera's distance from the rail is added to both distances, since one of them is 0
        // where a track crosses itself.
        let [start, end] = [self.start, self.end].map(|end| Vec3::from(end.offset).length());
        let stand_off = start.max(end).max(LEAST_STAND_OFF * self.ruler.length);
        let distance = |station| spline.point(station).distance(point);
        let apart = distance(own);
        let to_beat = match picture {
            Some(half) if apart > EDGE * half => apart / NEARER_AT_EDGE,
            Some(_) => 0.0,
            None => (apart + stand_off) / NEARER - stand_off,
        };
        if to_beat > 0.0 && spline.may_come_within(to_beat, point) {
            let nearest = spline.nearest(point);
            if distance(nearest) < to_beat {
                return nearest;
            }
        }
        own
    }

    /// How much further along the track the camera is for `look_ahead`. Call it once a frame.
    fn ahead(&mut self, velocity: Vec3, half_life: Seconds, dt: f32) -> f32 {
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
