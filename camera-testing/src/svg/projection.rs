//! Lays the level flat.

use super::geometry::Rect;
use super::page::Scene;
use super::run::ViewMark;
use camera_runtime::__private::in_reach;
use camera_runtime::Axes;
use camera_runtime::stage::{Vec2, Vec3};

/// A point as seen from above, with forward at the top. In 2D, it is as the game's camera sees it.
pub fn flat(point: Vec3, axes: Axes) -> Vec2 {
    let (right, up, forward) = axes.split(point);
    Vec2::new(right, if axes.is_2d() { -up } else { -forward })
}

/// Whether a view is drawn as large as it is, and not as a small wedge.
pub fn is_to_scale(view: &ViewMark, axes: Axes) -> bool {
    axes.is_2d() || !view.is_perspective
}

/// The part of the level that the map must show.
pub fn extent(scene: &Scene<'_>) -> Rect {
    let (run, axes) = (scene.run, scene.axes);
    let paths = run
        .samples
        .iter()
        .flat_map(|sample| sample.subject.into_iter().chain([sample.position]));
    let views = run.views.values().filter(|view| is_to_scale(view, axes));
    let shapes = scene.outlines.iter().map(|outline| &outline.points);
    let shapes = shapes
        .chain(views.map(|view| &view.corners))
        .flatten()
        .copied();
    let points = paths.chain(shapes).filter(|&point| in_reach(point));
    let tight = Rect::around(points.map(|point| flat(point, axes)));
    let least = (1e-4 * tight.center().abs().max_element()).max(1.0);
    tight.grown((least - tight.size().max_element()).max(0.01 * least))
}
