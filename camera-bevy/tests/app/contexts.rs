//! The panel under the real `EguiPlugin`.

use crate::common::*;
use crate::input::{Mixed, MixedCamera, assert_yaw, ungrabbed};
use crate::player::Player;
use bevy::camera::{RenderTargetInfo, Viewport};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPlugin, egui};
use camera_bevy::prelude::*;

fn with_egui() -> Player {
    let mut app = app(CameraRigPlugin::<Mixed>::default());
    let window = WindowPlugin {
        primary_window: None,
        ..default()
    };
    app.add_plugins((AssetPlugin::default(), window))
        .init_asset::<Image>()
        .init_asset::<Shader>();
    app.add_plugins(EguiPlugin::default());
    Player::of(app)
}

fn add_camera(player: &mut Player, viewport: Option<Viewport>) -> Entity {
    let subject = spawn_at(&mut player.app, [0.0; 3]);
    let (entity, mut camera) = (
        spawn_camera::<Mixed>(&mut player.app, subject),
        Camera {
            viewport,
            ..default()
        },
    );
    camera.computed.target_info = Some(RenderTargetInfo {
        physical_size: uvec2(1280, 720),
        scale_factor: 1.0,
    });
    insert(
        &mut player.app,
        entity,
        (camera, RigPanel::default(), ungrabbed()),
    );
    player.wait(0.5);
    entity
}

/// Where a camera's panel is, if that camera's own context draws it.
fn panel(player: &mut Player, camera: Entity) -> egui::Rect {
    let mut context = player
        .app
        .world_mut()
        .get_mut::<EguiContext>(camera)
        .unwrap();
    context
        .get_mut()
        .memory(|it| it.area_rect(egui::Id::new(camera)))
        .unwrap()
}

#[test]
fn it_outlasts_the_first_camera() {
    let mut player = with_egui();
    let first = add_camera(&mut player, None);
    player.app.world_mut().despawn(first);
    let second = add_camera(&mut player, None);
    assert!(panel(&mut player, second).area() > 1e4);
}

#[test]
fn in_a_split_screen_each_is_drawn_in_its_own_viewport() {
    let mut player = with_egui();
    for x in [0, 640] {
        let viewport = Viewport {
            physical_position: uvec2(x, 0),
            physical_size: uvec2(640, 720),
            ..default()
        };
        let camera = add_camera(&mut player, Some(viewport));
        assert_eq!(panel(&mut player, camera).center().x as u32 / 640, x / 640);
    }
}

#[test]
fn a_drag_on_the_panel_does_not_turn_the_camera() {
    let mut player = with_egui();
    let camera = add_camera(&mut player, None);
    let on_panel = Vec2::from(<[f32; 2]>::from(panel(&mut player, camera).center()));
    for (position, yaw) in [(on_panel, 0.0), (vec2(1100.0, 600.0), 15.0)] {
        player.send(bevy::window::WindowEvent::CursorMoved(CursorMoved {
            window: player.window,
            position,
            delta: None,
        }));
        player.send(CursorMoved {
            window: player.window,
            position,
            delta: None,
        });
        player.wait(0.1);
        player.drag(MouseButton::Left, position, vec2(100.0, 0.0));
        assert_yaw(&mut player, camera, yaw);
    }
    assert_eq!(
        rig::<Mixed>(&mut player.app, camera).shot().camera,
        MixedCamera::Round
    );
}
