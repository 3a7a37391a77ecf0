//! Turns the mouse, a trackpad, keys and gamepads into looks and controls.

use super::ui::Taken;
use super::{Hands, Mouse, RigInput, Steering, WhichGamepad};
use bevy_ecs::prelude::*;
use bevy_input::gestures::PinchGesture;
use bevy_input::mouse::{AccumulatedMouseMotion, MouseScrollUnit, MouseWheel};
use bevy_input::prelude::*;
use bevy_math::Vec2;
use bevy_time::{Real, Time, Virtual};
use bevy_window::Window;
use camera_rig::{Control, Look};

/// A zoom button counts as this many lines of the wheel in a second.
const LINES_HELD: f32 = 8.0;

pub(super) fn mouse(
    mut cameras: Query<(&RigInput, &mut Hands)>,
    windows: Query<&Window>,
    buttons: If<Res<ButtonInput<MouseButton>>>,
    motion: If<Res<AccumulatedMouseMotion>>,
    // Bevy's sum of scrolling adds lines to pixels.
    mut wheel: If<MessageReader<MouseWheel>>,
    mut pinches: If<MessageReader<PinchGesture>>,
) {
    let (scrolls, pinch) = (
        Vec::from_iter(wheel.read()),
        pinches.read().map(|it| it.0).sum::<f32>(),
    );
    for (input, mut hands) in &mut cameras {
        // A press stays with the camera that it began on, wherever the cursor goes.
        let cursor = hands
            .window
            .and_then(|it| windows.get(it).ok()?.cursor_position());
        let held = hands.press.filter(|&(button, _)| buttons.pressed(button));
        let mut bound = input.drag_buttons.iter().chain(&input.orbit_buttons);
        hands.press = match (held, hands.mouse) {
            (Some((button, last)), _) => Some((button, cursor.unwrap_or(last))),
            (None, Mouse::At(at)) => bound
                .find(|&&it| buttons.just_pressed(it))
                .map(|&it| (it, at)),
            _ => None,
        };
        let (looks, pointer) = match (hands.press, hands.mouse) {
            (_, Mouse::Grabbed) => (true, None),
            (Some((button, at)), _)
                if hands.steering == Steering::Points && input.drag_buttons.contains(&button) =>
            {
                (false, Some(Control::Drag(hands.screen_point(at))))
            }
            (Some(_), _) => (true, None),
            (None, Mouse::At(at)) => (false, Some(Control::Point(hands.screen_point(at)))),
            (None, Mouse::Elsewhere) => continue,
        };
        hands.controls.extend(pointer);
        hands
            .looks
            .extend((looks && motion.delta != Vec2::ZERO).then(|| input.turn(motion.delta)));
        let lines = scrolls.iter().map(|it| match it.unit {
            MouseScrollUnit::Line => it.y,
            MouseScrollUnit::Pixel => it.y / input.pixels_per_line,
        });
        hands.zoom(input.zoom_per_line.powf(lines.sum()) * (-pinch).exp());
    }
}

pub(super) fn keys_and_gamepads(
    mut cameras: Query<(&RigInput, &mut Hands)>,
    gamepads: Query<(Entity, &Gamepad)>,
    keys: If<Res<ButtonInput<KeyCode>>>,
    taken: Res<Taken>,
    real_time: Res<Time<Real>>,
    game_time: Res<Time<Virtual>>,
) {
    let dt = real_time.delta().min(game_time.max_delta());
    let named = Vec::from_iter(cameras.iter().map(|(input, _)| input.gamepad));
    for (input, mut hands) in &mut cameras {
        let (mut way, mut rise, mut turn, mut lines) = (Vec2::ZERO, 0.0, Vec2::ZERO, 0.0);
        if input.keyboard_and_pointer && !taken.keyboard {
            let axis = |[less, more]: [KeyCode; 2]| {
                f32::from(keys.pressed(more)) - f32::from(keys.pressed(less))
            };
            for &[forward, left, back, right] in &input.move_keys {
                way += Vec2::new(axis([left, right]), axis([back, forward]));
            }
            match hands.steering {
                Steering::Points => turn.x = input.rise_keys.map_or(0.0, axis),
                _ => rise = input.rise_keys.map_or(0.0, axis),
            }
        }
        let is_its = |&(entity, _): &(Entity, &Gamepad)| match input.gamepad {
            WhichGamepad::Any => !named.contains(&WhichGamepad::Only(entity)),
            one => one == WhichGamepad::Only(entity),
        };
        for (_, pad) in gamepads.iter().filter(is_its) {
            let stick =
                |axes: [GamepadAxis; 2]| Vec2::from(axes.map(|it| pad.get(it).unwrap_or(0.0)));
            let axis = |[less, more]: [GamepadButton; 2]| {
                pad.get(more).unwrap_or(0.0) - pad.get(less).unwrap_or(0.0)
            };
            way += input.move_stick.map_or(Vec2::ZERO, stick);
            turn += input.look_stick.map_or(Vec2::ZERO, stick);
            rise += input.rise_buttons.map_or(0.0, axis);
            lines += input.zoom_buttons.map_or(0.0, axis) * LINES_HELD * dt.as_secs_f32();
        }
        hands
            .looks
            .extend((turn != Vec2::ZERO).then(|| Look::stick(turn.clamp_length_max(1.0), dt)));
        hands
            .controls
            .extend((way != Vec2::ZERO).then(|| Control::Move(way.clamp_length_max(1.0).into())));
        hands
            .controls
            .extend((rise != 0.0).then(|| Control::Rise(rise.clamp(-1.0, 1.0))));
        hands.zoom(input.zoom_per_line.powf(lines));
    }
}

impl Hands {
    pub(super) fn zoom(&mut self, factor: f32) {
        self.controls
            .extend((factor != 1.0).then_some(Control::Zoom(factor)));
    }
}
