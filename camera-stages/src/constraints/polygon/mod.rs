//! Keeps a view in a polygon.
//!
//! The places where a view fits are not convex, so the nearest one can be in another room, and can
//! jump. A `cell` keeps the view on its subject's side of every wall. `corners` removes the common
//! jumps, and `confinement` eases the view through the others, along a `route`.

mod cell;
mod confinement;
mod corners;
mod placement;
mod route;

use super::enclosure::{Enclosure, ViewRect};
use crate::volumes::PolygonVolume;
use crate::volumes::polygon::Glide;
use camera_rig::stage::math::Spring;
use camera_rig::stage::{Bounds, Context, Fresh, Vec3};
use camera_rig::{Axes, Issue};
use confinement::Confinement;

impl<const N: usize> Enclosure for PolygonVolume<N> {
    const EASES_IN: bool = true;

    fn as_bounds(&self, axes: Axes) -> Option<Bounds<'_>> {
        let axis = self.sound_axis(axes)?;
        let ends = self.ends(axis, axes);
        Some(Bounds::Polygon {
            points: &self.points,
            axis,
            ends: ends.map(|(middle, reach)| [middle - reach, middle + reach]),
        })
    }

    fn enclose(&self, view: ViewRect, _: f32, axes: Axes) -> Option<Vec3> {
        let camera = self.memory.camera.as_ref()?;
        let confinement = beside(self, self.memory.axis?, camera, view, axes);
        Some(confinement.best(&confinement.place_beside(camera.kept)))
    }

    fn cushion(&self, view: ViewRect, soft_edge: f32, axes: Axes) -> Vec3 {
        let confinement = |axis| Confinement::new(self, axis, view, axes);
        self.memory.axis.map_or(Vec3::ZERO, |axis| {
            confinement(axis).cushion(&self.memory.room, soft_edge)
        })
    }

    fn keep(
        &mut self,
        view: ViewRect,
        pivot: Vec3,
        soft_edge: f32,
        cx: &mut impl Context,
    ) -> Option<(Vec3, Vec3)> {
        let Some(axis) = checked_axis(self, cx.axes()) else {
            cx.report(Issue::StageFailed);
            return None;
        };
        let mut confinement = Confinement::new(self, axis, view, cx.axes());
        // A camera that stands in a 3D level must not go after a pivot that is round a corner.
        let stands = !cx.body_follows() && !cx.axes().is_2d();
        let anchor = if stands { view.middle } else { pivot };
        let mut placing = confinement.place(cx.came_from().unwrap_or(anchor));
        let last = self.memory.camera.as_ref().filter(|_| !cx.snap());
        if last.is_none() || soft_edge <= 0.0 {
            self.memory.room = Fresh::FRESH;
        }
        if soft_edge > 0.0 {
            confinement.soften(&mut placing, &mut self.memory.room, soft_edge, cx.dt());
        }
        let glide = confinement.glide(last, &placing, cx.dt());
        self.memory.camera = Some(glide);
        (glide.kept != view.middle)
            .then(|| (glide.kept, confinement.best(&placing) - glide.steered))
    }

    fn keep_shot(&mut self, view: ViewRect, last: Option<Vec3>, cx: &impl Context) -> Option<Vec3> {
        let remembered = self.memory.shot.take();
        let (axis, camera) = (self.memory.axis?, self.memory.camera?);
        let at = |kept| Glide {
            kept,
            asked: view.middle,
            steered: view.middle,
            to_edges: view.to_edges,
            lag: Spring::FRESH,
        };
        let last = last.filter(|_| !cx.snap());
        let last = last.map(|last| remembered.unwrap_or(at(last)));
        // With no blend or modifier at work, the shot is the camera's view, which is already confined.
        let is_own = (camera.kept, camera.to_edges) == (view.middle, view.to_edges);
        let glide = if is_own && last.is_none_or(|last| last.kept == last.asked) {
            at(view.middle)
        } else {
            let confinement = beside(self, axis, &camera, view, cx.axes());
            let placing = confinement.place_beside(camera.kept);
            confinement.glide(last.as_ref(), &placing, cx.dt())
        };
        self.memory.shot = Some(glide);
        Some(glide.kept)
    }
}

/// The confinement of a view that may show as much of the outside as the camera's own does.
fn beside<const N: usize>(
    volume: &PolygonVolume<N>,
    axis: usize,
    camera: &Glide,
    view: ViewRect,
    axes: Axes,
) -> Confinement<N> {
    let own = ViewRect {
        middle: camera.kept,
        to_edges: camera.to_edges,
    };
    let mut confinement = Confinement::new(volume, axis, view, axes);
    confinement.excuse(&Confinement::new(volume, axis, own, axes));
    confinement
}

/// The prism's axis, if the points make a polygon. New points are checked, and take effect at once.
fn checked_axis<const N: usize>(volume: &mut PolygonVolume<N>, axes: Axes) -> Option<usize> {
    let mix = |hash: u64, &[x, y, z]: &[f32; 3]| {
        let bits = u64::from(x.to_bits()) << 32 | u64::from(y.to_bits());
        let hash = (hash.rotate_left(29) ^ bits).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        hash.rotate_left(29) ^ u64::from(z.to_bits())
    };
    let hash = Some(volume.points.iter().fold(volume.points.len() as u64, mix));
    let was_shifted = core::mem::take(&mut volume.memory.was_shifted);
    if volume.memory.checked != hash {
        (volume.memory.checked, volume.memory.axis) = (hash, volume.sound_axis(axes));
        volume.memory.camera.take_if(|_| !was_shifted);
    }
    volume.memory.axis
}
