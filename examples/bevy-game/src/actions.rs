//! Turns keys into what the player wants.

use crate::player::View;

use bevy::prelude::*;

pub const KEYS: &str =
    "WASD walk   Space jump   mouse look   Esc cursor   Shift aim   F fire   Tab lock on   X let go
C cutscene   Enter skip   R respawn   P pause and photo (Q, E fly)   F5 save   F9 load   F1 tools";

/// What is held.
#[derive(Resource, Default)]
pub struct Controls {
    /// Right and forward.
    pub movement: Vec2,
    pub aims: bool,
    pub is_paused: bool,
    pub shows_tools: bool,
    /// Whether a menu has the keys.
    pub is_in_menu: bool,
}

/// What happens once.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Jump,
    Fire,
    NextEnemy,
    LetGo,
    PlayCutscene,
    SkipCutscene,
    Respawn,
    Save,
    Load,
}

const BINDINGS: [(KeyCode, Action); 9] = [
    (KeyCode::Space, Action::Jump),
    (KeyCode::KeyF, Action::Fire),
    (KeyCode::Tab, Action::NextEnemy),
    (KeyCode::KeyX, Action::LetGo),
    (KeyCode::KeyC, Action::PlayCutscene),
    (KeyCode::Enter, Action::SkipCutscene),
    (KeyCode::KeyR, Action::Respawn),
    (KeyCode::F5, Action::Save),
    (KeyCode::F9, Action::Load),
];

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_message::<Action>()
        .add_systems(
            Update,
            (hold, press, pause).chain().in_set(crate::Phase::Input),
        );
}

fn hold(keys: Res<ButtonInput<KeyCode>>, mut controls: ResMut<Controls>) {
    let axis = |more, less| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    controls.movement = Vec2::new(
        axis(KeyCode::KeyD, KeyCode::KeyA),
        axis(KeyCode::KeyW, KeyCode::KeyS),
    );
    controls.aims = keys.pressed(KeyCode::ShiftLeft);
    controls.is_paused ^= keys.just_pressed(KeyCode::KeyP);
    controls.shows_tools ^= keys.just_pressed(KeyCode::F1);
}

fn press(
    keys: Res<ButtonInput<KeyCode>>,
    controls: Res<Controls>,
    view: Res<View>,
    mut actions: MessageWriter<Action>,
) {
    let is_allowed = |action| match action {
        _ if controls.is_paused || controls.is_in_menu => false,
        Action::SkipCutscene => view.is_cinematic,
        Action::Fire => controls.aims && !view.is_cinematic,
        _ => !view.is_cinematic,
    };
    let pressed = BINDINGS
        .iter()
        .filter(|&&(key, action)| keys.just_pressed(key) && is_allowed(action));
    actions.write_batch(pressed.map(|&(_, action)| action));
}

fn pause(controls: Res<Controls>, mut time: ResMut<Time<Virtual>>) {
    match controls.is_paused {
        true => time.pause(),
        false => time.unpause(),
    }
}
