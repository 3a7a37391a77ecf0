use super::enclosure::{Enclosure, View};
use crate::stage::{Constraint, Context, Params, Pose, Stage, Vec3};
use crate::stage::{LineKind, Pen};
use crate::volumes::BoxVolume;

/// Keeps the camera in a box, or as `Confine::<SphereVolume>` in a sphere.
///
/// With an orthographic lens it keeps the whole view inside, as the body turned it, and centres a
/// view that is too large.
#[derive(Clone, Debug, Params)]
#[non_exhaustive]
pub struct Confine<V = BoxVolume> {
    /// Where the camera may be.
    #[param(required)]
    pub volume: V,
    /// How far from the edge the camera starts to slow down. It reaches the edge when its body is
    /// that far outside.
    #[param(range = 0..)]
    pub soft_edge: f32,
}

impl<V: Enclosure> Stage for Confine<V> {
    fn shift_origin(&mut self, delta: Vec3) {
        self.volume.shift_origin(delta);
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        pen.set_kind(LineKind::Bounds);
        self.volume.outline(0.0, pen);
    }
}

impl<V: Enclosure> Constraint for Confine<V> {
    #[inline]
    fn constrain(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let (axes, height) = (cx.axes(), pose.lens.ortho_height());
        let to_edges = height.map_or([Vec3::ZERO; 2], |height| {
            [axes.right() * cx.aspect(), axes.up()]
                .map(|edge| pose.rotation * edge * (0.5 * height))
        });
        let view = View {
            middle: pose.position,
            to_edges,
        };
        if let Some(kept) = self.volume.enclose(view, self.soft_edge, axes) {
            if height.is_some() {
                // Otherwise the camera would turn back to its pivot, and look out of the volume.
                pose.pivot += kept - pose.position;
            }
            pose.position = kept;
        }
    }
}
