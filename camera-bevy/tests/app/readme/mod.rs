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
    let mut app = app(CameraRigPlugin::<Game>::default());
    app.add_systems(Startup, spawn);
    let mut player = crate::player::Player::of(app);
    let world = player.app.world_mut();
    let camera = world
        .query_filtered::<Entity, With<Camera>>()
        .single(world)
        .unwrap();
    let behind = place(&player.app, camera).translation();

    // 90° to the right, which swings the camera to the player's left.
    player.move_mouse(Vec2::new(600.0, 0.0));
    player.wait(2.0);
    assert!(behind.z > 1.0);
    assert_near(
        place(&player.app, camera).translation(),
        [-behind.z, behind.y, 0.0],
    );
}
