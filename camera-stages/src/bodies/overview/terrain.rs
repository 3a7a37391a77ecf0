//! Lifts the view over the terrain. Only its height changes, so it neither turns nor zooms.

use super::Overview;
use crate::easing::share_closed;
use camera_rig::stage::math::{Spring, ramp, share_left, smoothstep};
use camera_rig::stage::{Context, Fresh, Pose, Vec3};
use camera_rig::{Seconds, Sweep};

/// It looks for terrain within this many times `max_distance` above and below where it started.
const REACH: f32 = 10.0;
/// The eye feels for ridges with a ball of this share of its distance, and stays above them by this share of
/// its height over the focus.
const FEELER: f32 = 0.9;
const CLEARANCE: f32 = 0.5;
/// How quickly it then rises, which also rounds the steps in the height of the focus.
const RISING: Seconds = Seconds::millis(100.0);
/// How quickly a ridge comes to count. The ball drops off an edge, or lands on it, all at once.
const NOTICING: Seconds = Seconds::millis(30.0);

/// The eye brakes for a cliff that it would reach within these seconds, and lets go with this half-life.
const BRAKING: f32 = 0.15;
const LETTING_GO: Seconds = Seconds::millis(60.0);

#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Terrain {
    /// The point that the last view looked at.
    pub focus: Option<Vec3>,
    /// Where the focus started. Sweeps go by that, so that a ceiling cannot lift them ever higher.
    home: Option<Vec3>,
    /// The focus and its goal, of which only the heights count.
    height: Spring<Vec3>,
    /// How far above the focus the ridge near the eye takes the view.
    pub lift: f32,
    /// The share of its step along the ground that the eye gives up for a cliff.
    pub brake: f32,
}

impl Terrain {
    pub fn shift(&mut self, delta: Vec3) {
        self.home = self.home.map(|home| home + delta);
        self.height.shift(delta);
    }
}

impl Overview {
    pub(super) fn feels(&self, cx: &mut impl Context) -> bool {
        self.layers != 0 && !cx.axes().is_2d() && cx.has_surroundings()
    }

    /// How far a ball gets before it meets the terrain.
    pub(super) fn feel(
        &self,
        from: Vec3,
        to: Vec3,
        radius: f32,
        cx: &mut impl Context,
    ) -> Option<f32> {
        let sweep = Sweep::new(from, to, radius, self.layers);
        self.feels(cx).then(|| cx.sweep(sweep))?
    }

    /// The height at which a ball comes to rest when it is dropped through a point.
    fn rest(&self, point: Vec3, radius: f32, cx: &mut impl Context) -> Option<f32> {
        let (up, reach) = (cx.axes().up(), REACH * self.max_distance);
        let top = self.terrain.home?.dot(up) + reach;
        let from = cx.axes().in_plane(point) + up * top;
        let fall = self.feel(from, from - up * (2.0 * reach), radius, cx)?;
        (fall > 0.0).then_some(top - fall)
    }

    /// Eases the view to the height of the terrain at the `goal` of its focus, or higher if the eye
    /// would then be near a ridge. The goal leads the focus, so it starts to rise early.
    pub(super) fn ride(&mut self, view: &mut Pose, goal: Vec3, cx: &mut impl Context) {
        if !self.feels(cx) {
            return self.terrain.height.snap();
        }
        self.terrain.home.get_or_insert(goal);
        if cx.snap() {
            self.terrain.height.snap();
        }
        let (up, arm) = (cx.axes().up(), view.position - view.pivot);
        let rise = arm.dot(up).max(0.0);
        let feeler = FEELER * arm.length();
        let ahead = (goal - view.pivot).clamp_length_max((0.5 * feeler).max(0.0));
        let ridge = self.rest(view.position + ahead, feeler, cx);
        // Over a hole or past the edge of the map, it keeps the height that it had.
        let (level, dt) = (goal.dot(up), cx.real_dt());
        let gap = self.rest(goal, 0.0, cx).map_or(0.0, |it| it - level);
        let freedom = self.grip.map_or(1.0, |it| it.freedom(view, cx));
        let height = self.terrain.height.value();
        let closed = match height {
            Some(_) => share_closed(self.height_half_life, dt * freedom),
            None => 1.0,
        };
        self.slide(up * (gap * closed));
        let ground = level + gap * closed;
        let above = |height: f32| height - (1.0 - CLEARANCE) * rise;
        let lift = ridge.map_or(0.0, |rest| (above(rest - feeler) - ground).max(0.0));
        let last = self.terrain.lift - gap * closed;
        let half_life = if lift > last {
            NOTICING
        } else {
            self.height_half_life
        };
        let left = height.map_or(0.0, |_| share_left(half_life, dt));
        self.terrain.lift = (lift + (last - lift) * left).max(0.0);

        // The eye must stay above the ground that the pointer holds, or no slide could show that.
        let held = self.grip.map_or(f32::MIN, |it| above(it.ground.dot(up)));
        let wanted = held.max(ground + self.terrain.lift);
        let now = height.map_or(wanted, |it| it.dot(up));
        let wanted = wanted + (now - wanted).max(0.0) * (1.0 - freedom);
        let height = self.terrain.height.follow(up * wanted, RISING, dt);
        view.shift(up * (height - view.pivot).dot(up));
    }

    /// Slows an eye that has not risen in time, as at a cliff, until it has. It came from `last`.
    pub(super) fn stop_at_terrain(&mut self, view: &mut Pose, last: Vec3, cx: &mut impl Context) {
        if !self.feels(cx) {
            self.terrain.brake = 0.0;
            return;
        }
        let (axes, dt, radius) = (cx.axes(), cx.real_dt(), 2.0 * cx.near_radius(view.lens));
        let wanted = view.position;
        if dt > 0.0 {
            let step = axes.in_plane(wanted - last);
            let (way, reach) = (step.normalize_or_zero(), step.length() * BRAKING / dt);
            let room = self.feel(last, last + way * (reach + radius), radius, cx);
            let brake = room.map_or(0.0, |room| smoothstep(ramp(reach, 0.0, room - radius)));
            let kept = self.terrain.brake * share_left(LETTING_GO, dt);
            self.terrain.brake = brake.max(if kept < 1e-4 { 0.0 } else { kept });
            view.shift(step * -self.terrain.brake);
        }
        // Whatever braking has done, the eye never enters the terrain.
        if let Some(room) = self.feel(last, view.position, radius, cx) {
            let back = last.move_towards(view.position, (room - radius).max(0.0)) - view.position;
            view.shift(axes.in_plane(back) + axes.up() * back.dot(axes.up()).max(0.0));
        }
        // Moving the spring's goal and back, with no time passing, moves its value and keeps its speed.
        if let Some(goal) = self.goal {
            self.focus.shift(axes.in_plane(view.position - wanted));
            self.focus.follow(goal, self.half_life, 0.0);
        }
    }
}
