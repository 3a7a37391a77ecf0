//! The outline of what a camera sees.

use camera_runtime::stage::math::rotate;
use camera_runtime::stage::{Pen, Pose};

/// A perspective view is drawn this share of the way to its subject, and at least this far.
const REACH: (f32, f32) = (0.25, 0.5);

pub(super) fn frustum(pose: &Pose, aspect: f32, pen: &mut Pen<'_>) {
    let (axes, is_ortho) = (pen.axes(), pose.lens.fov().is_none());
    let forward = pose.forward(axes);
    let to_subject = (pose.subject - pose.position).dot(forward);
    // These reach the subject, so that the rectangle frames the part of the world that shows.
    let depth = match is_ortho || (axes.is_2d() && to_subject > 0.0) {
        true => to_subject,
        false => (REACH.0 * to_subject).max(REACH.1),
    };
    let middle = pose.position + forward * depth;
    let half_height = 0.5 * pose.lens.height_at(depth);
    let to_edges =
        [axes.right() * aspect, axes.up()].map(|edge| rotate(pose.rotation, edge) * half_height);
    if is_ortho && !axes.is_2d() {
        let half = forward * (0.5 * depth);
        return pen.cuboid(middle - half, [to_edges[0], to_edges[1], half]);
    }
    pen.rectangle(middle, to_edges);
    if !is_ortho {
        let [right, up] = to_edges;
        for step in [right + up, right - up, -right - up, up - right] {
            pen.line(pose.position, middle + step);
        }
    }
}
