//! The shapes that a view can be kept in.

use crate::volumes::{BoxVolume, SphereVolume};
use camera_rig::Axes;
use camera_rig::stage::math::{clamp, rotate, sqrt};
use camera_rig::stage::{Bounds, Context, Vec3, Volume};

/// A rectangle that must fit: its middle, and the steps from there to its right and top edges.
#[derive(Clone, Copy, Debug)]
pub struct ViewRect {
    pub middle: Vec3,
    pub to_edges: [Vec3; 2],
}

/// A volume that [`Confine`](super::Confine) can keep a view in.
#[diagnostic::on_unimplemented(
    message = "`Confine` cannot keep a camera in a `{Self}`",
    note = "give it a `BoxVolume`, a `SphereVolume` or a `PolygonVolume`"
)]
pub trait Enclosure: Volume {
    /// Whether `keep_shot` itself eases in a shot that new bounds have left outside.
    const EASES_IN: bool = false;

    /// Its shape, unless it confines nothing.
    fn as_bounds(&self, axes: Axes) -> Option<Bounds<'_>>;

    /// Where the view's middle must go, unless it is well inside.
    fn enclose(&self, view: ViewRect, soft_edge: f32, axes: Axes) -> Option<Vec3>;

    /// How much further in a soft edge holds the view than a hard one would.
    #[inline]
    fn cushion(&self, view: ViewRect, soft_edge: f32, axes: Axes) -> Vec3 {
        let [soft, hard] =
            [soft_edge, 0.0].map(|edge| self.enclose(view, edge, axes).unwrap_or(view.middle));
        soft - hard
    }

    /// As `enclose`, for the camera's own view, once in each frame, with the step that a hard edge would
    /// push it by. A shape that is not convex also needs to know which room the `pivot` is in.
    #[inline]
    fn keep(
        &mut self,
        view: ViewRect,
        _pivot: Vec3,
        soft_edge: f32,
        cx: &mut impl Context,
    ) -> Option<(Vec3, Vec3)> {
        let kept = self.enclose(view, soft_edge, cx.axes())?;
        let hard = self.enclose(view, 0.0, cx.axes());
        Some((kept, hard.map_or(Vec3::ZERO, |hard| hard - view.middle)))
    }

    /// The same for the final shot, once in each frame, given where the last one was.
    #[inline]
    fn keep_shot(
        &mut self,
        view: ViewRect,
        _last: Option<Vec3>,
        cx: &impl Context,
    ) -> Option<Vec3> {
        self.enclose(view, 0.0, cx.axes())
    }
}

impl Enclosure for BoxVolume {
    fn as_bounds(&self, _: Axes) -> Option<Bounds<'_>> {
        Some(Bounds::Box {
            center: self.center.into(),
            to_sides: self.to_sides(self.half_size.into()),
        })
    }

    #[inline]
    fn enclose(&self, view: ViewRect, soft_edge: f32, axes: Axes) -> Option<Vec3> {
        let (center, rotation) = (self.center, self.unit_rotation());
        let local = |step: Vec3| rotate(rotation.conjugate(), step);
        let [right, up] = view.to_edges.map(|edge| local(edge).abs());
        let room = Vec3::from(self.half_size) - right - up;
        let offset = local(view.middle - Vec3::from(center));
        let mut kept = Vec3::from([0, 1, 2].map(|i| limited(offset[i], room[i], soft_edge)));
        if axes.is_2d() {
            kept.z = offset.z;
        }
        (kept != offset).then(|| Vec3::from(center) + rotate(rotation, kept))
    }
}

impl Enclosure for SphereVolume {
    fn as_bounds(&self, _: Axes) -> Option<Bounds<'_>> {
        Some(Bounds::Sphere {
            center: self.center.into(),
            radius: self.radius,
        })
    }

    #[inline]
    fn enclose(&self, view: ViewRect, soft_edge: f32, axes: Axes) -> Option<Vec3> {
        let mut center = Vec3::from(self.center);
        if axes.is_2d() {
            center.z = view.middle.z;
        }
        let (outward, distance) = (view.middle - center).normalize_and_length();
        // How far out the middle can go before the leading corner touches the sphere.
        let [right, up] = view.to_edges;
        let lead = outward.dot(right).abs() + outward.dot(up).abs();
        let spare = self.radius * self.radius.abs() - right.length_squared() - up.length_squared();
        let room = sqrt(lead * lead + clamp(spare, 0.0, f32::INFINITY)) - lead;
        let kept = limited(distance, room, soft_edge);
        (kept != distance || center.is_nan()).then(|| center + outward * kept)
    }
}

/// `offset`, kept within `room` of 0. It slows evenly over the last `soft_edge` before the limit.
#[inline]
pub(super) fn limited(offset: f32, room: f32, soft_edge: f32) -> f32 {
    let room = clamp(room, 0.0, f32::INFINITY);
    let soft = clamp(soft_edge, 0.0, room);
    let beyond = offset.abs() - (room - soft);
    if beyond <= 0.0 {
        offset
    } else if beyond >= 2.0 * soft {
        room.copysign(offset)
    } else {
        (offset.abs() - beyond * beyond / (4.0 * soft)).copysign(offset)
    }
}
