//! A row for each parameter of one camera.

use super::RigPanel;
use crate::CameraRig;
use bevy_egui::egui;
use camera_rig::tree::RigTree;
use camera_rig::tuning::{ParamValue, Tunable};
use camera_rig::{Rig, RigTools};

pub(super) fn show<R: Rig>(ui: &mut egui::Ui, rig: &mut CameraRig<R>, panel: &mut RigPanel) {
    if !core::mem::replace(&mut panel.is_listing_chosen, true) {
        panel.listed = R::CAMERAS.iter().position(|&it| it == rig.shot().camera);
    }
    let id = |index: usize| {
        rig.rig
            .named_id(index)
            .map_or_else(|| R::CAMERAS[index].to_string(), |id| id.to_string())
    };
    let name = |listed: Option<usize>| {
        listed.map_or("the rig's own".into(), |it| format!("of {}", id(it)))
    };
    egui::ComboBox::from_id_salt("listed")
        .selected_text(name(panel.listed))
        .show_ui(ui, |ui| {
            for listed in [None].into_iter().chain((0..R::CAMERAS.len()).map(Some)) {
                ui.selectable_value(&mut panel.listed, listed, name(listed));
            }
        });

    let own_id = panel.listed.map(|it| id(it) + ".").unwrap_or_default();
    let (listed, mut rows) = (
        panel.listed.and_then(|it| R::CAMERAS.get(it).copied()),
        Vec::new(),
    );
    rig.each_param(|path, param| {
        if param.camera == listed {
            rows.push((path.to_string(), param));
        }
    });
    egui::Grid::new("parameters").striped(true).show(ui, |ui| {
        for row in
            rows.chunk_by(|a, b| vector_of(&a.0).is_some() && vector_of(&a.0) == vector_of(&b.0))
        {
            let (path, first) = &row[0];
            let path = vector_of(path).filter(|_| row.len() > 1).unwrap_or(path);
            ui.label(path.strip_prefix(&own_id).unwrap_or(path))
                .on_hover_text(help(row));
            ui.horizontal(|ui| {
                for (path, param) in row {
                    if let Some(value) = edit(ui, path, param) {
                        let (tuning, tuned) = rig.tuning_mut();
                        panel.status = tuning
                            .set(tuned, path, value)
                            .err()
                            .map(|it| it.to_string())
                            .unwrap_or_default();
                    }
                }
            });
            ui.weak(first.info.range.map_or("", |range| range.text));
            ui.end_row();
        }
    });
}

/// The path of the vector that this path is an element of.
fn vector_of(path: &str) -> Option<&str> {
    let (vector, element) = path.rsplit_once('.')?;
    (matches!(element, "x" | "y" | "z" | "w") || element.parse::<u8>().is_ok()).then_some(vector)
}

fn help<C>(row: &[(String, Tunable<C>)]) -> String {
    let defaults: Option<Vec<_>> = row
        .iter()
        .map(|(_, it)| Some(it.default?.to_string()))
        .collect();
    let default = defaults.map(|values| format!("\nBy default {}.", values.join(", ")));
    format!("{}{}", row[0].1.info.docs, default.unwrap_or_default())
}

/// Shows the control for a value, and gives the new value if it was changed.
fn edit<C>(ui: &mut egui::Ui, path: &str, param: &Tunable<C>) -> Option<ParamValue> {
    let (min, max) = param.limits;
    let value = match param.value {
        ParamValue::Bool(mut is_on) => ui
            .checkbox(&mut is_on, "")
            .changed()
            .then_some(is_on.into())?,
        ParamValue::Choice(current) => {
            let mut chosen = current;
            egui::ComboBox::from_id_salt(path)
                .selected_text(current)
                .show_ui(ui, |ui| {
                    for &choice in param.choices {
                        ui.selectable_value(&mut chosen, choice, choice);
                    }
                });
            (chosen != current).then_some(ParamValue::Choice(chosen))?
        }
        // As an `f32`, a mask of layers would lose its low bits.
        ParamValue::Int(mut int) => ui
            .add(egui::DragValue::new(&mut int))
            .changed()
            .then_some(int.into())?,
        value => {
            let (unit, suffix, speed) = match value {
                ParamValue::Angle(_) => (1_f32.to_radians(), "°", 0.25),
                ParamValue::Time(_) => (0.001, " ms", 2.0),
                _ => (1.0, "", 0.01),
            };
            // An empty slot holds NaN, which differs from itself.
            let mut number = value.number().filter(|it| it.is_finite()).unwrap_or(0.0) / unit;
            let drag = egui::DragValue::new(&mut number).range(min / unit..=max / unit);
            let drag = drag
                .clamp_existing_to_range(false)
                .speed(speed)
                .suffix(suffix);
            ui.add(drag)
                .changed()
                .then(|| value.with_number((number * unit).clamp(min, max)))?
        }
    };
    Some(value)
}
