//! Reads the player's devices for a rig. `ui` finds the pointers that a UI has, `cursor` grabs the
//! mouse, and `devices` and `touch` turn what is left into looks and controls.

mod cursor;
mod devices;
mod touch;
mod ui;

use crate::CameraRig;
use bevy_app::{App, RunFixedMainLoop, RunFixedMainLoopSystems};
use bevy_ecs::prelude::*;
use bevy_input::gamepad::{GamepadAxis, GamepadButton};
use bevy_input::keyboard::KeyCode;
use bevy_input::mouse::MouseButton;
use bevy_math::{Rect, Vec2};
use camera_rig::{Angle, Control, Look, Rig, ScreenPoint, ViewKind, host};

/// Put `RigInput::default()` beside a [`CameraRig`], and the player's devices drive whichever camera shows.
///
/// It only calls [`Rig::look`] and [`Rig::control`], before `FixedUpdate` and `Update`. So the player's
/// settings apply, and a game with its own input can leave it out. `set_input_enabled(false)` mutes it and
/// frees the cursor, as for a menu.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Hands)]
pub struct RigInput {
    /// Whether it reads the keyboard, the mouse and touches. A pointer counts only in the camera's viewport.
    pub keyboard_and_pointer: bool,
    /// The gamepad that it reads.
    pub gamepad: WhichGamepad,
    /// Whether it grabs the cursor for a camera that the player steers, until `release_key` is pressed or the
    /// window loses focus. A click takes it again. Without this, a drag with any bound button looks.
    pub grabs_cursor: bool,
    /// The key that lets go of the cursor.
    pub release_key: Option<KeyCode>,
    /// The buttons that drag the ground under an `Overview`.
    pub drag_buttons: Vec<MouseButton>,
    /// The buttons that orbit it.
    pub orbit_buttons: Vec<MouseButton>,
    /// How far the view turns for each pixel that the mouse or a finger moves.
    pub turn_per_pixel: Angle,
    /// The factor on the distance for each line that the wheel scrolls up.
    pub zoom_per_line: f32,
    /// How many pixels of a trackpad's scrolling count as a line.
    pub pixels_per_line: f32,
    /// Each set of keys that pans or flies: forward, left, back and right.
    pub move_keys: Vec<[KeyCode; 4]>,
    /// The keys that fly down and up. They turn an `Overview` left and right.
    pub rise_keys: Option<[KeyCode; 2]>,
    /// The axes that look right and up.
    pub look_stick: Option<[GamepadAxis; 2]>,
    /// The axes that pan or fly right and forward.
    pub move_stick: Option<[GamepadAxis; 2]>,
    /// The buttons that zoom out and in.
    pub zoom_buttons: Option<[GamepadButton; 2]>,
    /// The buttons that fly down and up.
    pub rise_buttons: Option<[GamepadButton; 2]>,
}

/// The gamepad that a [`RigInput`] reads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WhichGamepad {
    /// Each one that no other `RigInput` names.
    #[default]
    Any,
    /// The one with this entity.
    Only(Entity),
    /// None at all.
    None,
}

impl RigInput {
    /// The default bindings, for a player who has this gamepad and nothing else.
    #[must_use]
    pub fn gamepad(gamepad: Entity) -> Self {
        Self {
            keyboard_and_pointer: false,
            gamepad: WhichGamepad::Only(gamepad),
            ..Self::default()
        }
    }

    fn turn(&self, pixels: Vec2) -> Look {
        Look::delta(
            self.turn_per_pixel * pixels.x,
            self.turn_per_pixel * -pixels.y,
        )
    }
}

impl Default for RigInput {
    fn default() -> Self {
        use KeyCode::*;
        Self {
            keyboard_and_pointer: true,
            gamepad: WhichGamepad::Any,
            grabs_cursor: true,
            release_key: Some(Escape),
            drag_buttons: vec![MouseButton::Left, MouseButton::Middle],
            orbit_buttons: vec![MouseButton::Right],
            turn_per_pixel: Angle::degrees(0.15),
            zoom_per_line: 0.85,
            pixels_per_line: 100.0,
            move_keys: vec![
                [KeyW, KeyA, KeyS, KeyD],
                [ArrowUp, ArrowLeft, ArrowDown, ArrowRight],
            ],
            rise_keys: Some([KeyQ, KeyE]),
            look_stick: Some([GamepadAxis::RightStickX, GamepadAxis::RightStickY]),
            move_stick: Some([GamepadAxis::LeftStickX, GamepadAxis::LeftStickY]),
            zoom_buttons: Some([GamepadButton::DPadDown, GamepadButton::DPadUp]),
            rise_buttons: Some([GamepadButton::LeftTrigger2, GamepadButton::RightTrigger2]),
        }
    }
}

/// What the camera that shows wants of the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Steering {
    /// It turns with each move.
    Looks,
    /// It is a map, which the pointer drags.
    Points,
    /// Nothing. A cursor that is grabbed stays so, or it would show in each zone and cutscene.
    #[default]
    Fixed,
    /// The game has switched input off.
    Muted,
}

impl Steering {
    pub fn of(rig: &impl Rig) -> Self {
        match rig.shot() {
            _ if !host::is_input_enabled(rig) => Self::Muted,
            shot if !shot.accepts_input => Self::Fixed,
            shot if shot.view == ViewKind::TopDown => Self::Points,
            _ if host::is_steered(rig) => Self::Looks,
            _ => Self::Fixed,
        }
    }
}

/// What the player is doing to one camera.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct Hands {
    /// The window, and the camera's viewport in its logical pixels.
    window: Option<Entity>,
    viewport: Rect,
    steering: Steering,
    /// Whether the mouse is this camera's, by being in its viewport or by a grab.
    mouse: Mouse,
    /// The button that went down on the picture and is still held, and where the cursor was last seen.
    press: Option<(MouseButton, Vec2)>,
    /// The touches that began on the picture, and where each was in the last frame.
    fingers: Vec<(u64, Vec2)>,
    looks: Vec<Look>,
    controls: Vec<Control>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Mouse {
    #[default]
    Elsewhere,
    At(Vec2),
    Grabbed,
}

impl Hands {
    fn screen_point(&self, pixels: Vec2) -> ScreenPoint {
        ScreenPoint::from_pixels(pixels - self.viewport.min, self.viewport.size())
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Reading;

/// This is after all of `PreUpdate`, in which Bevy reads devices and finds what the pointers are over.
pub(crate) fn add_reading(app: &mut App) {
    let reading = (
        ui::survey,
        cursor::locate,
        cursor::grab,
        devices::mouse,
        devices::keys_and_gamepads,
        touch::read,
    );
    app.init_resource::<ui::Taken>().add_systems(
        RunFixedMainLoop,
        reading
            .chain()
            .in_set(Reading)
            .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
    );
}

pub(crate) fn add_delivery<R: Rig>(app: &mut App) {
    let delivery = deliver::<R>
        .after(Reading)
        .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop);
    app.add_systems(RunFixedMainLoop, delivery);
}

fn deliver<R: Rig>(mut rigs: Query<(&mut CameraRig<R>, &mut Hands)>) {
    for (mut rig, mut hands) in &mut rigs {
        hands.looks.drain(..).for_each(|look| rig.look(look));
        hands
            .controls
            .drain(..)
            .for_each(|control| rig.control(control));
    }
}
