//! Draws the dead and soft zones of each `Composition` that is at work over the picture.

use bevy_camera::Camera;
use bevy_egui::egui;
use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, pos2, vec2};
use camera_rig::Rig;
use camera_rig::modifiers::Composition;
use camera_rig::tree::{Owner, Part, RigTree};
use core::any::Any;

pub(super) fn draw<R: Rig>(context: &egui::Context, rig: &R, camera: Option<&Camera>) {
    let viewport = camera.and_then(Camera::logical_viewport_rect);
    let picture = viewport.map_or(context.viewport_rect(), |it| {
        Rect::from_min_max(pos2(it.min.x, it.min.y), pos2(it.max.x, it.max.y))
            / context.zoom_factor()
    });
    let (shot, mut found) = (rig.shot(), Vec::new());
    let winner = R::CAMERAS.iter().position(|&it| it == shot.camera);
    for owner in [Owner::Rig].into_iter().chain(winner.map(Owner::Camera)) {
        rig.each_part(owner, &mut |_, part| {
            if let Part::Modifier(it) = part
                && it.enabled
                && it.weight > 0.0
                && it.views.contains(shot.view)
            {
                found.extend((&**it as &dyn Any).downcast_ref::<Composition>());
            }
        });
    }

    let painter = context
        .layer_painter(egui::LayerId::background())
        .with_clip_rect(picture);
    for composition in found {
        // On screen, positions run from −1 to 1, going right and up.
        let ([right, up], half) = (composition.point_with_lead(), 0.5 * picture.size());
        let middle = picture.center() + vec2(right, -up) * half;
        let soft = ([composition.soft_zone; 2], Color32::LIGHT_BLUE);
        for (reach, color) in [soft, (composition.dead_zone, Color32::YELLOW)] {
            let zone = Rect::from_center_size(middle, 2.0 * egui::Vec2::from(reach) * half);
            painter.rect_stroke(zone, 0.0, Stroke::new(1.5_f32, color), StrokeKind::Middle);
        }
        painter.circle_filled(middle, 2.5, Color32::YELLOW);
    }
}
