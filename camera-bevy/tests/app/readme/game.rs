use bevy::prelude::*;
use camera_bevy::prelude::*;

camera_rig! {
    rig Game { camera Main { body: DynamicOrbit { offset: (0, 1.6, 0) } } }
}

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, CameraRigPlugin::<Game>::default()))
        .add_systems(Startup, spawn)
        .run();
}

fn spawn(mut commands: Commands) {
    let player = commands.spawn(Transform::default()).id();
    let rig = CameraRig::new(Game::new(), player);
    commands.spawn((Camera3d::default(), rig, RigInput::default()));
}
