//! Joins a rig's lines into paths, so that a zone can be filled.

use alloc::vec::Vec;
use camera_runtime::__private::in_reach;
use camera_runtime::stage::Vec3;
use camera_tools::draw::{Line, LineKind};

/// Lines of one kind and one camera, each of which starts where the last one ended.
pub struct Outline {
    pub camera: usize,
    pub kind: LineKind,
    pub points: Vec<Vec3>,
    pub is_closed: bool,
}

/// Adds a camera's line if it stays put in the level. What follows the subject is left out.
pub fn add<C>(outlines: &mut Vec<Outline>, camera: usize, line: Line<C>) {
    use LineKind::{Frustum, Orbit, Shot, Sweep};
    let (kind, from, to) = (line.kind, Vec3::from(line.from), Vec3::from(line.to));
    if matches!(kind, Frustum | Orbit | Shot | Sweep) || !in_reach(from) || !in_reach(to) {
        return;
    }
    let meets = |a: Vec3, b: Vec3| a.distance(b) <= 0.01 * from.distance(to);
    match outlines.last_mut() {
        Some(last)
            if (last.camera, last.kind, last.is_closed) == (camera, kind, false)
                && last.points.last().is_some_and(|&end| meets(end, from)) =>
        {
            last.points.push(to);
            last.is_closed = meets(last.points[0], to);
        }
        _ => outlines.push(Outline {
            camera,
            kind,
            points: [from, to].into(),
            is_closed: false,
        }),
    }
}
