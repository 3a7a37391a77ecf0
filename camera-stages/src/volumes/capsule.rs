use super::from_point;
use camera_rig::Axes;
use camera_rig::stage::math::clamp;
use camera_rig::stage::{Params, Pen, Stage, Vec3, Volume};

/// All that is within a radius of a line: a corridor, a path or a tower.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::emptiness)]
#[non_exhaustive]
#[doc(alias("Capsule"))]
pub struct CapsuleVolume {
    /// One end of the line.
    #[param(required)]
    pub start: [f32; 3],
    /// Its other end.
    #[param(required)]
    pub end: [f32; 3],
    /// How far the volume reaches from the line.
    #[param(required, range = 0..)]
    pub radius: f32,
}

impl CapsuleVolume {
    const fn emptiness(&self) -> Option<&'static str> {
        if self.radius == 0.0 {
            Some("`radius` is 0, so the capsule from `start` to `end` is empty")
        } else {
            None
        }
    }
}

impl Stage for CapsuleVolume {
    fn shift_origin(&mut self, delta: Vec3) {
        crate::shift([&mut self.start, &mut self.end], delta);
    }
}

impl Volume for CapsuleVolume {
    #[inline]
    fn depth(&self, point: Vec3, axes: Axes) -> f32 {
        let line = from_point(self.start, self.end.into(), axes);
        let step = from_point(self.start, point, axes);
        let along = step.dot(line) / line.length_squared().max(f32::MIN_POSITIVE);
        self.radius - step.distance(line * clamp(along, 0.0, 1.0))
    }

    #[inline]
    fn excludes(&self, point: Vec3, axes: Axes) -> bool {
        let start = from_point(self.start, point, axes);
        let end = from_point(self.end, point, axes);
        let beyond = |start: f32, end: f32| {
            (start > self.radius && end > self.radius)
                || (start < -self.radius && end < -self.radius)
        };
        beyond(start.x, end.x) || beyond(start.z, end.z) || beyond(start.y, end.y)
    }

    fn center(&self) -> Option<Vec3> {
        Some(Vec3::from(self.start).midpoint(self.end.into()))
    }

    fn outline(&self, depth: f32, pen: &mut Pen<'_>) {
        let (axes, start, radius) = (pen.axes(), Vec3::from(self.start), self.radius - depth);
        if radius <= 0.0 {
            return;
        }
        let line = from_point(self.start, self.end.into(), axes);
        let ([right, ahead], end) = (pen.plane(), start + line);
        let along = line.normalize_or(ahead);
        let side = along.cross(right.cross(ahead)).normalize_or(right);
        let [along, side, over] = [along, side, along.cross(side)].map(|axis| axis * radius);
        let planes = if axes.is_2d() { 1 } else { 2 };
        for across in [side, over].into_iter().take(planes) {
            pen.line(start + across, end + across);
            pen.arc(end, [across, along], 0.5);
            pen.line(end - across, start - across);
            pen.arc(start, [-across, -along], 0.5);
        }
        if !axes.is_2d() {
            pen.arc(start, [side, over], 1.0);
            pen.arc(end, [side, over], 1.0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn depth_is_from_the_nearest_point_of_the_line() {
        let corridor = CapsuleVolume {
            start: [0.0; 3],
            end: [10.0, 0.0, 0.0],
            radius: 2.0,
        };
        let depth = |x, y, z| corridor.depth(Vec3::new(x, y, z), Axes::Y_UP_RH);
        assert_eq!(depth(4.0, 0.5, 0.0), 1.5);
        assert_eq!(depth(13.0, 0.0, 4.0), -3.0);
    }
}
