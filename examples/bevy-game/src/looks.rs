//! Gives the game's entities their meshes and colours.

use crate::actions::Controls;
use crate::enemies::{Enemy, LockOn};
use crate::level::Block;
use crate::player::{Figure, View};
use avian3d::prelude::LinearVelocity;
use bevy::color::palettes::css;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use camera_bevy::FadeOut;

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(Color::srgb(0.55, 0.72, 0.9)))
        .insert_resource(GlobalAmbientLight {
            brightness: 350.0,
            ..default()
        })
        .add_systems(Startup, (light, spawn_marker))
        .add_systems(Update, (dress, expose, face, mark, fade));
}

fn light(mut commands: Commands) {
    let sun = DirectionalLight {
        illuminance: 3500.0,
        shadow_maps_enabled: true,
        ..default()
    };
    commands.spawn((
        sun,
        Transform::from_xyz(3.0, 8.0, 2.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));
}

/// Bevy's default tone mapping needs tables that this small build leaves out.
fn expose(mut commands: Commands, views: Query<Entity, Added<Camera3d>>) {
    for view in &views {
        commands.entity(view).insert(Tonemapping::AcesFitted);
    }
}

fn solid(assets: &AssetServer, mesh: impl Into<Mesh>, color: Srgba) -> impl Bundle {
    let material = MeshMaterial3d::<StandardMaterial>(assets.add(Color::from(color).into()));
    (Mesh3d(assets.add(mesh.into())), material)
}

/// What shows of a figure. It turns, and the collider does not.
#[derive(Component)]
struct Model;

fn dress(
    mut commands: Commands,
    blocks: Query<(Entity, &Block, &Transform), Added<Block>>,
    figures: Query<&ChildOf, Added<Figure>>,
    enemies: Query<(), With<Enemy>>,
    assets: Res<AssetServer>,
) {
    for (entity, &Block { size }, place) in &blocks {
        let is_ground = place.translation.y < 0.0;
        let color = if is_ground {
            css::DARK_SEA_GREEN
        } else {
            css::TAN
        };
        commands
            .entity(entity)
            .insert(solid(&assets, Cuboid::from_size(size), color));
        for (across, along) in [(Vec3::X, Vec3::Z), (Vec3::Z, Vec3::X)]
            .into_iter()
            .filter(|_| is_ground)
        {
            let line = Cuboid::from_size(along * size + across * 0.05 + Vec3::Y * 0.01);
            for step in (0..size.dot(across) as u8).step_by(2) {
                let at = across * (f32::from(step) - 0.5 * size) + Vec3::Y * 0.5 * size;
                commands.spawn((
                    solid(&assets, line, css::DARK_OLIVEGREEN),
                    Transform::from_translation(at),
                    ChildOf(entity),
                ));
            }
        }
    }
    for body in figures.iter().map(ChildOf::parent) {
        let color = if enemies.contains(body) {
            css::CRIMSON
        } else {
            css::ROYAL_BLUE
        };
        let part = |mesh: Mesh, color, x, y, z| {
            (solid(&assets, mesh, color), Transform::from_xyz(x, y, z))
        };
        let parts = children![
            part(Capsule3d::new(0.3, 0.75).into(), color, 0.0, 0.68, 0.0),
            part(Sphere::new(0.23).into(), css::BISQUE, 0.0, 1.56, 0.0),
            part(
                Cuboid::new(0.36, 0.1, 0.16).into(),
                css::BLACK,
                0.0,
                1.6,
                -0.17
            ),
            part(
                Cuboid::new(0.4, 0.45, 0.2).into(),
                css::SADDLE_BROWN,
                0.0,
                0.95,
                0.33
            ),
            part(
                Cuboid::new(0.1, 0.12, 0.7).into(),
                css::DIM_GRAY,
                0.36,
                1.05,
                -0.25
            ),
        ];
        commands.spawn((
            Model,
            Transform::default(),
            Visibility::default(),
            ChildOf(body),
            parts,
        ));
    }
}

/// Turns each figure the way that it walks, and the player to the crosshair while they aim.
fn face(
    mut models: Query<(&mut Transform, &ChildOf), With<Model>>,
    bodies: Query<(&LinearVelocity, Has<Enemy>)>,
    controls: Res<Controls>,
    view: Res<View>,
    time: Res<Time>,
) -> Result {
    for (mut model, body) in &mut models {
        let (velocity, is_enemy) = bodies.get(body.parent())?;
        let way = if controls.aims && !is_enemy {
            view.forward
        } else {
            velocity.with_y(0.0)
        };
        if way.length() > 0.2 {
            let wanted = model.looking_to(way, Vec3::Y).rotation;
            model
                .rotation
                .smooth_nudge(&wanted, 12.0, time.delta_secs());
        }
    }
    Ok(())
}

/// It hangs over the enemy that the player is locked on to.
#[derive(Component)]
struct Marker;

fn spawn_marker(mut commands: Commands, assets: Res<AssetServer>) {
    let arrow = solid(&assets, Cone::new(0.22, 0.45), css::GOLD);
    commands.spawn((Marker, arrow, Transform::from_scale(vec3(1.0, -1.0, -1.0))));
}

fn mark(
    mut marker: Single<(&mut Transform, &mut Visibility), With<Marker>>,
    enemies: Query<&Transform, Without<Marker>>,
    lock: Res<LockOn>,
) {
    let enemy = lock.0.and_then(|it| enemies.get(it).ok());
    *marker.1 = enemy.map_or(Visibility::Hidden, |_| Visibility::Visible);
    marker.0.translation = enemy.map_or(Vec3::ZERO, |it| it.translation + 2.3 * Vec3::Y);
}

// ANCHOR: fade
fn fade(
    faded: Query<(Entity, &FadeOut), Changed<FadeOut>>,
    children: Query<&Children>,
    meshes: Query<&MeshMaterial3d<StandardMaterial>>,
    mut materials: ResMut<Assets<StandardMaterial>>,
) {
    for (entity, fade) in &faded {
        // Here each mesh has a material of its own. One that is shared would need a copy.
        for mesh in meshes.iter_many(children.iter_descendants(entity).chain([entity])) {
            if let Some(mut material) = materials.get_mut(mesh) {
                material.base_color.set_alpha(1.0 - 0.8 * fade.amount);
                material.alpha_mode = if fade.amount > 0.0 {
                    AlphaMode::Blend
                } else {
                    AlphaMode::Opaque
                };
            }
        }
    }
}
// ANCHOR_END: fade
