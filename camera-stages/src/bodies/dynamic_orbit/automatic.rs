//! All that turns a `DynamicOrbit` without being asked: recentring, drag, swinging aside and slopes.

use super::DynamicOrbit;
use super::whiskers::Whiskers;
use crate::bodies::controls::Idle;
use crate::bodies::geometry::{bearing, facing};
use crate::easing::share_closed;
use camera_rig::stage::{Body, Context, Fresh, Vec3};
use camera_rig::{Angle, Axes, Issue, Look, Seconds};

/// The orbit does not swing aside for this long after look input. A hand on a mouse pauses for less.
const YIELD_TIME: Seconds = Seconds::millis(500.0);
/// Evens out the steps in speed as whiskers touch and let go.
const SWING_HALF_LIFE: Seconds = Seconds::millis(50.0);

impl DynamicOrbit {
    /// Stops any swing, and starts the wait for recentring again.
    #[inline]
    pub(super) fn stop_turning(&mut self) {
        (self.idle, self.steered, self.swing_speed) = (Idle::FRESH, None, Fresh::FRESH);
    }

    /// The same when the player or the game steers, after which no swing starts for a while.
    #[inline]
    pub(super) fn give_way(&mut self) {
        self.stop_turning();
        self.steered = Some(Idle::FRESH);
    }

    /// Moves the goal angles. Returns the share of the ground's slope to add to the pitch.
    #[inline(always)]
    pub(super) fn steer_itself(&mut self, pivot: Vec3, cx: &mut impl Context) -> f32 {
        if !cx.player_settings().automatic_movement {
            self.stop_turning();
            return 0.0;
        }
        if cx.snap() {
            return self.slope_share;
        }
        let (axes, dt) = (cx.axes(), cx.dt());
        let velocity = axes.in_plane(cx.target().velocity());
        if cx.has_look_input() {
            self.give_way();
        } else {
            if self.avoid_angle > Angle::ZERO && !axes.is_2d() {
                let steered = self.steered.as_mut();
                let dt = steered.map_or(dt, |idle| idle.wait(YIELD_TIME, dt));
                if !cx.has_surroundings() {
                    cx.report(Issue::NoSurroundings);
                } else if dt > 0.0 {
                    let speed = self.whiskers(pivot).swing_speed(velocity, cx);
                    self.swing_aside(speed, dt);
                }
            }
            if let Some(delay) = self.recenter_after {
                let dt = self.idle.wait(delay, dt);
                if dt > 0.0 {
                    self.head_home(facing(cx.target(), axes).filter(|_| !self.relative), dt);
                }
            }
        }
        if self.drag > 0.0 && !axes.is_2d() {
            self.trail(velocity * dt, axes);
        }
        self.slope_share
    }

    #[inline(never)]
    fn head_home(&mut self, behind: Option<Angle>, dt: f32) {
        let home = (behind.unwrap_or_default() + self.yaw, -self.elevation);
        let share = share_closed(self.recenter_half_life, dt);
        self.look(self.goal.toward(home, share, &self.rules()));
    }

    /// Turns the orbit as `step` would turn a towed trailer, by the exact solution: a tractrix.
    #[inline(never)]
    fn trail(&mut self, step: Vec3, axes: Axes) {
        let (yaw, pitch) = self.goal.get(&self.rules());
        let pulled = self.drag * step.length() / (self.distance(pitch) * self.zoom);
        if pulled > 0.0 {
            let yaw = yaw + self.base();
            let gap = (bearing(step, yaw, axes) - yaw).wrapped();
            let (sin, cos) = (gap * 0.5).sin_cos();
            let left = Angle::atan2(sin * libm::expf(-pulled), cos.abs()) * 2.0;
            self.look(Look::delta(gap - left, Angle::ZERO));
        }
    }

    #[inline(never)]
    fn whiskers(&mut self, pivot: Vec3) -> Whiskers {
        let (yaw, pitch) = self.goal.get(&self.rules());
        let yaw = yaw + self.base();
        let pitch = self.tilted(pitch, self.ground.slope(yaw) * self.slope_share);
        Whiskers {
            pivot,
            yaw,
            pitch,
            length: self.distance(pitch) * self.zoom,
            spread: self.avoid_angle,
            layers: self.avoid_layers,
        }
    }

    #[inline(never)]
    fn swing_aside(&mut self, wanted: f32, dt: f32) {
        if wanted != 0.0 {
            // Recentring would pull it back toward the obstacle.
            self.idle = Idle::FRESH;
        }
        let before = self.swing_speed.value().unwrap_or(0.0);
        self.swing_speed.set(before, wanted);
        let after = self.swing_speed.follow(wanted, SWING_HALF_LIFE, dt);
        // The turn is the exact integral of the speed, so it is the same at any frame rate.
        let lag = SWING_HALF_LIFE.as_secs() / core::f32::consts::LN_2;
        let turn = wanted * dt + (before - after) * lag;
        if turn != 0.0 {
            self.look(Look::delta(Angle::radians(turn), Angle::ZERO));
        }
    }
}
