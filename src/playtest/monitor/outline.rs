//! What a rig's lines say: its aspect, its bounds, and where each camera in a blend is.

use super::Frame;
use super::bounds::Bounds;
use crate::Rig;
use crate::draw::{Line, LineKind};
use crate::playtest::Limits;
use crate::stage::Vec3;
use alloc::vec::Vec;

/// Drawing is slow, so a camera that shows alone and has no bounds is read this many seconds apart.
const INTERVAL: f64 = 0.5;
/// The seconds that smoothing is given to bring the view into new bounds, after any blend.
const SETTLING: f64 = 1.0;
/// A view that is fewer heights from the edge of its bounds is up against it.
const EDGE: f32 = 0.05;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub aspect: f32,
    /// In a blend, the eye of each perspective camera.
    pub eyes: Vec<Vec3>,
    /// Whether a camera that shows sweeps along its arm, as `Collide` does.
    pub collides: bool,
    pub is_at_edge: bool,
    /// How far the view is past its bounds, if that is too far.
    pub overshoot: Option<f32>,
    bounds: Option<Bounds>,
    due_at: f64,
    settled_at: f64,
}

impl Outline {
    pub fn read<R: Rig>(&mut self, rig: &R, frame: &Frame<R::Camera>, limits: &Limits) {
        let is_blending = frame.shares.len() > 1;
        if !is_blending && !frame.shot.cut && frame.time < self.due_at {
            return;
        }
        let mut lines = Vec::new();
        rig.draw(|line| {
            use LineKind::{Bounds, Frustum, Shot, Stand, Sweep};
            if matches!(line.kind, Bounds | Frustum | Shot | Stand | Sweep) {
                lines.push(line);
            }
        });
        self.read_lines(&lines, frame, limits);
        let may_rest = !is_blending && self.bounds.is_none();
        self.due_at = frame.time + if may_rest { INTERVAL } else { 0.0 };
    }

    fn read_lines<C: Copy + PartialEq>(
        &mut self,
        lines: &[Line<C>],
        frame: &Frame<C>,
        limits: &Limits,
    ) {
        let (shot, axes) = (&frame.shot, frame.axes);
        let of = |camera: C, kind: LineKind| -> Vec<_> {
            let lines = lines
                .iter()
                .filter(|line| line.kind == kind && line.camera == camera);
            lines
                .map(|line| [line.from, line.to].map(Vec3::from))
                .collect()
        };
        let (right, up) = (Vec3::from(shot.right()), Vec3::from(shot.up()));
        self.aspect = aspect(&of(shot.camera, LineKind::Shot), right, up);
        let half_height = 0.5 * shot.ortho_height().unwrap_or(0.0);
        let to_edges = [right * self.aspect * half_height, up * half_height];
        let edge = -EDGE * limits.scale;

        let (mut all_edges, mut are_all_bounded) = (Vec::new(), true);
        self.collides = lines.iter().any(|line| line.kind == LineKind::Sweep);
        self.is_at_edge = false;
        self.eyes.clear();
        for &(camera, _) in &frame.shares {
            let (frustum, edges) = (of(camera, LineKind::Frustum), of(camera, LineKind::Bounds));
            let edges = without_slide(&edges, &of(camera, LineKind::Stand));
            let eye = apex(&frustum);
            self.eyes.extend(eye.filter(|_| frame.shares.len() > 1));
            if let Some(bounds) = Bounds::around(edges) {
                let is_at_edge = |point| bounds.overshoot(point, [Vec3::ZERO; 2], axes) > edge;
                self.is_at_edge |= match eye {
                    Some(eye) => is_at_edge(eye),
                    None => frustum.iter().any(|line| is_at_edge(line[0])),
                };
            }
            are_all_bounded &= !edges.is_empty();
            all_edges.extend_from_slice(edges);
        }

        // A blend may pass between the bounds of its cameras, so take one shape round them all.
        let bounds = Bounds::around(&all_edges).filter(|_| are_all_bounded);
        if bounds != self.bounds && !shot.cut {
            self.settled_at = frame.time + f64::from(shot.blend_remaining.as_secs()) + SETTLING;
        }
        self.bounds = bounds;
        let overshoot = |bounds: &Bounds| bounds.overshoot(shot.position.into(), to_edges, axes);
        let overshoot = self.bounds.as_ref().map_or(f32::MIN, overshoot);
        let is_out = overshoot > limits.out_of_bounds * limits.scale;
        if !is_out {
            self.settled_at = 0.0;
        } else if (self.bounds.iter()).any(|bounds| bounds.is_cramped(frame.head, to_edges)) {
            self.settled_at = self.settled_at.max(frame.time + SETTLING);
        }
        self.is_at_edge |= overshoot > edge;
        self.overshoot = (is_out && frame.time >= self.settled_at).then_some(overshoot);
    }
}

/// Leaves out a first rectangle that is centred on the camera's stand. It says how far a body such
/// as `Tracking` slides, which is no limit to the view.
fn without_slide<'a>(edges: &'a [[Vec3; 2]], stand: &[[Vec3; 2]]) -> &'a [[Vec3; 2]] {
    let center = |lines: &[[Vec3; 2]]| {
        let points = lines.iter().flatten().copied();
        Some(
            points
                .clone()
                .reduce(Vec3::min)?
                .midpoint(points.reduce(Vec3::max)?),
        )
    };
    let is_slide = |sides: &[[Vec3; 2]]| {
        let tolerance = 0.01 * sides[0][0].distance(sides[2][0]);
        center(sides)
            .zip(center(stand))
            .is_some_and(|(a, b)| a.distance(b) <= tolerance)
    };
    match edges.split_at_checked(4) {
        Some((sides, rest)) if is_slide(sides) => rest,
        _ => edges,
    }
}

/// The point that a perspective frustum's last lines fan out from.
fn apex(frustum: &[[Vec3; 2]]) -> Option<Vec3> {
    let [.., [one, _], [other, _]] = *frustum else {
        return None;
    };
    (one == other).then_some(one)
}

/// The width of a frustum over its height. With no frustum it is a rig's default.
fn aspect(frustum: &[[Vec3; 2]], right: Vec3, up: Vec3) -> f32 {
    let size = |way: Vec3| {
        let along = frustum
            .iter()
            .map(|[from, to]| (*to - *from).dot(way).abs());
        along.fold(0.0, f32::max)
    };
    Some(size(right) / size(up))
        .filter(|aspect| aspect.is_normal())
        .unwrap_or(16.0 / 9.0)
}
