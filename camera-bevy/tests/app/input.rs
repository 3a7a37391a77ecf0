//! `RigInput`, with simulated devices.

use crate::common::*;
use crate::player::{Player, SIZE};
use bevy::camera::Viewport;
use bevy::input::gestures::PinchGesture;
use bevy::input::{mouse::MouseScrollUnit, touch::TouchPhase::*};
use bevy::prelude::*;
use camera_bevy::camera_rig::{Adjusting, PlayerSettings};
use camera_bevy::prelude::*;

camera_rig! {
    pub rig Mixed {
        default: Round,
        camera Round { body: DynamicOrbit { yaw_speed: 90deg } }
        camera Map { priority: 1, body: Overview }
        camera Free { priority: 2, body: Fly }
        camera Still { priority: 3, body: Tripod { position: (0, 2, 9) } }
        blends { _ -> _: cut }
    }
}

pub fn playing(shown: MixedCamera, input: RigInput) -> (Player, Entity) {
    let (mut app, _, camera) = game::<Mixed>();
    insert(&mut app, camera, input);
    rig::<Mixed>(&mut app, camera).push(shown);
    (Player::of(app), camera)
}

pub fn ungrabbed() -> RigInput {
    RigInput {
        grabs_cursor: false,
        ..default()
    }
}

fn shot(player: &mut Player, camera: Entity) -> Shot<MixedCamera> {
    rig::<Mixed>(&mut player.app, camera).shot()
}

#[track_caller]
pub fn assert_yaw(player: &mut Player, camera: Entity, degrees: f32) {
    let yaw = rig::<Mixed>(&mut player.app, camera)
        .look_angles()
        .0
        .as_degrees();
    assert!((yaw - degrees).abs() < 0.01, "{yaw} is not {degrees}");
}

/// The point of level ground at these pixels.
fn ground(player: &mut Player, camera: Entity, pixels: Vec2) -> Vec3 {
    let ray = shot(player, camera).ray(ScreenPoint::from_pixels(pixels, SIZE), 1.0);
    let (from, way) = (Vec3::from(ray.from), Vec3::from(ray.direction()));
    from - way * from.y / way.y
}

#[test]
fn the_cursor_is_grabbed_until_escape_or_lost_focus_and_again_by_a_click() {
    let (mut player, camera) = playing(MixedCamera::Round, default());
    let ways: [fn(&mut Player); 2] = [
        |it| it.hold(KeyCode::Escape, 0.0),
        |it| it.window().focused = false,
    ];
    for (turns, let_go) in [15.0, 30.0].into_iter().zip(ways) {
        player.move_mouse(vec2(100.0, 0.0));
        assert!(player.is_grabbed());
        let_go(&mut player);
        player.move_mouse(vec2(100.0, 0.0));
        player.window().focused = true;
        player.wait(0.1);
        assert!(!player.is_grabbed());
        assert_yaw(&mut player, camera, turns);
        player.drag(MouseButton::Left, SIZE / 2.0, Vec2::ZERO);
    }
    player.app.world_mut().despawn(camera);
    player.wait(0.1);
    assert!(!player.is_grabbed());
}

#[test]
fn a_fixed_camera_keeps_the_grab_and_a_map_or_a_menu_ends_it() {
    let (mut player, camera) = playing(MixedCamera::Round, default());
    let mut is_grabbed_with = |shown, has_input| {
        let mut rig = rig::<Mixed>(&mut player.app, camera);
        rig.push(shown);
        rig.set_input_enabled(has_input);
        player.wait(0.1);
        player.is_grabbed()
    };
    assert!(is_grabbed_with(MixedCamera::Still, true));
    assert!(!is_grabbed_with(MixedCamera::Map, true));
    assert!(!is_grabbed_with(MixedCamera::Still, true));
    assert!(!is_grabbed_with(MixedCamera::Round, false));
    assert!(is_grabbed_with(MixedCamera::Round, true));
}

#[test]
fn it_obeys_the_players_settings() {
    let (mut player, camera) = playing(MixedCamera::Round, default());
    let mut settings = PlayerSettings::DEFAULT;
    (settings.yaw_sensitivity, settings.invert_yaw) = (2.0, true);
    rig::<Mixed>(&mut player.app, camera).set_player_settings(settings);
    player.move_mouse(vec2(100.0, 0.0));
    assert_yaw(&mut player, camera, -30.0);
}

#[test]
fn lines_pixels_and_pinches_zoom_alike_toward_the_pointer() {
    let zooms: [fn(&mut Player); 3] = [
        |it| it.scroll(MouseScrollUnit::Line, 2.0),
        |it| (0..8).for_each(|_| it.scroll(MouseScrollUnit::Pixel, 25.0)),
        |it| it.send(PinchGesture(-2.0 * 0.85_f32.ln())),
    ];
    for zoom in zooms {
        let ((mut player, camera), at) = (playing(MixedCamera::Map, default()), vec2(900.0, 500.0));
        let held = ground(&mut player, camera, at);
        player.point_at(at);
        zoom(&mut player);
        player.wait(2.0);
        assert!((shot(&mut player, camera).focus_distance - 30.0 * 0.85 * 0.85).abs() < 0.01);
        assert_near(ground(&mut player, camera, at), held);
    }
}

#[test]
fn a_map_is_dragged_by_the_left_button_and_orbited_by_the_right() {
    let ((mut player, camera), from) = (playing(MixedCamera::Map, default()), vec2(400.0, 300.0));
    let held = ground(&mut player, camera, from);
    player.drag(MouseButton::Left, from, vec2(300.0, 200.0));
    assert_near(ground(&mut player, camera, vec2(700.0, 500.0)), held);
    player.drag(MouseButton::Right, from, vec2(200.0, 0.0));
    assert_yaw(&mut player, camera, 30.0);
}

#[test]
fn two_fingers_keep_the_ground_under_both() {
    let (mut player, camera) = playing(MixedCamera::Map, default());
    let [a, b] = [vec2(540.0, 360.0), vec2(740.0, 360.0)];
    let held = [a, b].map(|it| ground(&mut player, camera, it));
    player.touch(1, Started, a);
    player.touch(2, Started, b);
    player.wait(0.1);
    assert_near(ground(&mut player, camera, a), held[0]);
    let ends = [vec2(450.0, 340.0), vec2(830.0, 380.0)];
    for share in (1..=20_u8).map(|it| f32::from(it) / 20.0) {
        player.touch(1, Moved, a.lerp(ends[0], share));
        player.touch(2, Moved, b.lerp(ends[1], share));
    }
    player.wait(2.0);
    // The tilt shortens a twist on screen. Twisted the wrong way, each would be 0.9 off, and unzoomed 3.
    for (end, held) in ends.into_iter().zip(held) {
        assert!(ground(&mut player, camera, end).distance(held) < 0.3);
    }
}

#[test]
fn one_finger_looks_only_while_it_moves() {
    let (mut player, camera) = playing(MixedCamera::Round, default());
    player.touch(7, Started, vec2(300.0, 300.0));
    player.touch(7, Moved, vec2(500.0, 300.0));
    player.wait(0.5);
    assert_yaw(&mut player, camera, 30.0);
}

#[test]
fn keys_fly() {
    let (mut player, camera) = playing(MixedCamera::Free, default());
    for (key, way) in [
        (KeyCode::KeyD, Vec3::X),
        (KeyCode::KeyE, Vec3::Y),
        (KeyCode::ArrowLeft, Vec3::NEG_X),
    ] {
        let from = place(&player.app, camera).translation();
        player.hold(key, 0.5);
        player.wait(3.0);
        assert_near(
            (place(&player.app, camera).translation() - from).normalize(),
            way,
        );
    }
}

#[test]
fn each_camera_has_its_own_gamepad_and_its_own_part_of_the_window() {
    let (mut player, left) = playing(MixedCamera::Round, ungrabbed());
    let subject = spawn_at(&mut player.app, [0.0; 3]);
    let (right, pads) = (
        spawn_camera::<Mixed>(&mut player.app, subject),
        [player.connect(), player.connect()],
    );
    insert(
        &mut player.app,
        right,
        RigInput {
            gamepad: WhichGamepad::Only(pads[1]),
            ..ungrabbed()
        },
    );
    // Viewports are in physical pixels, and the cursor in logical ones.
    player
        .window()
        .resolution
        .set_scale_factor_override(Some(2.0));
    for (camera, x) in [(left, 0), (right, 640)] {
        let viewport = Viewport {
            physical_position: uvec2(x, 0),
            physical_size: uvec2(640, 720),
            ..default()
        };
        insert(
            &mut player.app,
            camera,
            Camera {
                viewport: Some(viewport),
                ..default()
            },
        );
    }
    player.wait(0.1);
    // It begins on the left, and ends on the right.
    player.drag(MouseButton::Left, vec2(200.0, 100.0), vec2(200.0, 0.0));
    assert_yaw(&mut player, left, 30.0);
    assert_yaw(&mut player, right, 0.0);
    for (pad, turned) in pads.into_iter().zip([[75.0, 0.0], [75.0, 45.0]]) {
        player.tilt(pad, GamepadAxis::RightStickX, 1.0);
        run(&mut player.app, 29);
        player.tilt(pad, GamepadAxis::RightStickX, 0.0);
        assert_yaw(&mut player, left, turned[0]);
        assert_yaw(&mut player, right, turned[1]);
    }
}

#[cfg(feature = "window")]
#[test]
fn it_yields_to_ui_that_shows_or_takes_clicks() {
    use bevy::picking::{
        backend::HitData,
        hover::{HoverMap, Hovered},
        pointer::PointerId,
    };
    type Spawn = fn(&mut App) -> Entity;
    let cases: [(Spawn, f32); 5] = [
        (|app| spawn(app, Node::default()), 15.0),
        (|app| spawn(app, at(0.0, 0.0, 0.0)), 15.0),
        (|app| spawn(app, (Node::default(), Hovered::default())), 0.0),
        (|app| spawn(app, ImageNode::default()), 0.0),
        (
            |app| {
                let panel = spawn(app, (Node::default(), BackgroundColor(Color::BLACK)));
                spawn(app, (Node::default(), ChildOf(panel)))
            },
            0.0,
        ),
    ];
    for (spawn, yaw) in cases {
        let (mut player, camera) = playing(MixedCamera::Round, ungrabbed());
        let hit = (
            spawn(&mut player.app),
            HitData::new(camera, 0.0, None, None),
        );
        player.app.register_type::<(BackgroundColor, ImageNode)>();
        player
            .app
            .insert_resource(HoverMap([(PointerId::Mouse, [hit].into())].into()));
        player.drag(MouseButton::Left, SIZE / 2.0, vec2(100.0, 0.0));
        assert_yaw(&mut player, camera, yaw);
    }
}
