//! What the monitor asks of a rig's cameras: their bounds.

use super::region::Region;
use super::{Observed, to_corners};
use crate::playtest::Limits;
use alloc::vec::Vec;
use camera_runtime::Axes;

use camera_runtime::stage::{Bounds, Pose, Quat, Vec3};
use camera_runtime::tree::{AnyStage, Owner, RigTree};

/// The seconds that smoothing is given to bring the view into new bounds, after any blend.
const SETTLING: f64 = 1.0;
/// A view within this many subject heights of the edge of its bounds is up against it.
const EDGE: f32 = 0.05;
const SIGHT_STEPS: u8 = 64;

#[derive(Clone, Debug, Default)]
pub struct CameraFacts {
    pub is_at_edge: bool,
    /// How far the view is past its bounds, if that is too far.
    pub overshoot: Option<f32>,
    region: Option<Region>,
    settled_at: f64,
}

impl CameraFacts {
    pub fn read(&mut self, rig: &dyn RigTree, frame: &Observed, limits: &Limits) {
        let (shot, axes, edge) = (&frame.shot, frame.axes, -EDGE * frame.height);
        self.is_at_edge = false;
        let (mut all_bounds, mut are_all_bounded) = (Vec::new(), true);
        for (&(index, _), &pose) in frame.shares.iter().zip(&frame.poses) {
            let stages = enabled_stages(rig, index);
            let bounds = Vec::from_iter(stages.iter().filter_map(|stage| stage.bounds(axes)));

            if let Some((region, pose)) = Region::around(&bounds).zip(pose) {
                let is_at_edge = |point| region.overshoot(point, [Vec3::ZERO; 2], axes) > edge;
                self.is_at_edge |= view_corners(&pose, frame.aspect, axes)
                    .into_iter()
                    .any(is_at_edge);
                // A polygon also holds a camera back where a corner would hide its pivot.
                let pivot = pose.position + axes.in_plane(pose.pivot - pose.position);
                let sight = (1..SIGHT_STEPS).map(|step| {
                    pivot.lerp(pose.position, f32::from(step) / f32::from(SIGHT_STEPS))
                });
                let is_polygon = bounds.iter().any(|it| matches!(it, Bounds::Polygon { .. }));
                self.is_at_edge |= is_polygon && !is_at_edge(pivot) && { sight }.any(is_at_edge);
            }
            are_all_bounded &= !bounds.is_empty();
            all_bounds.extend(bounds);
        }

        // A blend may pass between the bounds of its cameras, so take one shape round them all.
        let region = Region::around(&all_bounds).filter(|_| are_all_bounded);
        let weighted = frame.shares.iter().zip(&frame.poses);
        let pivots =
            weighted.map(|(&(_, share), pose)| pose.map_or(frame.feet, |it| it.pivot) * share);
        let mut seen = Pose::at(shot.position.into());
        (seen.rotation, seen.lens, seen.pivot) =
            (Quat::from_array(shot.rotation), shot.lens, pivots.sum());
        let (middle, to_edges) = seen.extent(frame.aspect, axes);
        if region != self.region && !shot.cut {
            self.settled_at = frame.time + f64::from(shot.blend_remaining.as_secs()) + SETTLING;
        }
        self.region = region;
        let overshoot = |region: &Region| region.overshoot(middle, to_edges, axes);
        let overshoot = self.region.as_ref().map_or(f32::MIN, overshoot);
        // The limit is in the picture, and a tilted view stretches that over the ground.
        let stretch = shot
            .ortho_height()
            .map_or(1.0, |height| 2.0 * to_edges[1].length() / height);
        let is_out = overshoot > limits.out_of_bounds * frame.height * stretch;
        if !is_out {
            self.settled_at = 0.0;
        } else if (self.region.iter()).any(|region| region.is_cramped(frame.head, to_edges)) {
            self.settled_at = self.settled_at.max(frame.time + SETTLING);
        }
        self.is_at_edge |= overshoot > edge;
        self.overshoot = (is_out && frame.time >= self.settled_at).then_some(overshoot);
    }
}

fn enabled_stages(rig: &dyn RigTree, camera: usize) -> Vec<&dyn AnyStage> {
    let mut stages = Vec::new();
    rig.each_part(Owner::Camera(camera), &mut |_, part| {
        stages.extend(part.stage().filter(|_| part.is_enabled()))
    });
    stages
}

/// The points that bounds must contain.
fn view_corners(pose: &Pose, aspect: f32, axes: Axes) -> [Vec3; 4] {
    let (middle, to_edges) = pose.extent(aspect, axes);
    to_corners(to_edges).map(|step| middle + step)
}
