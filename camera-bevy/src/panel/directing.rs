//! Shows one camera alone, and scrubs a sequence.

use super::RigPanel;
use crate::{ByEntity, CameraRig};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_egui::egui;
use camera_rig::{Rig, host};

/// The index of the camera that the panel keeps on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Soloed(usize);

pub(super) fn show<R: Rig>(
    ui: &mut egui::Ui,
    component: &mut CameraRig<R>,
    solo: &mut Option<Soloed>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.label("Soloed:");
        for (index, &camera) in R::CAMERAS.iter().enumerate() {
            let is_in_use = component.is_active(camera) || component.entity_of(camera).is_some();
            let is_solo = *solo == Some(Soloed(index));
            let is_listed = !R::LAYOUT.camera(index).is_pool() || is_in_use || is_solo;
            if is_listed && ui.selectable_label(is_solo, camera.to_string()).clicked() {
                *solo = (!is_solo).then_some(Soloed(index));
            }
        }
    });
    for (index, camera) in R::CAMERAS.iter().enumerate() {
        let is_showing = component.share(*camera) > 0.0;
        let Some(mut sequence) = host::sequence(&mut component.rig, index) else {
            continue;
        };
        let (mut time, duration) = sequence.progress();
        ui.horizontal(|ui| {
            let slider =
                egui::Slider::new(&mut time, 0.0..=duration).clamping(egui::SliderClamping::Edits);
            if ui
                .add(slider.suffix(" s").text(format!("time of {camera}")))
                .changed()
            {
                sequence.seek(time);
                *sequence.paused_mut() = true;
                if !is_showing {
                    *solo = Some(Soloed(index));
                }
            }
            ui.checkbox(sequence.paused_mut(), "Paused");
        });
    }
}

/// Keeps each panel's solo on top of the push stack, and takes it off again afterwards.
pub(crate) fn keep_solos<R: Rig>(
    mut rigs: Query<(Entity, &mut CameraRig<R>, Option<&mut RigPanel>)>,
    // Each solo in force, and whether the game had pushed that camera itself.
    mut in_force: Local<EntityHashMap<(Soloed, bool)>>,
) {
    for (entity, mut rig, panel) in &mut rigs {
        let mut wanted = panel.as_ref().and_then(|panel| panel.solo);
        if let Some(&(solo @ Soloed(index), was_pushed)) = in_force.get(&entity) {
            // A sequence that has finished, or a slot that was emptied, has left the stack.
            if wanted == Some(solo) && !host::is_pushed(&rig.rig, index) {
                wanted = None;
                panel.into_iter().for_each(|mut panel| panel.solo = None);
            }
            if wanted != Some(solo) {
                in_force.remove(&entity);
                (!was_pushed).then(|| rig.remove(R::CAMERAS[index]));
            }
        }
        if let Some(solo @ Soloed(index)) = wanted {
            in_force
                .entry(entity)
                .or_insert((solo, host::is_pushed(&rig.rig, index)));
            rig.push(R::CAMERAS[index]);
        }
    }
}
