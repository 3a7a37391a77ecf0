use super::from_point;
use camera_rig::Axes;
use camera_rig::stage::{Params, Pen, Stage, Vec3, Volume};

/// A sphere; in 2D, a circle.
#[derive(Clone, Debug, Params)]
#[params(contradiction = Self::emptiness)]
#[non_exhaustive]
#[doc(alias("Sphere"))]
pub struct SphereVolume {
    /// Its middle.
    pub center: [f32; 3],
    /// Its radius.
    #[param(required, range = 0..)]
    pub radius: f32,
}

impl SphereVolume {
    const fn emptiness(&self) -> Option<&'static str> {
        if self.radius == 0.0 {
            Some("`radius` is 0, so the sphere around `center` is empty")
        } else {
            None
        }
    }
}

impl Stage for SphereVolume {
    fn shift_origin(&mut self, delta: Vec3) {
        crate::shift([&mut self.center], delta);
    }
}

impl Volume for SphereVolume {
    #[inline]
    fn depth(&self, point: Vec3, axes: Axes) -> f32 {
        self.radius - from_point(self.center, point, axes).length()
    }

    #[inline]
    fn excludes(&self, point: Vec3, axes: Axes) -> bool {
        let step = from_point(self.center, point, axes).abs();
        step.x > self.radius || step.z > self.radius || step.y > self.radius
    }

    fn center(&self) -> Option<Vec3> {
        Some(self.center.into())
    }

    fn outline(&self, depth: f32, pen: &mut Pen<'_>) {
        if self.radius > depth {
            pen.sphere(self.center.into(), self.radius - depth);
        }
    }
}
