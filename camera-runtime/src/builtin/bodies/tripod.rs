use super::sketch;
use crate::ViewKind;
use crate::stage::Pen;
use crate::stage::{Body, Context, Params, Pose, Stage, Vec3};

/// Stands still at a point in the level.
#[derive(Clone, Debug, Params)]
#[non_exhaustive]
pub struct Tripod {
    /// Where it stands.
    #[param(required)]
    pub position: [f32; 3],
}

impl Stage for Tripod {
    fn shift_origin(&mut self, delta: Vec3) {
        self.position = (Vec3::from(self.position) + delta).into();
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        sketch::stand(self.position.into(), pen);
    }
}

impl Body for Tripod {
    const VIEW: ViewKind = ViewKind::Fixed;

    #[inline]
    fn place(&mut self, pose: &mut Pose, _: &mut impl Context) {
        pose.position = self.position.into();
    }
}
