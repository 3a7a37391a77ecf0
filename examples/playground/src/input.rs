//! What the player asks for in one frame. The script fills in the same struct.

use macroquad::prelude::*;

const DEGREES_PER_PIXEL: f32 = 0.2;

pub const KEYS: [(&str, &str); 20] = [
    ("WASD", "walk"),
    ("Shift", "run"),
    ("Space", "jump"),
    ("Drag, arrows", "look"),
    ("Wheel", "distance"),
    ("V", "first person"),
    ("L", "lock on"),
    ("R", "aim"),
    ("T", "swap"),
    ("M", "map"),
    ("C", "cutscene"),
    ("F", "fire"),
    ("X", "shake"),
    ("Z", "zoom"),
    ("Q E", "lean"),
    ("1", "lines"),
    ("2", "why"),
    ("3", "tune"),
    ("4", "ignore walls"),
    ("Tab", "next place"),
];

/// Something that happens once for each press of a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Jump,
    Fire,
    Quake,
    FirstPerson,
    LockOn,
    Sights,
    Swap,
    Map,
    Cutscene,
    Lines,
    Explain,
    Tune,
    Walls,
}

#[derive(Default)]
pub struct Input {
    /// Right and forward, as the camera sees them.
    pub walk: Vec2,
    pub run: bool,
    /// Degrees right and up.
    pub look: Vec2,
    /// Right and up, from −1 to 1.
    pub stick: Vec2,
    /// Notches of the mouse wheel.
    pub wheel: f32,
    pub zoom: bool,
    pub lean: f32,
    pub actions: Vec<Action>,
    pub pointer: Pointer,
}

#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub position: Vec2,
    pub pressed: bool,
    pub down: bool,
}

impl Input {
    pub fn read() -> Self {
        use KeyCode as Key;
        let axis = |plus, minus| f32::from(is_key_down(plus)) - f32::from(is_key_down(minus));
        let bindings = [
            (Key::Space, Action::Jump),
            (Key::F, Action::Fire),
            (Key::X, Action::Quake),
            (Key::V, Action::FirstPerson),
            (Key::L, Action::LockOn),
            (Key::R, Action::Sights),
            (Key::T, Action::Swap),
            (Key::M, Action::Map),
            (Key::C, Action::Cutscene),
            (Key::Key1, Action::Lines),
            (Key::Key2, Action::Explain),
            (Key::Key3, Action::Tune),
            (Key::Key4, Action::Walls),
        ];
        let pressed = |(key, action)| is_key_pressed(key).then_some(action);
        let down = is_mouse_button_down(MouseButton::Left);
        // A finger comes down anywhere, and the way there is no part of its drag.
        let is_held = |button| is_mouse_button_down(button) && !is_mouse_button_pressed(button);
        let dragging = is_held(MouseButton::Left) || is_held(MouseButton::Right);
        // Macroquad gives the way back to the last position, in half screens.
        let dragged = mouse_delta_position() * vec2(-screen_width(), screen_height()) / 2.0;
        Self {
            walk: vec2(axis(Key::D, Key::A), axis(Key::W, Key::S)).normalize_or_zero(),
            run: is_key_down(Key::LeftShift),
            look: dragged * DEGREES_PER_PIXEL * f32::from(dragging),
            stick: vec2(axis(Key::Right, Key::Left), axis(Key::Up, Key::Down)),
            // Platforms disagree on the size of a notch.
            wheel: mouse_wheel().1.clamp(-1.0, 1.0),
            zoom: is_key_down(Key::Z),
            lean: axis(Key::E, Key::Q),
            actions: bindings.into_iter().filter_map(pressed).collect(),
            pointer: Pointer {
                position: mouse_position().into(),
                pressed: is_mouse_button_pressed(MouseButton::Left),
                down,
            },
        }
    }
}
