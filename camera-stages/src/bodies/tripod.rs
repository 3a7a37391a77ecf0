use super::sketch;
use camera_rig::ViewKind;
use camera_rig::stage::{Body, Context, Params, Pen, Pose, Stage, Vec3};

/// Stands still at a point in the level.
#[derive(Clone, Debug, Params)]
#[non_exhaustive]
#[doc(alias("Fixed", "Static", "Stationary", "FixedPosition", "Position"))]
pub struct Tripod {
    /// Where it stands.
    #[param(required, role = eye)]
    pub position: [f32; 3],
}

impl Stage for Tripod {
    fn shift_origin(&mut self, delta: Vec3) {
        crate::shift([&mut self.position], delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        sketch::stand(self.position.into(), pen);
    }
}

impl Body for Tripod {
    const FACES_PIVOT: bool = true;
    const VIEW: ViewKind = ViewKind::Fixed;

    #[inline]
    fn place(&mut self, pose: &mut Pose, _: &mut impl Context) {
        pose.position = self.position.into();
    }
}
