//! A view of a map. WASD and the screen's edges pan, the left button drags the ground, the right one orbits,
//! and the wheel zooms toward the pointer. A gamepad and touches work too.

mod common;

use bevy::prelude::*;
use camera_bevy::prelude::*;

camera_rig! {
    pub(crate) rig Campaign {
        targets: [],
        camera Map { body: Overview { bounds: [(-70, 0, -70), (70, 0, 70)] } }
    }
}

fn spawn_camera(mut commands: Commands) {
    let rig = CameraRig::without_targets(Campaign::new());
    commands.spawn((Camera3d::default(), rig, RigInput::default()));
}

pub(crate) fn game(app: &mut App) {
    app.add_plugins(CameraRigPlugin::<Campaign>::default().with_avian())
        .add_plugins(common::field(8.0))
        .add_systems(Startup, spawn_camera);
    for x in [-4.0, -2.0, 0.0, 2.0, 4.0] {
        app.world_mut().spawn((
            Transform::from_xyz(x, 0.0, 0.0),
            Visibility::default(),
            common::figure(0.0),
        ));
    }
}

fn main() -> AppExit {
    common::run(game)
}
