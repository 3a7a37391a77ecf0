//! What the player and the game ask of an `Overview` between updates.

use super::Overview;
use crate::bodies::geometry::view_rotation;
use camera_rig::stage::math::{clamp, ramp, rotate, share_left};
use camera_rig::stage::{Context, Fresh, Pose, Vec2, Vec3};
use camera_rig::{Angle, Control, Lens, Seconds, Target};

/// A selection that is framed takes this share of the picture.
const FILL: f32 = 0.85;
/// An edge pans after a moment, so that a pointer which brushes it gives the view no kick.
const PRESSING: Seconds = Seconds::millis(30.0);

#[derive(Clone, Copy, Debug, Fresh)]
pub(super) struct Input {
    movement: Vec2,
    pub pointer: Option<Vec2>,
    pub is_dragging: bool,
    pub has_zoomed: bool,

    /// A point to go to, and the radius to show round it.
    pub shown: Option<(Vec3, Option<f32>)>,
}

impl Input {
    pub const fn take(&mut self) -> Self {
        core::mem::replace(self, Self::FRESH)
    }

    pub fn take_control(&mut self, control: Control) {
        match control {
            Control::Move(way) => self.movement += Vec2::from(way),
            Control::Point(at) if !self.is_dragging => self.pointer = Some(Vec2::new(at.x, at.y)),
            Control::Drag(at) => {
                (self.pointer, self.is_dragging) = (Some(Vec2::new(at.x, at.y)), true)
            }
            _ => {}
        }
    }

    pub fn shift(&mut self, delta: Vec3) {
        self.shown.iter_mut().for_each(|shown| shown.0 += delta);
    }
}

impl Overview {
    /// Eases the focus to a point. Call it in each frame to follow a unit.
    ///
    /// Here and in the other calls, a value that is not finite is ignored and reported.
    pub fn go_to(&mut self, point: impl Into<[f32; 3]>) {
        let point = point.into();
        if self.arguments.accept(&point) {
            self.input.shown = Some((point.into(), None));
        }
    }

    /// Eases to a view of all of these, each with its radius, as far as the zoom allows. With none it stays.
    pub fn frame(&mut self, selection: impl IntoIterator<Item = Target>) {
        let (mut low, mut high) = (Vec3::INFINITY, Vec3::NEG_INFINITY);
        for member in selection {
            let (center, radius) = member.sphere().unwrap_or(([f32::NAN; 3], 0.0));
            if self.arguments.accept(&center) {
                low = low.min(Vec3::from(center) - radius);
                high = high.max(Vec3::from(center) + radius);
            }
        }
        if low.is_finite() {
            self.input.shown = Some((low.midpoint(high), Some(0.5 * low.distance(high))));
        }
    }

    /// Eases to this distance, which is above 0, as far as the limits allow.
    pub fn zoom_to(&mut self, distance: f32) {
        if self.arguments.accept_factor(distance) {
            self.set_distance(distance);
            self.input.has_zoomed = true;
        }
    }

    fn set_distance(&mut self, distance: f32) {
        self.zoom = Some(clamp(distance, self.min_distance, self.max_distance));
        if let Some(eased) = self.eased.value() {
            // The goal has jumped, and must not count as moving through the next frame.
            self.eased.set(eased, self.goal_lanes());
        }
    }

    /// The goal of the focus, after any call of `go_to` or `frame`.
    pub(super) fn show(
        &mut self,
        input: &Input,
        goal: Vec3,
        lens: Lens,
        cx: &impl Context,
    ) -> Vec3 {
        let Some((point, radius)) = input.shown.filter(|_| !input.is_dragging) else {
            return goal;
        };
        if let Some(radius) = radius {
            let half = 0.5 * FILL * cx.aspect().min(1.0) * lens.height_at(1.0);
            self.set_distance(match lens.fov() {
                Some(_) => radius * Vec2::new(1.0, half).length() / half,
                None => radius / half * self.distance,
            });
        }
        point
    }

    /// The velocity at which a stick and the edges of the screen pan the view.
    pub(super) fn pan(
        &mut self,
        input: &Input,
        lanes: Vec3,
        view: &Pose,
        cx: &impl Context,
    ) -> Vec3 {
        let (axes, mut pressure) = (cx.axes(), Vec2::ZERO);
        if input.is_dragging {
            self.pressure = Vec2::ZERO;
            return Vec3::ZERO;
        }
        // A pointer that has left the picture is on a panel or in another window.
        let is_inside = |at: &Vec2| self.edge > 0.0 && at.abs().max_element() <= 1.0;
        if let Some(at) = input.pointer.filter(is_inside) {
            let pressed =
                |at: f32, band: f32| ramp(1.0 - band, 1.0 - 0.5 * band, at.abs()).copysign(at);
            pressure.x = pressed(at.x, 2.0 * self.edge / cx.aspect());
            pressure.y = pressed(at.y, 2.0 * self.edge);
        }
        self.pressure = pressure + (self.pressure - pressure) * share_left(PRESSING, cx.real_dt());
        let way = input.movement + self.pressure;
        let height = view.lens.height_at(view.position.distance(view.pivot));
        let Vec2 { x, y } = way.clamp_length_max(1.0) * (self.pan_speed * height);
        let heading = view_rotation(Angle::radians(lanes.x), Angle::ZERO, axes);
        rotate(heading, axes.in_plane(axes.compose(x, y, y)))
    }
}
