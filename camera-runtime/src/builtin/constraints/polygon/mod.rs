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
    fn enclose(&self, view: View, soft_edge: f32, axes: Axes) -> Option<Vec3> {
        let (site, anchor) = beside_camera(self, view, axes)?;
        Some(site.best(&site.place(anchor, soft_edge)))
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
        (glide.kept != view.middle).then(|| (glide.kept, site.best(&placing) - glide.goal))
    }

    fn keep_shot(&mut self, view: View, cx: &impl Context) -> Option<Vec3> {
        let last = self.memory.shot.take().filter(|_| !cx.snap());
        let Some((site, anchor)) = beside_camera(self, view, cx.axes()) else {
            self.memory.shot = Some(Glide {
                kept: view.middle,
                goal: view.middle,
                to_edges: view.to_edges,
                lag: Spring::FRESH,
            });
            return None;
        };
        let glide = site.glide(last.as_ref(), &site.place(anchor, 0.0), cx.dt());
        self.memory.shot = Some(glide);
        Some(glide.kept)
    }

    fn holds_elsewhere(&self, view: View, axes: Axes) -> bool {
        (self.memory.axis).is_some_and(|axis| Site::new(self, axis, view, axes).holds())
    }
}

/// The site of a view that is to stay with the camera's own, and the middle of that one. It gives
/// nothing if the two are the same, or while the camera's own is on its way through a wall.
fn beside_camera<const N: usize>(
    volume: &PolygonVolume<N>,
    view: View,
    axes: Axes,
) -> Option<(Site<N>, Vec3)> {
    let (axis, camera) = (volume.memory.axis?, volume.memory.camera.as_ref()?);
    let (middle, to_edges) = (camera.kept, camera.to_edges);
    if (middle, to_edges) == (view.middle, view.to_edges) {
        return None;
    }
    let mut site = Site::new(volume, axis, view, axes);
    site.excuse(&Site::new(volume, axis, View { middle, to_edges }, axes));
    site.contains(middle).then_some((site, middle))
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
