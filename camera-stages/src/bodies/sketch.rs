//! Marks that several bodies draw.

use camera_rig::stage::{LineKind, Pen, Vec3};

/// Marks where a fixed camera stands, with a small cross.
pub(super) fn stand(position: Vec3, pen: &mut Pen<'_>) {
    pen.set_kind(LineKind::Stand);
    for arm in Vec3::AXES.map(|axis| axis * 0.25) {
        pen.line(position - arm, position + arm);
    }
}

/// Draws the ring of an orbit, given as `[height, radius]`. In 2D an orbit does not turn.
pub(super) fn orbit(pivot: Vec3, [height, radius]: [f32; 2], pen: &mut Pen<'_>) {
    let axes = pen.axes();
    if !axes.is_2d() {
        pen.set_kind(LineKind::Orbit);
        pen.ring(pivot + axes.up() * height, radius);
    }
}
