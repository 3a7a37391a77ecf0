//! What moves a `DynamicOrbit`'s goal besides look input: the game and inheritance.

use super::DynamicOrbit;
use crate::bodies::geometry::{facing, view_direction};
use crate::easing::trail;
use camera_rig::Angle;
use camera_rig::stage::math::clamp;
use camera_rig::stage::{Context, Handover, Vec3};

/// An arm under this share of the orbit's own is a view from the pivot itself.
const NO_ARM: f32 = 2e-4;
/// From straight above or below, facing the pivot would give the view no heading.
const STEEPEST: Angle = Angle::degrees(89.9);

impl DynamicOrbit {
    /// Eases to these angles by the short way, as far as the limits allow.
    ///
    /// Here and for the zoom, a value that is not finite is ignored and reported.
    pub fn set_orbit(&mut self, yaw: Angle, elevation: Angle) {
        let angles = [yaw, elevation].map(Angle::as_radians);
        if self.arguments.accept(&angles) {
            self.goal.set((yaw, -elevation), &self.rules());
            self.give_way();
            if let Some(eased) = self.eased.value() {
                self.ease_from(eased);
            }
        }
    }

    /// The yaw that it is easing to, from −180° to 180°.
    pub fn goal_yaw(&self) -> Angle {
        self.goal.get(&self.rules()).0.wrapped()
    }

    /// The elevation that it is easing to.
    pub fn goal_elevation(&self) -> Angle {
        -self.goal.get(&self.rules()).1
    }

    /// The factor on the distance that it is easing to. It starts at 1.
    pub const fn goal_zoom(&self) -> f32 {
        self.zoom
    }

    /// Eases to this factor on the distance, which must be above 0, as far as the limits allow.
    /// It scales an orthographic lens too.
    pub fn set_zoom(&mut self, zoom: f32) {
        if self.arguments.accept_factor(zoom) {
            self.zoom = clamp(zoom, self.min_zoom, self.max_zoom);
            if let Some(eased) = self.eased.value() {
                self.restart_easing(eased);
            }
        }
    }

    /// Multiplies the zoom, as for a mouse wheel: 0.5 halves the distance.
    pub fn zoom_by(&mut self, factor: f32) {
        self.set_zoom(self.zoom * factor);
    }

    /// Starts the easing at this yaw, pitch and zoom. It goes the short way, unless limits bar that.
    fn ease_from(&mut self, mut start: Vec3) {
        let goal = self.goal_lanes();
        if self.yaw_limits.is_none() {
            start.x = goal.x + Angle::radians(start.x - goal.x).wrapped().as_radians();
        }
        self.restart_easing(start);
    }

    /// What is left of the detour after `dt`.
    #[cold]
    pub(super) fn ease_detour(&mut self, detour: Vec3, dt: f32) -> Vec3 {
        let left = trail(detour, Vec3::ZERO, self.half_life, dt);
        self.detour = (left != Vec3::ZERO).then_some(left);
        left
    }

    /// Starts from the outgoing look angles and length of arm, or else from the outgoing position.
    /// Either way it starts where that camera was, unless that was on its pivot.
    pub(super) fn take_over(&mut self, from: &Handover, cx: &impl Context) {
        let (axes, rules, pose) = (cx.axes(), self.rules(), &from.pose);
        let least = NO_ARM * self.distance(Angle::ZERO);
        let pivot = cx.target().position() + Vec3::from(self.offset);
        let (angles, arm) = match from.look_angles {
            Some(angles) => (angles, pose.pivot + pose.shoulder - pose.position),
            None => {
                let arm = pivot - pose.position;
                let seen = axes.look_angles(pose.rotation);
                let derived = (arm.length() > least).then(|| axes.direction_angles(arm, seen.0));
                (derived.unwrap_or(seen), arm)
            }
        };
        let base = facing(cx.target(), axes).filter(|_| self.relative);
        let yaw = angles.0 - base.unwrap_or_default();
        self.goal.set((yaw, angles.1), &rules);
        (self.adopted, self.detour) = (true, None);
        let mut start = self.goal_lanes();
        if arm.length() > least && !axes.is_2d() {
            start.x += (yaw - Angle::radians(start.x)).wrapped().as_radians();
            start.y = angles.1.clamp(-STEEPEST, STEEPEST).as_radians();
            start.z = arm.length() / self.distance(angles.1);
            if from.look_angles.is_some() {
                // The outgoing pose is a frame old, and would have gone along with the target.
                let position = pose.position + cx.target().velocity() * cx.dt();
                let sight = view_direction(angles.0, Angle::radians(start.y), axes);
                self.detour = Some(position + sight * arm.length() - pivot);
            }
        }
        self.ease_from(start);
    }
}
