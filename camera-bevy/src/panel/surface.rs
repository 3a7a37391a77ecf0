//! Finds an egui context for each panel. Egui draws through one camera and within its viewport, and its
//! primary context goes for good with the first camera.

use super::RigPanel;
use bevy_camera::Camera;
use bevy_ecs::prelude::*;
use bevy_egui::{EguiContext, EguiGlobalSettings, EguiSchedule, PrimaryEguiContext};

type Panelled<'a> = (
    Entity,
    &'a mut RigPanel,
    Option<Ref<'a, Camera>>,
    Has<EguiSchedule>,
);

/// Gives a panel's camera a context of its own, unless the primary one covers its picture. It runs before
/// egui begins its passes.
pub(crate) fn choose(
    mut commands: Commands,
    mut panels: Query<Panelled>,
    primary: Query<&Camera, With<PrimaryEguiContext>>,
    egui: Option<Res<EguiGlobalSettings>>,
) {
    let covers_all = primary
        .iter()
        .any(|it| it.is_active && it.viewport.is_none());
    for (entity, mut panel, camera, has_pass) in &mut panels {
        // A new camera may be about to get the primary context, which one of ours would prevent.
        let is_settled = camera.is_some_and(|it| !it.is_added());
        panel.has_own_context = egui.is_some() && is_settled && !covers_all && !has_pass;
        if panel.has_own_context {
            commands
                .entity(entity)
                .insert_if_new(EguiContext::default());
        }
    }
}
