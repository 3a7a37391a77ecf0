//! The built-in volumes, for consts: no square roots, and no vector operators.

use crate::volumes::BoxVolume;
use camera_rig::Axes;
use camera_rig::stage::Vec3;

/// By this much a shape may stick out and still count as inside, for the sake of rounding.
const SLACK: f32 = 1e-4;

/// A volume. In 2D it lies flat at Z = 0.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// A user's own, a trigger, a polygon, or one with a mistake in it.
    Unknown,
    /// A box: its middle, and its own X, Y and Z.
    Box(Vec3, [Side; 3]),
    /// A capsule: the ends of its line, and its radius. With both ends at one point it is a sphere.
    Capsule([Vec3; 2], f32),
}

/// One axis of a box.
#[derive(Clone, Copy, Debug)]
pub struct Side {
    direction: Vec3,
    half_size: f32,
    /// Whether depth is measured along it.
    fades: bool,
    /// False for Z in 2D.
    bounds: bool,
}

impl Shape {
    pub(super) const fn of_box(volume: &BoxVolume, axes: Axes) -> Self {
        let ([x, y, z], [i, j, k, w]) = (volume.half_size, volume.rotation);
        let (norm, flat) = (i * i + j * j + k * k + w * w, axes.is_2d());
        // A 2D box that is tilted out of the plane is not the rectangle that its size says.
        let tilted = flat && (i != 0.0 || j != 0.0);
        if tilted || !(x > 0.0 && y > 0.0 && (z > 0.0 || flat) && norm > 0.0) {
            return Self::Unknown;
        }
        // The sides run along the columns of the quaternion's matrix.
        let scale = 2.0 / norm;
        let [ii, jj, kk] = [scale * i * i, scale * j * j, scale * k * k];
        let [ij, jk, ki] = [scale * i * j, scale * j * k, scale * k * i];
        let [iw, jw, kw] = [scale * i * w, scale * j * w, scale * k * w];
        let (up, all_fade) = (axes.up(), volume.vertical_depth || flat);
        let (y_fades, z_fades) = (all_fade || up.y == 0.0, all_fade || up.z == 0.0);
        let sides = [
            Side::new([1.0 - jj - kk, ij + kw, ki - jw], x, true, true),
            Side::new([ij - kw, 1.0 - kk - ii, jk + iw], y, y_fades, true),
            Side::new([ki + jw, jk - iw, 1.0 - ii - jj], z, z_fades, !flat),
        ];
        Self::Box(point(volume.center, axes), sides)
    }

    pub(super) const fn of_capsule([start, end]: [[f32; 3]; 2], radius: f32, axes: Axes) -> Self {
        if radius > 0.0 {
            Self::Capsule([point(start, axes), point(end, axes)], radius)
        } else {
            Self::Unknown
        }
    }

    /// The depth of its deepest point.
    pub(super) const fn greatest_depth(&self) -> f32 {
        match self {
            Self::Unknown => f32::INFINITY,
            Self::Box(_, [x, y, z]) => x.depth().min(y.depth()).min(z.depth()),
            Self::Capsule(_, radius) => *radius,
        }
    }

    /// Its middle, and a distance from there that none of it goes past along any axis.
    pub(super) const fn extent(&self) -> Option<(Vec3, f32)> {
        match *self {
            Self::Unknown => None,
            Self::Box(center, [x, y, z]) => Some((center, x.half_size + y.half_size + z.half_size)),
            Self::Capsule([start, end], radius) => {
                let line = moved(end, start, -1.0);
                let length = line.x.abs().max(line.y.abs()).max(line.z.abs());
                Some((moved(start, line, 0.5), 0.5 * length + radius))
            }
        }
    }

    /// Whether all that is within `margin` of `inner` is at least `depth` inside this.
    ///
    /// Every shape is convex, and is the hull of a few balls, so those are all that need a test.
    pub(super) const fn holds(&self, inner: &Self, margin: f32, depth: f32) -> bool {
        match *inner {
            Self::Unknown => false,
            Self::Box(center, [x, y, z]) => {
                let mut corner = 0;
                while corner < 8 {
                    let at = z.end(y.end(x.end(center, corner & 1), corner & 2), corner & 4);
                    if !self.holds_ball(at, margin, depth) {
                        return false;
                    }
                    corner += 1;
                }
                true
            }
            Self::Capsule([start, end], radius) => {
                self.holds_ball(start, radius + margin, depth)
                    && self.holds_ball(end, radius + margin, depth)
            }
        }
    }

    const fn holds_ball(&self, at: Vec3, size: f32, depth: f32) -> bool {
        match *self {
            Self::Unknown => false,
            Self::Box(center, [x, y, z]) => {
                let step = moved(at, center, -1.0);
                x.holds(step, size, depth)
                    && y.holds(step, size, depth)
                    && z.holds(step, size, depth)
            }
            Self::Capsule([start, end], radius) => {
                let (line, step) = (moved(end, start, -1.0), moved(at, start, -1.0));
                let along = dot(step, line) / dot(line, line).max(f32::MIN_POSITIVE);
                let away = moved(step, line, -along.clamp(0.0, 1.0));
                let room = radius - size - depth + SLACK;
                room >= 0.0 && dot(away, away) <= room * room
            }
        }
    }
}

impl Side {
    const fn new(direction: [f32; 3], half_size: f32, fades: bool, bounds: bool) -> Self {
        Self {
            direction: Vec3::from_array(direction),
            half_size: if bounds { half_size } else { 0.0 },
            fades: fades && bounds,
            bounds,
        }
    }

    const fn depth(&self) -> f32 {
        if self.fades {
            self.half_size
        } else {
            f32::INFINITY
        }
    }

    /// `from`, moved out to one of this axis's two faces.
    const fn end(&self, from: Vec3, face: u8) -> Vec3 {
        let sign = if face == 0 { -1.0 } else { 1.0 };
        moved(from, self.direction, sign * self.half_size)
    }

    const fn holds(&self, step: Vec3, size: f32, depth: f32) -> bool {
        let needed = size + if self.fades { depth } else { 0.0 };
        !self.bounds || dot(step, self.direction).abs() + needed <= self.half_size + SLACK
    }
}

const fn point([x, y, z]: [f32; 3], axes: Axes) -> Vec3 {
    Vec3::new(x, y, if axes.is_2d() { 0.0 } else { z })
}

/// `from + step * times`
pub(super) const fn moved(from: Vec3, step: Vec3, times: f32) -> Vec3 {
    Vec3::new(
        from.x + step.x * times,
        from.y + step.y * times,
        from.z + step.z * times,
    )
}

const fn dot(a: Vec3, b: Vec3) -> f32 {
    a.x * b.x + a.y * b.y + a.z * b.z
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::volumes::CapsuleVolume;
    use camera_rig::Params;
    use camera_rig::stage::Volume;
    use fastrand::Rng;

    const AXES: [Axes; 3] = [Axes::Y_UP_RH, Axes::Z_UP_LH, Axes::XY_Y_DOWN];

    fn vector<const N: usize>(rng: &mut Rng, low: f32, high: f32) -> [f32; N] {
        [(); N].map(|()| low + (high - low) * rng.f32())
    }

    fn any_box(rng: &mut Rng, size: f32, axes: Axes) -> BoxVolume {
        let mut volume = BoxVolume::DEFAULT;
        volume.center = vector(rng, -2.0, 2.0);
        volume.half_size = vector(rng, 0.3 * size, size);
        volume.rotation = vector(rng, -2.0, 2.0);
        volume.vertical_depth = rng.bool();
        if axes.is_2d() {
            volume.rotation[..2].fill(0.0);
        }
        volume
    }

    /// The least depth in `outer`, as a running rig measures it, of the corners of `inner`.
    fn least_depth(outer: &impl Volume, inner: &BoxVolume, axes: Axes) -> f32 {
        let turn = inner.unit_rotation();
        let corners = (0..8).map(|corner| {
            let signs = [1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 });
            Vec3::from(inner.center) + turn * (Vec3::from(signs) * Vec3::from(inner.half_size))
        });
        let depths = corners.map(|at| outer.depth(at, axes));
        depths.fold(f32::MAX, f32::min)
    }

    #[test]
    fn shapes_agree_with_the_volumes_that_run() {
        let (mut rng, mut outcomes) = (Rng::with_seed(5), [0; 2]);
        for axes in AXES.into_iter().cycle().take(3000) {
            let (inner, hall) = (any_box(&mut rng, 2.0, axes), any_box(&mut rng, 9.0, axes));
            let mut tube = CapsuleVolume::DEFAULT;
            (tube.start, tube.end) = (vector(&mut rng, -4.0, 4.0), vector(&mut rng, -4.0, 4.0));
            tube.radius = 2.0 + 5.0 * rng.f32();
            let capsule = Shape::of_capsule([tube.start, tube.end], tube.radius, axes);
            let outers = [
                (Shape::of_box(&hall, axes), least_depth(&hall, &inner, axes)),
                (capsule, least_depth(&tube, &inner, axes)),
            ];
            let depth = 2.0 * rng.f32();
            for (outer, least) in outers {
                let holds = outer.holds(&Shape::of_box(&inner, axes), 0.0, depth);
                assert!(holds == (least >= depth) || (least - depth).abs() < 1e-3);
                outcomes[usize::from(holds)] += 1;
            }
            let deepest = hall.depth(hall.center.into(), axes);
            assert_eq!(Shape::of_box(&hall, axes).greatest_depth(), deepest);
        }
        assert!(outcomes.iter().all(|&count| count > 1000), "{outcomes:?}");
    }
}
