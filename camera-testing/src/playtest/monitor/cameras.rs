//! What the monitor asks of a rig's cameras: their bounds.

use super::region::Region;
use super::sample::Sample;
use super::{Observed, to_corners};
use crate::playtest::Limits;
use camera_runtime::Axes;
use camera_runtime::stage::{Bounds, Pose, Vec3};
use camera_runtime::tree::{Owner, RigTree};

/// The seconds that smoothing is given to bring the view into new bounds, after any blend.
const SETTLING: f64 = 1.0;
/// A view within this many subject heights of the edge of its bounds is up against it.
const EDGE: f32 = 0.05;
const SIGHT_STEPS: u8 = 64;

#[derive(Clone, Debug, Default)]
pub struct CameraFacts {
    pub is_at_edge: bool,
    region: Option<Region>,
    settled_at: f64,
}

impl CameraFacts {
    /// Takes in a frame, and gives how far its view is past its bounds, if that is too far.
    pub fn read(
        &mut self,
        rig: &dyn RigTree,
        frame: &Observed,
        now: &Sample,
        limits: &Limits,
    ) -> Option<f32> {
        let (shot, axes, edge) = (&frame.shot, frame.axes, -EDGE * now.height);
        self.is_at_edge = false;
        let (mut all_bounds, mut are_all_bounded) = (Vec::new(), true);
        for (&(index, _), &pose) in now.shares.iter().zip(&frame.poses) {
            let bounds = bounds_of(rig, index, axes);
            if let Some((region, pose)) = Region::around(&bounds).zip(pose) {
                let is_at_edge = |point| region.overshoot(point, [Vec3::ZERO; 2], axes) > edge;
                let (middle, to_edges) = pose.extent(frame.aspect, axes);
                let corners = to_corners(to_edges).map(|step| middle + step);
                self.is_at_edge |= corners.into_iter().any(is_at_edge);
                // A polygon also holds a camera back where a corner would hide its pivot.
                let pivot = pose.position + axes.in_plane(pose.pivot - pose.position);
                let shares = (1..SIGHT_STEPS).map(|step| f32::from(step) / f32::from(SIGHT_STEPS));
                let mut sight = shares.map(|share| pivot.lerp(pose.position, share));
                let is_polygon = bounds.iter().any(|it| matches!(it, Bounds::Polygon { .. }));
                self.is_at_edge |= is_polygon && !is_at_edge(pivot) && sight.any(is_at_edge);
            }
            are_all_bounded &= !bounds.is_empty();
            all_bounds.extend(bounds);
        }

        // A blend may pass between the bounds of its cameras, so take one shape round them all.
        let region = Region::around(&all_bounds).filter(|_| are_all_bounded);
        let weighted = now.shares.iter().zip(&frame.poses);
        let pivots =
            weighted.map(|(&(_, share), pose)| pose.map_or(frame.feet, |it| it.pivot) * share);
        let mut seen = Pose::at(now.position);
        (seen.rotation, seen.lens, seen.pivot) = (now.rotation, shot.lens, pivots.sum());
        let (middle, to_edges) = seen.extent(frame.aspect, axes);
        if region != self.region && !shot.cut {
            self.settled_at = now.time + f64::from(now.blend_remaining) + SETTLING;
        }
        self.region = region;
        let overshoot = |region: &Region| region.overshoot(middle, to_edges, axes);
        let overshoot = self.region.as_ref().map_or(f32::MIN, overshoot);
        // The limit is in the picture, and a tilted view stretches that over the ground.
        let height = shot.ortho_height();
        let stretch = height.map_or(1.0, |height| 2.0 * to_edges[1].length() / height);
        let is_out = overshoot > limits.out_of_bounds * now.height * stretch;
        if !is_out {
            self.settled_at = 0.0;
        } else if (self.region.iter()).any(|region| region.is_cramped(now.head, to_edges)) {
            self.settled_at = self.settled_at.max(now.time + SETTLING);
        }
        self.is_at_edge |= overshoot > edge;
        (is_out && now.time >= self.settled_at).then_some(overshoot)
    }
}

/// The bounds that a camera's enabled stages keep it in.
fn bounds_of(rig: &dyn RigTree, camera: usize, axes: Axes) -> Vec<Bounds<'_>> {
    let mut bounds = Vec::new();
    rig.each_part(Owner::Camera(camera), &mut |_, part| {
        let stage = part.stage().filter(|_| part.is_enabled());
        bounds.extend(stage.and_then(|stage| stage.bounds(axes)));
    });
    bounds
}
