use super::from_point;
use camera_rig::Axes;
use camera_rig::stage::math::{normalize, rotate};
use camera_rig::stage::{Params, Pen, Quat, Stage, Vec3, Volume};

/// A box, which may be turned. Its depth is measured from its sides, not its floor or ceiling.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::emptiness)]
#[non_exhaustive]
pub struct BoxVolume {
    /// Its middle.
    pub center: [f32; 3],
    /// Half its size along each of its own axes.
    #[param(required, range = 0.., known_as = [size, half_extents, extents])]
    pub half_size: [f32; 3],
    /// How it is turned, as a quaternion (x, y, z, w).
    #[param(default = (0, 0, 0, 1))]
    pub rotation: [f32; 4],
    /// Whether the floor and the ceiling count for the depth too.
    pub vertical_depth: bool,
}

impl BoxVolume {
    const fn emptiness(&self) -> Option<&'static str> {
        // A 2D box has no size along Z. `contradiction_in` knows the axes, and looks at that.
        let [x, y, _] = self.half_size;
        if x == 0.0 || y == 0.0 {
            Some("`half_size` is 0 along an axis, so the box around `center` is empty")
        } else if matches!(self.rotation, [0.0, 0.0, 0.0, 0.0]) {
            Some("`rotation` is all zeros; no turn is `(0, 0, 0, 1)`")
        } else {
            None
        }
    }

    #[inline]
    pub(crate) fn unit_rotation(&self) -> Quat {
        normalize(Quat::from_array(self.rotation))
    }

    /// The steps from the centre to three faces of a box of this `half` size that is turned as this is.
    pub(crate) fn to_sides(&self, half: Vec3) -> [Vec3; 3] {
        let rotation = self.unit_rotation();
        Vec3::AXES.map(|axis| rotate(rotation, axis * half))
    }

    #[inline]
    fn is_turned(&self) -> bool {
        self.rotation[3] != 1.0 || self.rotation[..3] != [0.0; 3]
    }
}

impl Stage for BoxVolume {
    fn shift_origin(&mut self, delta: Vec3) {
        crate::shift([&mut self.center], delta);
    }
}

impl Volume for BoxVolume {
    #[inline]
    fn depth(&self, point: Vec3, axes: Axes) -> f32 {
        let mut local = from_point(self.center, point, axes);
        if self.is_turned() {
            local = rotate(self.unit_rotation().conjugate(), local);
        }
        let mut room = Vec3::from(self.half_size) - local.abs();
        if room.is_nan() {
            return f32::NAN;
        }
        if axes.is_2d() {
            room.z = f32::INFINITY;
        }
        if room.min_element() < 0.0 {
            return -room.min(Vec3::ZERO).length();
        }
        let (right, up, forward) = axes.split(room);
        let sides = right.abs().min(forward.abs());
        if self.vertical_depth || axes.is_2d() {
            sides.min(up.abs())
        } else {
            sides
        }
    }

    #[inline]
    fn excludes(&self, point: Vec3, axes: Axes) -> bool {
        // However the box is turned, none of it is further from its centre than this.
        let reach = self.half_size[0] + self.half_size[1] + self.half_size[2];
        let beyond = |axis: usize, reach: f32| (point[axis] - self.center[axis]).abs() > reach;
        let beyond_any =
            |[x, y, z]: [f32; 3]| beyond(0, x) || (!axes.is_2d() && beyond(2, z)) || beyond(1, y);
        beyond_any([reach; 3]) || (!self.is_turned() && beyond_any(self.half_size))
    }

    fn center(&self) -> Option<Vec3> {
        Some(self.center.into())
    }

    fn contradiction_in(&self, axes: Axes) -> Option<&'static str> {
        let is_flat = self.half_size[2] == 0.0 && !axes.is_2d();
        is_flat.then_some("`half_size` is 0 along Z, so the box is empty")
    }

    fn outline(&self, depth: f32, pen: &mut Pen<'_>) {
        let axes = pen.axes();
        let inset = match self.vertical_depth && !axes.is_2d() {
            true => Vec3::splat(depth),
            false => axes.in_plane(Vec3::splat(depth)),
        };
        let mut half = Vec3::from(self.half_size) - inset;
        if axes.is_2d() {
            half.z = 0.0;
        }
        if half.min_element() >= 0.0 {
            pen.cuboid(self.center.into(), self.to_sides(half));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use camera_rig::Angle;

    fn hall() -> BoxVolume {
        BoxVolume {
            center: [0.0, 0.0, -20.0],
            half_size: [8.0, 1.0, 4.0],
            ..BoxVolume::DEFAULT
        }
    }

    #[test]
    fn depth_is_from_the_nearest_side_and_the_floor_counts_on_request() {
        let (mut hall, point) = (hall(), Vec3::new(5.0, -0.5, -20.0));
        assert_eq!(hall.depth(point, Axes::Y_UP_RH), 3.0);
        assert_eq!(hall.depth(Vec3::new(11.0, 5.0, -20.0), Axes::Y_UP_RH), -5.0);
        hall.vertical_depth = true;
        assert_eq!(hall.depth(point, Axes::Y_UP_RH), 0.5);
    }

    #[test]
    fn a_turned_box_measures_along_its_own_axes() {
        let (mut hall, axes) = (hall(), Axes::Y_UP_RH);
        let quarter_turn = axes.rotation(Angle::degrees(90.0), Angle::ZERO, Angle::ZERO);
        hall.rotation = quarter_turn.into();
        let point = Vec3::new(0.0, 0.0, -27.0);
        assert!((hall.depth(point, axes) - 1.0).abs() < 1e-5);
        assert!(!hall.excludes(point, axes));
    }

    #[test]
    fn in_2d_z_is_ignored() {
        let point = Vec3::new(0.0, 0.25, 99.0);
        assert_eq!(hall().depth(point, Axes::XY_Y_DOWN), 0.75);
    }
}
