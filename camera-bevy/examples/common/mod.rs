//! The small world that the examples share. None of this is camera code.

#![allow(dead_code, reason = "each example uses a part")]

use avian3d::prelude::*;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;

pub const WASD: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyS, KeyCode::KeyD];

/// Someone whom these keys move: forward, left, back and right.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Player(pub [KeyCode; 4]);

impl Player {
    /// Right and forward.
    pub fn input(&self, keys: &ButtonInput<KeyCode>) -> Vec2 {
        let [forward, left, back, right] = self.0.map(|key| f32::from(keys.pressed(key)));
        vec2(right - left, forward - back)
    }
}

/// A box of this size and colour.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Transform, Visibility)]
pub struct Block(Vec3, Color);

pub fn block(center: Vec3, size: Vec3, color: Color) -> impl Bundle {
    (Block(size, color), Transform::from_translation(center))
}

/// A person who faces −Z.
pub fn figure(hue: f32) -> impl Bundle {
    children![
        block(
            vec3(0.0, 0.65, 0.0),
            vec3(0.6, 1.3, 0.35),
            Color::hsl(hue, 0.8, 0.5)
        ),
        block(
            vec3(0.0, 1.55, 0.0),
            Vec3::splat(0.4),
            Color::hsl(30.0, 0.6, 0.75)
        ),
        block(vec3(0.0, 1.6, -0.2), vec3(0.42, 0.1, 0.1), Color::BLACK),
    ]
}

/// A chequered field with towers on it, in tiles of this size.
pub fn field(tile: f32) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins(PhysicsPlugins::default());
        let ground = Collider::cuboid(21.0 * tile, 1.0, 21.0 * tile);
        app.world_mut().spawn((
            Transform::from_xyz(0.0, -0.5, 0.0),
            RigidBody::Static,
            ground,
        ));
        for (x, z) in (-10..=10_i8).flat_map(|x| (-10..=10_i8).map(move |z| (x, z))) {
            let (place, shade) = (
                vec3(x.into(), 0.0, z.into()) * tile,
                0.05 * f32::from((x + z) & 1),
            );
            let green = Color::hsl(100.0, 0.3, 0.45 + shade);
            app.world_mut()
                .spawn(block(place - 0.5 * Vec3::Y, vec3(tile, 1.0, tile), green));
            if x.rem_euclid(4) == 2 && z.rem_euclid(4) == 2 {
                let size = tile * vec3(0.3, 1.0, 0.3);
                let tower = block(
                    place + 0.5 * tile * Vec3::Y,
                    size,
                    Color::hsl(35.0, 0.35, 0.65),
                );
                app.world_mut().spawn((
                    tower,
                    RigidBody::Static,
                    Collider::cuboid(size.x, size.y, size.z),
                ));
            }
        }
    }
}

/// Walks each player, away from the camera for forward.
pub fn walk(
    mut players: Query<(&Player, &mut Transform)>,
    cameras: Query<(&Camera, &GlobalTransform)>,
    keys: Res<ButtonInput<KeyCode>>,
    time: Res<Time>,
) {
    let view = cameras.iter().find(|(camera, _)| camera.is_active);
    let right = view.map_or(Vec3::X, |(_, view)| view.right().with_y(0.0).normalize());
    for (player, mut place) in &mut players {
        let input = player.input(&keys);
        if let Ok(way) = Dir3::new(right * input.x + Vec3::Y.cross(right) * input.y) {
            place.translation += way * 5.0 * time.delta_secs();
            place.look_to(way, Vec3::Y);
        }
    }
}

/// Plays a game in a window.
pub fn run(game: impl Plugin) -> AppExit {
    let mut app = App::new();
    app.add_plugins((DefaultPlugins.set(ImagePlugin::default_nearest()), game))
        .insert_resource(ClearColor(Color::hsl(205.0, 0.6, 0.75)))
        .insert_resource(GlobalAmbientLight {
            brightness: 400.0,
            ..default()
        })
        .add_systems(Update, dress)
        .add_systems(Last, expose);
    let sun = DirectionalLight {
        illuminance: 3000.0,
        shadow_maps_enabled: true,
        ..default()
    };
    app.world_mut().spawn((
        sun,
        Transform::default().looking_to(vec3(-2.0, -5.0, -3.0), Vec3::Y),
    ));
    app.run()
}

type Looks = (Mesh3d, MeshMaterial3d<StandardMaterial>);

/// Blocks that are alike share their mesh and their material, and so are drawn together.
fn dress(
    mut commands: Commands,
    blocks: Query<(Entity, &Block), Added<Block>>,
    assets: Res<AssetServer>,
    mut known: Local<Vec<(Block, Looks)>>,
) {
    for (entity, block @ &Block(size, color)) in &blocks {
        let place = known
            .iter()
            .position(|it| it.0 == *block)
            .unwrap_or(known.len());
        if place == known.len() {
            let mesh = Mesh3d(assets.add(Cuboid::from_size(size).into()));
            known.push((*block, (mesh, MeshMaterial3d(assets.add(color.into())))));
        }
        commands.entity(entity).insert(known[place].1.clone());
    }
}

/// The default tone mapping needs look-up tables that this build of Bevy leaves out.
fn expose(mut views: Query<&mut Tonemapping, Added<Camera3d>>) {
    views
        .iter_mut()
        .for_each(|mut it| *it = Tonemapping::AcesFitted);
}
