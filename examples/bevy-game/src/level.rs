//! A yard and a temple. Its zones and the opening scene come from Blender.

use avian3d::prelude::*;
use bevy::animation::{AnimatedBy, AnimationTargetId};
use bevy::gltf::GltfSceneName;
use bevy::prelude::*;

/// The two opposite corners of each block. The first is the ground.
const BLOCKS: [[[f32; 3]; 2]; 12] = [
    [[-15.0, -1.0, -39.0], [15.0, 0.0, 8.0]],
    // The outer walls.
    [[-15.0, 0.0, 7.0], [15.0, 5.0, 8.0]],
    [[-15.0, 0.0, -39.0], [15.0, 5.0, -38.0]],
    [[-15.0, 0.0, -38.0], [-14.0, 5.0, 7.0]],
    [[14.0, 0.0, -38.0], [15.0, 5.0, 7.0]],
    // A wall beside the start.
    [[-4.0, 0.0, -1.5], [-3.0, 4.0, 3.0]],
    // The temple's sides, its pillars and its altar.
    [[-6.0, 0.0, -38.0], [-5.0, 3.0, -14.0]],
    [[5.0, 0.0, -38.0], [6.0, 3.0, -14.0]],
    [[-4.0, 0.0, -19.0], [-3.0, 4.0, -18.0]],
    [[-4.0, 0.0, -25.0], [-3.0, 4.0, -24.0]],
    [[-4.0, 0.0, -31.0], [-3.0, 4.0, -30.0]],
    [[-1.5, 0.0, -37.0], [1.5, 1.0, -35.5]],
];

#[derive(Component)]
pub struct Block {
    pub size: Vec3,
}

pub fn plugin(app: &mut App) {
    // This small build of Bevy leaves out `reflect_auto_register`, which would do this.
    app.register_type::<(
        Transform,
        GlobalTransform,
        TransformTreeChanged,
        ChildOf,
        Children,
        Name,
    )>()
    .register_type::<(
        Visibility,
        InheritedVisibility,
        ViewVisibility,
        GltfExtras,
        GltfSceneName,
    )>()
    .register_type::<(AnimationPlayer, AnimationTargetId, AnimatedBy)>()
    .add_systems(Startup, spawn);
}

fn spawn(mut commands: Commands, assets: Res<AssetServer>) {
    commands.spawn(WorldAssetRoot(assets.load("temple.glb#Scene0")));
    for [low, high] in BLOCKS.map(|corners| corners.map(Vec3::from)) {
        let size = high - low;
        let collider = Collider::cuboid(size.x, size.y, size.z);
        let place = Transform::from_translation(low.midpoint(high));
        commands.spawn((Block { size }, RigidBody::Static, collider, place));
    }
}
