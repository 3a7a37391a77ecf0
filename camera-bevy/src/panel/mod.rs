//! An egui panel that shows and tunes any rig.

mod directing;
mod overlay;
mod params;
pub(crate) mod surface;

pub(crate) use directing::keep_solos;

use crate::{CameraRig, RigTuning, tuning};
use bevy_app::{App, PostUpdate};
use bevy_asset::AssetServer;
use bevy_camera::Camera;
use bevy_ecs::prelude::*;
use bevy_egui::{EguiContext, EguiPostUpdateSet, EguiPrimaryContextPass, PrimaryEguiContext, egui};
use camera_rig::{Rig, RigTools};
use directing::Soloed;

/// Put `RigPanel::default()` beside a [`CameraRig`] for a window that explains and tunes it. The
/// game adds `EguiPlugin`. With a [`RigTuning`], the panel can save to that file.
///
/// Removing it closes the window, and ends a solo.
#[derive(Component, Clone, Debug, Default)]
pub struct RigPanel {
    /// The index of the camera whose parameters are listed. With none, they are the rig's own.
    listed: Option<usize>,
    is_listing_chosen: bool,
    solo: Option<Soloed>,
    hides_zones: bool,
    /// Whether it is drawn in a context of its camera's, and not in the primary one.
    has_own_context: bool,
    /// What came of the last save, or why the last change was refused.
    status: String,
}

pub(crate) fn add<R: Rig>(app: &mut App) {
    let in_own_context = show::<R, true>
        .after(crate::CameraRigSystems)
        .before(EguiPostUpdateSet::EndPass);
    app.add_systems(EguiPrimaryContextPass, show::<R, false>)
        .add_systems(PostUpdate, in_own_context)
        .configure_sets(
            PostUpdate,
            crate::CameraRigSystems.before(EguiPostUpdateSet::EndPass),
        );
}

type Shown<'a, R> = (
    Entity,
    &'a mut CameraRig<R>,
    &'a mut RigPanel,
    Option<&'a RigTuning>,
    Option<&'a Camera>,
);

fn show<R: Rig, const IN_OWN_CONTEXT: bool>(
    mut contexts: Query<&mut EguiContext>,
    primary: Query<Entity, With<PrimaryEguiContext>>,
    mut rigs: Query<Shown<R>>,
    server: Option<Res<AssetServer>>,
) {
    for (entity, mut rig, mut panel, file, camera) in &mut rigs {
        let holder = if IN_OWN_CONTEXT {
            Some(entity)
        } else {
            primary.iter().next()
        };
        let holder = holder.filter(|_| panel.has_own_context == IN_OWN_CONTEXT);
        let Some(mut context) = holder.and_then(|it| contexts.get_mut(it).ok()) else {
            continue;
        };
        let (context, rig, panel) = (context.get_mut(), &mut *rig, &mut *panel);
        if !panel.hides_zones {
            overlay::draw(context, &rig.rig, camera);
        }
        let window = egui::Window::new(R::LAYOUT.name()).id(egui::Id::new(entity));
        window
            .default_size([440.0, 640.0])
            .vscroll(true)
            .show(context, |ui| {
                ui.horizontal(|ui| {
                    let file = file.zip(server.as_deref());
                    let button = ui.add_enabled(file.is_some(), egui::Button::new("Save"));
                    let button = button.on_disabled_hover_text("The rig has no `RigTuning`.");
                    if let Some((file, server)) = file.filter(|_| button.clicked()) {
                        panel.status = match tuning::save(rig, file, server) {
                            Ok(path) => format!("Saved to {path}"),
                            Err(error) => format!("Not saved: {error}"),
                        };
                    }
                    if ui
                        .button("Copy")
                        .on_hover_text("Copies the text of the tuning file.")
                        .clicked()
                    {
                        panel.status = match rig.tuning.clone().save() {
                            Ok(text) => {
                                ui.ctx().copy_text(text.into());
                                "Copied".into()
                            }
                            Err(error) => format!("Not copied: {error}"),
                        };
                    }
                    let mut shows_zones = !panel.hides_zones;
                    ui.checkbox(&mut shows_zones, "Dead and soft zones");
                    panel.hides_zones = !shows_zones;
                });
                if !panel.status.is_empty() {
                    ui.label(&panel.status);
                }
                section(ui, "Explanation", |ui| {
                    ui.label(
                        egui::RichText::new(rig.explain().to_string())
                            .monospace()
                            .size(10.0),
                    );
                });
                section(ui, "Cameras", |ui| {
                    directing::show(ui, rig, &mut panel.solo)
                });
                section(ui, "Parameters", |ui| params::show(ui, rig, panel));
            });
    }
}

fn section(ui: &mut egui::Ui, title: &str, contents: impl FnOnce(&mut egui::Ui)) {
    egui::CollapsingHeader::new(title)
        .default_open(true)
        .show(ui, contents);
}
