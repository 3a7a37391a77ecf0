//! Plays each example with no window.

#![allow(
    clippy::duplicate_mod,
    dead_code,
    reason = "each example is a program, with its own `common` and `main`"
)]

#[path = "../../examples/co_op.rs"]
mod co_op;
#[path = "../../examples/pixel_art.rs"]
mod pixel_art;
#[path = "../../examples/racing.rs"]
mod racing;
#[path = "../../examples/strategy.rs"]
mod strategy;
#[path = "../../examples/third_person.rs"]
mod third_person;

use crate::common::*;
use crate::player::{Player, SIZE};
use bevy::prelude::*;
use camera_bevy::prelude::*;

fn only<C: Component>(player: &mut Player) -> Entity {
    let world = player.app.world_mut();
    world
        .query_filtered::<Entity, With<C>>()
        .single(world)
        .unwrap()
}

fn place_of<C: Component>(player: &mut Player) -> Transform {
    let entity = only::<C>(player);
    place(&player.app, entity).compute_transform()
}

#[test]
fn each_has_at_most_twelve_lines_of_camera_code() {
    let sources = [
        include_str!("../../examples/co_op.rs"),
        include_str!("../../examples/pixel_art.rs"),
        include_str!("../../examples/racing.rs"),
        include_str!("../../examples/strategy.rs"),
        include_str!("../../examples/third_person.rs"),
    ];
    for source in sources {
        let (before, rest) = source.split_once("fn spawn_camera").unwrap();
        let (code, after) = rest.split_once("\n}\n").unwrap();
        assert!(code.lines().count() < 12, "{code}");
        assert!(
            !(before.to_owned() + after)
                .replace("CameraRigPlugin", "")
                .contains("CameraRig")
        );
    }
}

#[test]
fn third_person_walks_where_the_mouse_has_turned_and_stays_above_ground() {
    let mut player = Player::of(app(third_person::game));
    player.move_mouse(vec2(600.0, 0.0));
    player.wait(1.0);
    player.hold(KeyCode::KeyW, 1.0);
    assert_near(
        place_of::<third_person::common::Player>(&mut player)
            .translation
            .normalize(),
        Vec3::X,
    );
    player.move_mouse(vec2(0.0, -600.0));
    player.wait(1.0);
    let eye = place_of::<Camera>(&mut player);
    assert!(eye.translation.y > 0.1 && eye.forward().y > 0.3);
}

#[test]
fn strategy_pans_at_the_edge_as_far_as_its_bounds() {
    let mut player = Player::of(app(strategy::game));
    player.point_at(vec2(SIZE.x - 1.0, SIZE.y / 2.0));
    player.wait(5.0);
    assert!((place_of::<Camera>(&mut player).translation.x - 70.0).abs() < 0.01);
    assert!(!player.is_grabbed());
}

#[test]
fn racing_stays_close_behind_at_speed() {
    let mut player = Player::of(app(racing::game));
    player.hold(KeyCode::KeyW, 5.0);
    let (car, eye) = (
        place_of::<racing::common::Player>(&mut player),
        place_of::<Camera>(&mut player),
    );
    let camera = only::<Camera>(&mut player);
    assert!(
        car.translation.z < -100.0
            && (4.0..10.0).contains(&(eye.translation.z - car.translation.z))
    );
    assert!(fov::<racing::Race>(&mut player.app, camera) > 65.0);
}

#[test]
fn co_op_splits_when_one_walks_off_and_joins_when_they_leave() {
    let mut player = Player::of(app(co_op::game));
    let showing = |player: &mut Player| {
        player.wait(1.5);
        let world = player.app.world_mut();
        world
            .query::<&Camera>()
            .iter(world)
            .filter(|it| it.is_active)
            .count()
    };
    assert_eq!(showing(&mut player), 1);
    player.hold(KeyCode::KeyA, 4.0);
    assert_eq!(showing(&mut player), 2);
    player.hold(KeyCode::Digit3, 0.0);
    assert_eq!(showing(&mut player), 3);
    player.hold(KeyCode::Digit1, 0.0);
    assert_eq!(showing(&mut player), 1);
}

#[test]
fn pixel_art_keeps_to_whole_pixels_in_an_odd_window() {
    let mut player = Player::of(app(pixel_art::game));
    player.window().resolution.set(1366.0, 768.0);
    player.hold(KeyCode::KeyD, 2.0);
    let (camera, x) = (
        only::<Camera>(&mut player),
        place_of::<Camera>(&mut player).translation.x,
    );
    assert_eq!(
        rig::<pixel_art::Platformer>(&mut player.app, camera)
            .shot()
            .ortho_height(),
        Some(768.0 / 4.0)
    );
    assert!(x > 100.0 && (4.0 * x).fract() == 0.0, "{x}");
}
