use bevy::{input::mouse::AccumulatedMouseMotion, prelude::*};
use camera_bevy::prelude::*;

camera_rig! {
    rig Chase { camera Main { body: DynamicOrbit { offset: (0, 1.6, 0) } } }
}

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, CameraRigPlugin::<Chase>::default()))
        .add_systems(Startup, spawn)
        .add_systems(Update, look)
        .run();
}

fn spawn(mut commands: Commands) {
    let player = commands.spawn(Transform::default()).id();
    commands.spawn((Camera3d::default(), CameraRig::new(Chase::new(), player)));
}

fn look(mouse: Res<AccumulatedMouseMotion>, mut rig: Single<&mut CameraRig<Chase>>) {
    let turn = 0.2 * mouse.delta;
    rig.look(Look::delta(Angle::degrees(turn.x), Angle::degrees(-turn.y)));
}
