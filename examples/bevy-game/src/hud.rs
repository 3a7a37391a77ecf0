//! The keys, the crosshair, the bars of a cutscene and the options of the pause menu.

use crate::actions::{Controls, KEYS};
use crate::player::View;
use crate::save::Settings;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, FontId, Slider, Stroke};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .add_systems(EguiPrimaryContextPass, (overlay, options));
}

fn overlay(mut contexts: EguiContexts, mut controls: ResMut<Controls>, view: Res<View>) -> Result {
    let context = contexts.ctx_mut()?;
    controls.is_in_menu = context.text_edit_focused();
    let (painter, screen) = (
        context.layer_painter(egui::LayerId::background()),
        context.viewport_rect(),
    );
    painter.rect_filled(screen, 0.0, Color32::BLACK.gamma_multiply(view.darkness));
    if view.is_cinematic {
        for bar in [
            screen.with_max_y(70.0),
            screen.with_min_y(screen.max.y - 70.0),
        ] {
            painter.rect_filled(bar, 0.0, Color32::BLACK);
        }
    } else if controls.aims && !controls.is_paused {
        painter.circle_stroke(screen.center(), 6.0, Stroke::new(2.0_f32, Color32::WHITE));
    }
    let keys = if view.is_cinematic {
        "Enter skips"
    } else {
        KEYS
    };
    let corner = screen.right_bottom() - egui::vec2(12.0, 12.0);
    painter.text(
        corner,
        Align2::RIGHT_BOTTOM,
        keys,
        FontId::proportional(14.0),
        Color32::WHITE,
    );
    Ok(())
}

fn options(
    mut contexts: EguiContexts,
    controls: Res<Controls>,
    mut settings: ResMut<Settings>,
) -> Result {
    if controls.is_paused {
        let (window, settings) = (
            egui::Window::new("Paused").resizable(false),
            &mut settings.0,
        );
        window
            .anchor(Align2::RIGHT_TOP, [-12.0, 12.0])
            .show(contexts.ctx_mut()?, |ui| {
                ui.add(Slider::new(&mut settings.fov_scale, 0.7..=1.6).text("Field of view"));
                ui.add(
                    Slider::new(&mut settings.yaw_sensitivity, 0.2..=3.0).text("Sideways speed"),
                );
                ui.add(
                    Slider::new(&mut settings.pitch_sensitivity, 0.2..=3.0).text("Upward speed"),
                );
                ui.checkbox(&mut settings.invert_pitch, "Invert up and down");
                ui.add(Slider::new(&mut settings.shake, 0.0..=1.0).text("Shake"));
                ui.add(Slider::new(&mut settings.sway, 0.0..=1.0).text("Sway"));
            });
    }
    Ok(())
}
