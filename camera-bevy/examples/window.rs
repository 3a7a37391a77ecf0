//! A third-person camera that keeps out of pillars, and a zone with a fixed camera.
//!
//! Run it with `cargo run --example window --features window`. WASD walks, the mouse
//! looks, Space shakes the camera and G shows the rig.

// ANCHOR: game
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::ecs::system::SystemParam;

use bevy::math::bounding::{Aabb3d, BoundingVolume, RayCast3d};
use bevy::prelude::*;
use camera_bevy::prelude::*;

camera_rig! {
    rig Adventure {
        default: Explore,

        camera Explore {
            body: DynamicOrbit { offset: (0, 0.8, 0) },
            constraints: [Collide],
        }

        zone Shrine {
            priority: 10,
            volume: SphereVolume { center: (0, 0, -14), radius: 6 },
            body: Tripod { position: (7, 6, -6) },
            aim: LookAt,
        }

        modifiers: [Shake],
    }
}

#[derive(Component)]
struct Player;

#[derive(Component)]
struct Solid(Aabb3d);

fn main() {
    App::new()
        .add_plugins(DefaultPlugins)
        .add_plugins(CameraRigPlugin::<Adventure>::default().with_surroundings::<Solids>())
        .add_systems(Startup, spawn)
        .add_systems(Update, (walk, stomp, announce, toggle_gizmos))
        .run();
}

#[derive(SystemParam)]
struct Solids<'w, 's> {
    solids: Query<'w, 's, &'static Solid>,
}

impl Surroundings for Solids<'_, '_> {
    fn sweep(&mut self, sweep: Sweep) -> Option<f32> {
        let direction = Dir3::new(sweep.direction().into()).ok()?;
        let ray = RayCast3d::new(Vec3::from(sweep.from), direction, sweep.length());
        let margin = Vec3::splat(sweep.radius);
        let hit = |solid: &Solid| ray.aabb_intersection_at(&solid.0.grow(margin));
        self.solids.iter().filter_map(hit).reduce(f32::min)
    }
}

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    let stone = materials.add(Color::srgb(0.7, 0.66, 0.58));
    let ground = (Vec3::new(0.0, -0.5, 0.0), Vec3::new(60.0, 1.0, 60.0));
    let pillar = |(x, z)| (Vec3::new(x, 2.0, z), Vec3::new(1.0, 4.0, 1.0));
    let pillars = [(-3.0, -3.0), (3.0, -3.0), (-3.0, 3.0), (0.0, -17.0)].map(pillar);
    for (center, size) in pillars.into_iter().chain([ground]) {
        commands.spawn((
            Solid(Aabb3d::new(center, size / 2.0)),
            Mesh3d(meshes.add(Cuboid::from_size(size))),
            MeshMaterial3d(stone.clone()),
            Transform::from_translation(center),
        ));
    }
    commands.spawn((
        DirectionalLight::default(),
        Transform::from_xyz(2.0, 5.0, 3.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
    let player = commands.spawn((
        Player,
        Mesh3d(meshes.add(Capsule3d::new(0.4, 1.0))),
        MeshMaterial3d(materials.add(Color::srgb(0.9, 0.4, 0.1))),
        Transform::from_xyz(0.0, 0.9, 0.0),
    ));
    let rig = CameraRig::new(Adventure::new(), player.id());
    // The default tone mapping needs look-up tables that this build of Bevy leaves out.
    commands.spawn((
        Camera3d::default(),
        Tonemapping::AcesFitted,
        rig,
        RigInput::default(),
    ));
}

fn walk(
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
    rig: Single<&CameraRig<Adventure>>,
    mut player: Single<&mut Transform, With<Player>>,
) {
    let axis = |plus, minus| f32::from(keys.pressed(plus)) - f32::from(keys.pressed(minus));
    let forward = Vec3::from(rig.shot().steady.ground_forward());
    let way = forward * axis(KeyCode::KeyW, KeyCode::KeyS)
        + forward.cross(Vec3::Y) * axis(KeyCode::KeyD, KeyCode::KeyA);
    player.translation += 5.0 * way.normalize_or_zero() * time.delta_secs();
}

// ANCHOR: messages
fn stomp(keys: Res<ButtonInput<KeyCode>>, mut impulses: MessageWriter<RigImpulse>) {
    if keys.just_pressed(KeyCode::Space) {
        impulses.write(RigImpulse::to_all(Impulse::shake(0.7)));
    }
}

fn announce(mut messages: MessageReader<RigMessage<Adventure>>) {
    for message in messages.read() {
        if let RigEvent::ZoneEntered(zone) = message.event {
            info!("the player enters {zone}");
        }
    }
}
// ANCHOR_END: messages

fn toggle_gizmos(
    mut commands: Commands,
    keys: Res<ButtonInput<KeyCode>>,
    camera: Single<(Entity, Has<RigGizmos>), With<CameraRig<Adventure>>>,
) {
    let (camera, shown) = *camera;
    if keys.just_pressed(KeyCode::KeyG) {
        match shown {
            true => commands.entity(camera).remove::<RigGizmos>(),
            false => commands.entity(camera).insert(RigGizmos::default()),
        };
    }
}
// ANCHOR_END: game
