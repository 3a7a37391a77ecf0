//! Plays the README's game.

#![expect(dead_code, reason = "the game's `main` never returns")]

include!("game.rs");

use crate::common::{app, assert_near, place};

#[test]
fn the_readme_shows_this_game_and_it_is_short() {
    let game = include_str!("game.rs");
    assert!(include_str!("../../../README.md").contains(game));
    assert!(game.lines().count() <= 25);
}

#[test]
fn the_mouse_turns_the_camera_around_the_player() {
    let mut app = app(CameraRigPlugin::<Chase>::default());
    app.init_resource::<AccumulatedMouseMotion>()
        .add_systems(Startup, spawn)
        .add_systems(Update, look)
        .update();
    let mut cameras = app.world_mut().query_filtered::<Entity, With<Camera>>();
    let camera = cameras.single(app.world()).unwrap();
    let behind = place(&app, camera).translation();

    // 90° to the right, which swings the camera to the player's left.
    let delta = Vec2::new(450.0, 0.0);
    app.insert_resource(AccumulatedMouseMotion { delta })
        .update();
    app.insert_resource(AccumulatedMouseMotion::default());
    (0..20).for_each(|_| app.update());
    assert!(behind.z > 1.0);
    assert_near(
        place(&app, camera).translation(),
        [-behind.z, behind.y, 0.0],
    );
}
