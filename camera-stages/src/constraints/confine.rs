use super::enclosure::{Enclosure, ViewRect};
use crate::easing::trail;
use crate::volumes::BoxVolume;
use camera_rig::stage::math::smoothstep;
use camera_rig::stage::{
    Bounds, Constraint, Context, LineKind, Params, Pen, Pose, ShotSources, Stage, Vec3,
};
use camera_rig::{Axes, Issue, Lens, Seconds};
use core::any::Any;

/// The half-life with which a shot eases in after new bounds have left it outside.
const COMING_IN: Seconds = Seconds::millis(500.0);

/// Keeps the camera in a box, a sphere or a polygon. A volume that is not written out in the rig needs
/// its type, as in `Confine::<PolygonVolume> { volume: LEVEL }`.
///
/// With an orthographic lens it keeps the whole view inside, and centres a view that is too large.
/// For one that looks down, that is the ground which it shows at the height of its pivot.
/// It also keeps the final shot inside, whatever modifiers do. A blend may leave for a camera
/// that is outside.
///
/// In a polygon it also keeps the camera on its pivot's side of every wall, and steers it round
/// corners. A polygon that crosses itself gives [`Issue::StageFailed`](camera_rig::Issue::StageFailed),
/// and confines nothing.
#[derive(Clone, Debug, Params)]
#[non_exhaustive]
#[doc(alias("Confiner", "Confiner2D", "Confiner3D", "Bounds"))]
pub struct Confine<V = BoxVolume> {
    /// Where the camera may be. With `to_zone`, leave it out.
    #[param(required, overridden_by = to_zone, known_as = [bounding_volume, bounding_shape, bounds])]
    pub volume: V,
    /// How far from the edge the camera starts to slow down. It reaches the edge when its body is
    /// that far outside.
    #[param(range = 0.., known_as = [slowing_distance, damping])]
    pub soft_edge: f32,
    /// Whether it keeps the camera in the volume of its own zone, wherever the game puts that.
    pub to_zone: bool,
    /// Whether it holds the edges of a perspective view at the depth of its pivot, and not the eye, as
    /// for a side view in 3D. The playtest does not check those bounds.
    pub edges: bool,
    /// Whether effects may take the view past the bounds, so that a room of one screen can shake. The
    /// playtest does not check those either.
    pub shake_past: bool,
    /// Whether it has the volume of a zone.
    #[state]
    has_zone: bool,
}

impl<V: Enclosure> Confine<V> {
    /// What must stay in the volume.
    #[inline]
    fn view(&self, pose: &Pose, cx: &impl Context) -> ViewRect {
        let (axes, mut seen) = (cx.axes(), *pose);
        if self.edges && pose.lens.fov().is_some() {
            let forward = pose.forward(axes);
            let depth = (pose.pivot - pose.position).dot(forward).max(0.0);
            seen.position += forward * depth;
            seen.lens = Lens::orthographic(pose.lens.height_at(depth));
        }
        let (middle, to_edges) = seen.extent(cx.aspect(), axes);
        ViewRect { middle, to_edges }
    }

    /// The step by which a soft edge holds back a shot that modifiers have moved. They may have undone
    /// the camera's own slowing, and the view would then stop dead.
    #[inline]
    fn cushion(&self, shot: &Pose, sources: &ShotSources<'_>, cx: &impl Context) -> Vec3 {
        if self.soft_edge <= 0.0 {
            return Vec3::ZERO;
        }
        let (own, mut unmoved) = (sources.own.position, sources.own.position);
        sources.each_other(|pose, weight| unmoved += (pose.position - own) * weight);
        // A soft edge holds a view back by at most a quarter of its width.
        let share = smoothstep(shot.position.distance(unmoved) / (0.25 * self.soft_edge));
        let held = |view| self.volume.cushion(view, self.soft_edge, cx.axes()) * share;
        let cushion = (share > 0.0).then(|| held(self.view(shot, cx)));
        cushion.filter(|it| it.is_finite()).unwrap_or_default()
    }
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
        let is_strict = !self.edges && !self.shake_past && (self.has_zone || !self.to_zone);
        self.volume.as_bounds(axes).filter(|_| is_strict)
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        pen.set_kind(LineKind::Bounds);
        self.volume.outline(0.0, pen);
    }
}

impl<V: Enclosure> Constraint for Confine<V> {
    #[inline]
    fn constrain(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        if self.to_zone && !self.has_zone {
            return cx.report(Issue::StageFailed);
        }
        let view = self.view(pose, cx);
        let Some((kept, inward)) = self.volume.keep(view, pose.pivot, self.soft_edge, cx) else {
            return;
        };
        let kept = kept + (pose.position - view.middle);
        cx.push_back(shortened(inward, self.soft_edge));
        if self.needs_aim(pose) {
            // Otherwise the camera would turn back to its pivot, and look out of the volume.
            pose.pivot += kept - pose.position;
        }
        pose.position = kept;
    }

    #[inline]
    fn needs_aim(&self, pose: &Pose) -> bool {
        self.edges || pose.lens.ortho_height().is_some()
    }

    #[inline]
    fn see_zone(&mut self, volume: &dyn Any) {
        if let Some(volume) = volume.downcast_ref::<V>().filter(|_| self.to_zone) {
            self.volume.set_params(volume.clone());
            self.has_zone = true;
        }
    }

    #[inline]
    fn guard_shot(
        &mut self,
        shot: &Pose,
        sources: &ShotSources<'_>,
        cx: &mut impl Context,
    ) -> Vec3 {
        let (mut shot, mut free) = (*shot, Vec3::ZERO);
        if self.shake_past {
            free = sources.effects;
            shot.position -= free;
        }
        let slowed = shot.position + free + self.cushion(&shot, sources, cx);
        // The last shot has no pivot, which tells the height of the ground.
        let last = sources.last.copied().map(|mut last| {
            last.pivot = shot.pivot;
            last
        });
        let seen = self.view(&shot, cx);
        let last_middle = last.map(|last| self.view(&last, cx).middle);
        let kept = self.volume.keep_shot(seen, last_middle, cx);
        let inward = kept.map_or(Vec3::ZERO, |kept| kept - seen.middle);
        if inward == Vec3::ZERO || !inward.is_finite() {
            return slowed;
        }
        // The shot may be as far out as the poses that it is mixed from, or as new bounds left it.
        let outside = |pose: &Pose| {
            let view = self.view(pose, cx);
            let kept = self.volume.enclose(view, 0.0, cx.axes());
            kept.map_or(0.0, |kept| kept.distance(view.middle))
        };
        let mut mixed = 0.0;
        sources.each_other(|pose, weight| mixed += outside(pose) * weight);
        let was_outside = last.as_ref().filter(|_| !V::EASES_IN).map_or(0.0, outside);
        let left = trail(was_outside, 0.0, COMING_IN, cx.real_dt());
        // A blend's arc meets that limit at speed, so it is a cushion and not a wall.
        let beyond = shortened(inward, left.max(mixed));
        slowed + beyond * (beyond.length() / (beyond.length() + mixed).max(f32::MIN_POSITIVE))
    }
}

/// A step that is shorter by `length`, down to nothing.
#[inline]
fn shortened(step: Vec3, length: f32) -> Vec3 {
    step * (1.0 - length / step.length()).max(0.0)
}
