//! A chase camera that swings with the car, and widens its lens with speed. WASD drives.

pub(crate) mod common;

use bevy::prelude::*;
use camera_bevy::prelude::*;
use common::{Player, block};

camera_rig! {
    pub(crate) rig Race {
        camera Behind { body: Chase, constraints: [Collide], modifiers: [FovKick { threshold: 15, full_speed: 40 }] }
    }
}

fn spawn_camera(mut commands: Commands, car: Single<Entity, With<Player>>) {
    commands.spawn((Camera3d::default(), CameraRig::new(Race::new(), *car)));
}

pub(crate) fn game(app: &mut App) {
    app.add_plugins(CameraRigPlugin::<Race>::default().with_avian())
        .add_plugins(common::field(24.0))
        .add_systems(PostStartup, spawn_camera)
        .add_systems(Update, drive);
    let body = block(
        vec3(0.0, 0.5, 0.0),
        vec3(1.8, 0.6, 4.2),
        Color::hsl(10.0, 0.9, 0.5),
    );
    let cabin = block(
        vec3(0.0, 1.05, 0.4),
        vec3(1.5, 0.5, 1.9),
        Color::hsl(200.0, 0.5, 0.8),
    );
    app.world_mut()
        .spawn((Player(common::WASD), children![body, cabin]));
}

fn drive(
    car: Single<(&Player, &mut Transform)>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    mut velocity: Local<Vec3>,
) {
    let ((player, mut place), dt) = (car.into_inner(), time.delta_secs());
    let (pedals, nose) = (player.input(&keys), *place.forward());
    place.rotate_y(-1.5 * pedals.x * (velocity.dot(nose) / 8.0).clamp(-1.0, 1.0) * dt);
    // The tyres have only so much grip, so a fast turn drifts.
    let change = (18.0 * pedals.y * nose - 0.4 * *velocity) * dt
        - velocity.reject_from(nose).clamp_length_max(30.0 * dt);
    *velocity += change;
    place.translation += *velocity * dt;
}

fn main() -> AppExit {
    common::run(game)
}
