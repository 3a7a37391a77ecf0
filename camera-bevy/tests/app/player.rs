//! A window and devices for a headless app. They write the messages that a real one would get.

use crate::common::*;
use bevy::input::gamepad::*;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseMotion, MouseScrollUnit, MouseWheel};
use bevy::input::{ButtonState, InputPlugin, touch::TouchPhase};
use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorOptions, PrimaryWindow};

pub const SIZE: Vec2 = vec2(1280.0, 720.0);

pub struct Player {
    pub app: App,
    pub window: Entity,
}

impl Player {
    pub fn of(mut app: App) -> Self {
        set_frame_rate(&mut app, 60);
        app.add_plugins(InputPlugin).finish();
        let window = spawn(&mut app, (Window::default(), PrimaryWindow));
        run(&mut app, 3);
        Self { app, window }
    }

    pub fn wait(&mut self, seconds: f32) {
        run(&mut self.app, (60.0 * seconds) as usize);
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
        self.app.update();
    }

    pub fn window(&mut self) -> Mut<'_, Window> {
        self.app.world_mut().get_mut(self.window).unwrap()
    }

    pub fn is_grabbed(&self) -> bool {
        let options = self.app.world().get::<CursorOptions>(self.window).unwrap();
        assert_eq!(options.visible, options.grab_mode != CursorGrabMode::Locked);
        !options.visible
    }

    pub fn key(&mut self, key_code: KeyCode, is_down: bool) {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: state(is_down),
            text: None,
            repeat: false,
            window: self.window,
        });
    }

    pub fn hold(&mut self, key: KeyCode, seconds: f32) {
        self.key(key, true);
        self.wait(seconds);
        self.key(key, false);
    }

    pub fn button(&mut self, button: MouseButton, is_down: bool) {
        self.send(MouseButtonInput {
            button,
            state: state(is_down),
            window: self.window,
        });
    }

    pub fn point_at(&mut self, to: Vec2) {
        self.window().set_cursor_position(Some(to));
    }

    pub fn move_mouse(&mut self, delta: Vec2) {
        if let Some(from) = self.window().cursor_position() {
            self.point_at(from + delta);
        }
        self.send(MouseMotion { delta });
    }

    pub fn drag(&mut self, button: MouseButton, from: Vec2, delta: Vec2) {
        self.point_at(from);
        self.button(button, true);
        (0..10).for_each(|_| self.move_mouse(delta / 10.0));
        self.button(button, false);
    }

    pub fn scroll(&mut self, unit: MouseScrollUnit, y: f32) {
        self.send(MouseWheel {
            unit,
            x: 0.0,
            y,
            window: self.window,
            phase: TouchPhase::Moved,
        });
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id,
        });
    }

    pub fn connect(&mut self) -> Entity {
        spawn(&mut self.app, Gamepad::default())
    }

    pub fn tilt(&mut self, gamepad: Entity, axis: GamepadAxis, value: f32) {
        self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(
            gamepad, axis, value,
        )));
    }
}

fn state(is_down: bool) -> ButtonState {
    if is_down {
        ButtonState::Pressed
    } else {
        ButtonState::Released
    }
}
