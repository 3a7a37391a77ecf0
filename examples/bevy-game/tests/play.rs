//! The game, played with no window.

use bevy::input::InputPlugin;
use bevy::log::LogPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::world_serialization::WorldSerializationPlugin;
use bevy_game::{rig::Adventure, save::SavePath, tour::Tour};
use camera_bevy::camera_rig::tuning_file;

#[test]
fn the_tour_passes_its_checks_and_the_monitor_finds_nothing() {
    App::new().add_plugins(LogPlugin::default());
    for frame_rate in [60, 144] {
        let save = format!("{}/save-{frame_rate}.ron", env!("CARGO_TARGET_TMPDIR"));
        std::fs::remove_file(&save).ok();
        let exit = App::new()
            .add_plugins((
                MinimalPlugins,
                TransformPlugin,
                InputPlugin,
                WindowPlugin::default(),
            ))
            .add_plugins((bevy_game::assets(), MeshPlugin, WorldSerializationPlugin))
            .add_plugins((bevy::gltf::GltfPlugin::default(), AnimationPlugin))
            .add_plugins((
                bevy_game::game,
                Tour {
                    frame_rate,
                    screenshots: None,
                },
            ))
            .insert_resource(SavePath(save.into()))
            .run();
        assert_eq!(exit, AppExit::Success, "at {frame_rate} Hz");
    }
}

#[test]
fn the_tuning_file_fits_the_rig() {
    tuning_file::check::<Adventure>(bevy_game::assets().file_path).unwrap();
}

#[test]
fn the_camera_code_is_under_100_lines() {
    assert!(include_str!("../src/camera.rs").lines().count() < 100);
}
