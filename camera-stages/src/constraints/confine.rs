use super::enclosure::{Enclosure, ViewRect};
use crate::easing::trail;
use crate::volumes::BoxVolume;
use camera_rig::stage::math::rotate;
use camera_rig::stage::{
    Bounds, Constraint, Context, LineKind, Params, Pen, Pose, ShotSources, Stage, Vec3,
};
use camera_rig::{Axes, Seconds};

/// The half-life with which a shot eases in after new bounds have left it outside.
const COMING_IN: Seconds = Seconds::millis(500.0);

/// Keeps the camera in a box, as `Confine::<SphereVolume>` in a sphere, or as
/// `Confine::<PolygonVolume>` in a polygon.
///
/// With an orthographic lens it keeps the whole view inside, and centres a view that is too large.
/// It also keeps the final shot inside, whatever modifiers do. A blend may leave for a camera
/// that is outside.
///
/// In a polygon it also keeps the camera on its pivot's side of every wall, and steers it round
/// corners. A polygon that crosses itself gives [`Issue::StageFailed`](camera_rig::Issue::StageFailed),
/// and confines nothing.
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
    const IN_WORLD: bool = true;

    fn warp(&mut self, delta: Vec3) {
        self.volume.warp(delta);
    }

    fn shift_origin(&mut self, delta: Vec3) {
        self.volume.shift_origin(delta);
    }

    fn bounds(&self, axes: Axes) -> Option<Bounds<'_>> {
        self.volume.as_bounds(axes)
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        pen.set_kind(LineKind::Bounds);
        self.volume.outline(0.0, pen);
    }
}

impl<V: Enclosure> Constraint for Confine<V> {
    #[inline]
    fn constrain(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        let view = view(pose, cx);
        let Some((kept, inward)) = self.volume.keep(view, pose.pivot, self.soft_edge, cx) else {
            return;
        };
        cx.push_back(shortened(inward, self.soft_edge));
        if pose.lens.ortho_height().is_some() {
            // Otherwise the camera would turn back to its pivot, and look out of the volume.
            pose.pivot += kept - pose.position;
        }
        pose.position = kept;
    }

    #[inline]
    fn needs_aim(&self, pose: &Pose) -> bool {
        pose.lens.ortho_height().is_some()
    }

    #[inline]
    fn guard_shot(
        &mut self,
        shot: &Pose,
        sources: &ShotSources<'_>,
        cx: &mut impl Context,
    ) -> Vec3 {
        let last = sources.last.map(|last| last.position);
        let kept = self.volume.keep_shot(view(shot, cx), last, cx);
        let inward = kept.map_or(Vec3::ZERO, |kept| kept - shot.position);
        if inward == Vec3::ZERO || !inward.is_finite() {
            return shot.position;
        }
        // The shot may be as far out as the poses that it is mixed from, or as new bounds left it.
        let outside = |pose: &Pose| {
            let kept = self.volume.enclose(view(pose, cx), 0.0, cx.axes());
            kept.map_or(0.0, |kept| kept.distance(pose.position))
        };
        let mut mixed = 0.0;
        sources.each_other(|pose, weight| mixed += outside(pose) * weight);
        let was_outside = sources.last.filter(|_| !V::EASES_IN).map_or(0.0, outside);
        let left = trail(was_outside, 0.0, COMING_IN, cx.real_dt());
        // A blend's arc meets that limit at speed, so it is a cushion and not a wall.
        let beyond = shortened(inward, left.max(mixed));
        shot.position
            + beyond * (beyond.length() / (beyond.length() + mixed).max(f32::MIN_POSITIVE))
    }
}

/// What must fit: the rectangle of an orthographic view, or else just the camera.
#[inline]
fn view(pose: &Pose, cx: &impl Context) -> ViewRect {
    let (axes, height) = (cx.axes(), pose.lens.ortho_height());
    let to_edges = height.map_or([Vec3::ZERO; 2], |height| {
        [axes.right() * cx.aspect(), axes.up()]
            .map(|edge| rotate(pose.rotation, edge) * (0.5 * height))
    });
    ViewRect {
        middle: pose.position,
        to_edges,
    }
}

/// A step that is shorter by `length`, down to nothing.
#[inline]
fn shortened(step: Vec3, length: f32) -> Vec3 {
    step * (1.0 - length / step.length()).max(0.0)
}
