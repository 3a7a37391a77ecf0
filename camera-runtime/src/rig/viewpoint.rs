//! A place to look from, which knows which way is up there.

use crate::Axes;
use crate::base::Fresh;
use crate::base::isometry::Isometry;
use crate::base::math::{self, from_rotation_vector, ramp, rotate, smoothstep, turn_between};
use glam::{Quat, Vec3};

/// A place and a direction to look in.
#[derive(Clone, Copy, Debug, PartialEq, Fresh)]
pub struct Viewpoint {
    /// Where it is.
    pub position: [f32; 3],
    /// How it is turned, as a unit quaternion (x, y, z, w).
    #[fresh([0.0, 0.0, 0.0, 1.0])]
    pub rotation: [f32; 4],
    #[fresh(Axes::Y_UP_RH)]
    pub(crate) axes: Axes,
    /// The rig's up, unless it is that of the axes.
    rig_up: Option<Vec3>,
}

impl Viewpoint {
    pub(crate) fn set_rig_up(&mut self, up: Vec3) {
        self.rig_up = up.try_normalize().filter(|&up| up != self.axes.up());
    }

    pub(crate) fn rig_up_in_3d(&self) -> Option<Vec3> {
        (!self.axes.is_2d()).then(|| self.rig_up.unwrap_or(self.axes.up()))
    }

    pub(crate) fn carry(&mut self, by: &Isometry) {
        self.position = by.point(self.position.into()).into();
        self.rotation = by.turned(Quat::from_array(self.rotation)).into();
        self.set_rig_up(rotate(by.rotation, self.rig_up.unwrap_or(self.axes.up())));
    }

    /// The direction that it looks in.
    #[inline]
    pub fn forward(&self) -> [f32; 3] {
        self.turned(self.axes.forward())
    }

    /// The direction to its right.
    #[inline]
    pub fn right(&self) -> [f32; 3] {
        self.turned(self.axes.right())
    }

    /// The direction of the top of its picture.
    #[inline]
    pub fn up(&self) -> [f32; 3] {
        self.turned(self.axes.up())
    }

    /// The way along the ground that "forward" on a stick should walk. It is a unit vector, also
    /// when the camera looks straight down. In 2D it is up the screen. The ground is square to the
    /// rig's [`up`](crate::up), if it has one.
    pub fn ground_forward(&self) -> [f32; 3] {
        if self.axes.is_2d() {
            return self.up();
        }
        if let Some(up) = self.rig_up {
            // A camera may be upside down here, and then has no heading.
            let (forward, top) = (Vec3::from(self.forward()), Vec3::from(self.up()));
            let rise = forward.dot(up);
            let way = forward - top * (smoothstep(ramp(0.95, 1.0, rise.abs())) * rise);
            let way = way - up * way.dot(up);
            return way.normalize_or(up.any_orthonormal_vector()).into();
        }
        let (sin, cos) = self.axes.heading(Quat::from_array(self.rotation)).sin_cos();
        self.axes.compose(sin, 0.0, cos).into()
    }

    #[inline]
    fn turned(&self, direction: Vec3) -> [f32; 3] {
        rotate(Quat::from_array(self.rotation), direction).into()
    }

    pub(super) fn toward(self, next: Self, t: f32) -> Self {
        let from = Quat::from_array(self.rotation);
        let to = Quat::from_array(next.rotation);
        let position = Vec3::from(self.position).lerp(next.position.into(), t);
        let (axes, mut between) = (self.axes, next);
        between.position = position.into();
        between.rotation = match [self, next].map(|end| end.rig_up) {
            [None, None] => math::level_lerp(from, to, t, axes),
            ups => {
                let [first, last] = ups.map(|up| up.unwrap_or(axes.up()));
                let start = from_rotation_vector(turn_between(axes.up(), first));
                let frame = |t| from_rotation_vector(turn_between(first, last) * t) * start;
                between.set_rig_up(rotate(frame(t), axes.up()));
                let ends = (start.conjugate() * from, frame(1.0).conjugate() * to);
                frame(t) * math::level_lerp(ends.0, ends.1, t, axes)
            }
        }
        .into();
        between
    }
}
