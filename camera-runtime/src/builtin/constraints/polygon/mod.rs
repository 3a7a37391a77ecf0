//! Keeps a view in a polygon.
//!
//! The places where a view fits are not convex, so the nearest one can be in another room, and can
//! jump. A `cell` keeps the view on its subject's side of every wall. `corners` removes the common
//! jumps, and `site` eases the view through the others, along a `route`.

mod cell;
mod corners;
mod room;
mod route;
mod site;

use super::enclosure::{Enclosure, View};
use crate::stage::math::Spring;
use crate::stage::{Context, Fresh, Vec3};
use crate::volumes::PolygonVolume;
use crate::volumes::polygon::Glide;
use crate::{Axes, Issue};
use site::Site;

impl<const N: usize> Enclosure for PolygonVolume<N> {
    const EASES_IN: bool = true;

    fn enclose(&self, view: View, _: f32, axes: Axes) -> Option<Vec3> {
        let camera = self.memory.camera.as_ref()?;
        let site = beside(self, self.memory.axis?, camera, view, axes);
        Some(site.best(&site.place_beside(camera.kept)))
    }

    fn keep(
        &mut self,
        view: View,
        pivot: Vec3,
        soft_edge: f32,
        cx: &mut impl Context,
    ) -> Option<(Vec3, Vec3)> {
        let Some(axis) = checked_axis(self, cx.axes()) else {
            cx.report(Issue::StageFailed);
            return None;
        };
        let site = Site::new(self, axis, view, cx.axes());
        let placing = site.place(cx.came_from().unwrap_or(pivot), soft_edge);
        let last = self.memory.camera.as_ref().filter(|_| !cx.snap());
        let glide = site.glide(last, &placing, cx.dt());
        self.memory.camera = Some(glide);
        (glide.kept != view.middle).then(|| (glide.kept, site.best(&placing) - glide.steered))
    }

    fn keep_shot(&mut self, view: View, last: Option<Vec3>, cx: &impl Context) -> Option<Vec3> {
        let remembered = self.memory.shot.take();
        let (axis, camera) = (self.memory.axis?, self.memory.camera?);
        let at = |kept| Glide {
            kept,
            asked: view.middle,
            steered: view.middle,
            to_edges: view.to_edges,
            lag: Spring::FRESH,
        };
        let last = last
            .filter(|_| !cx.snap())
            .map(|last| remembered.unwrap_or(at(last)));
        // With no blend or modifier at work, the camera's own view has been seen to already.
        let is_own = (camera.kept, camera.to_edges) == (view.middle, view.to_edges);
        let glide = if is_own && last.is_none_or(|last| last.kept == last.asked) {
            at(view.middle)
        } else {
            let site = beside(self, axis, &camera, view, cx.axes());
            site.glide(last.as_ref(), &site.place_beside(camera.kept), cx.dt())
        };
        self.memory.shot = Some(glide);
        Some(glide.kept)
    }
}

/// The site of a view that may show as much of the outside as the camera's own does.
fn beside<const N: usize>(
    volume: &PolygonVolume<N>,
    axis: usize,
    camera: &Glide,
    view: View,
    axes: Axes,
) -> Site<N> {
    let own = View {
        middle: camera.kept,
        to_edges: camera.to_edges,
    };
    let mut site = Site::new(volume, axis, view, axes);
    site.excuse(&Site::new(volume, axis, own, axes));
    site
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
