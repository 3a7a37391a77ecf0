//! An orbit that keeps out of walls. WASD walks, the mouse or the right stick looks, the wheel zooms, and
//! Escape frees the cursor.

pub(crate) mod common;

use bevy::prelude::*;
use camera_bevy::prelude::*;
use common::Player;

camera_rig! {
    pub(crate) rig Game {
        camera Explore { body: DynamicOrbit { offset: (0, 1.6, 0) }, constraints: [Collide] }
    }
}

fn spawn_camera(mut commands: Commands, player: Single<Entity, With<Player>>) {
    let rig = CameraRig::new(Game::new(), *player);
    commands.spawn((Camera3d::default(), rig, RigInput::default()));
}

pub(crate) fn game(app: &mut App) {
    app.add_plugins(CameraRigPlugin::<Game>::default().with_avian());
    app.add_plugins(common::field(4.0))
        .add_systems(PostStartup, spawn_camera)
        .add_systems(Update, common::walk);
    app.world_mut()
        .spawn((Player(common::WASD), common::figure(220.0)));
}

fn main() -> AppExit {
    common::run(game)
}
