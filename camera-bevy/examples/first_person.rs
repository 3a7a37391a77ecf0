//! True first person: the camera rides the head of a body that `AnimationPlayer` moves.
//!
//! Run it with `cargo run --example first_person --features window`. Move the mouse to look, and
//! look down to see the body.

use bevy::animation::{AnimatedBy, AnimationTargetId, animated_field};
use bevy::app::AnimationSystems;
use bevy::core_pipeline::tonemapping::Tonemapping;

use bevy::prelude::*;
use camera_bevy::{ModelAxes, prelude::*};

camera_rig! {
    rig Eyes {
        camera Main { fov: 75deg, body: TrueFirstPerson { socket_offset: (0, 0.1, -0.2) } }
    }
}

#[derive(Component)]
struct Body;

#[derive(Component)]
struct Head;

fn main() {
    App::new()
        .add_plugins((DefaultPlugins, character))
        .add_systems(Startup, spawn_level)
        .add_systems(Update, dress)
        .run();
}

fn character(app: &mut App) {
    app.add_plugins(CameraRigPlugin::<Eyes>::default())
        .add_systems(Startup, spawn_character)
        .add_systems(
            PostUpdate,
            aim.after(AnimationSystems).before(CameraRigSystems),
        );
}

fn spawn_character(
    mut commands: Commands,
    mut clips: ResMut<Assets<AnimationClip>>,
    mut graphs: ResMut<Assets<AnimationGraph>>,
) {
    // The head sways from side to side, and dips in between.
    let sway = [
        (-0.05, 1.6),
        (0.0, 1.55),
        (0.05, 1.6),
        (0.0, 1.55),
        (-0.05, 1.6),
    ];
    let keys = (0_u8..)
        .zip(sway)
        .map(|(key, (x, y))| (0.5 * f32::from(key), vec3(x, y, 0.0)));
    let keys = AnimatableKeyframeCurve::new(keys).expect("there are several keys");
    let (bone, mut clip) = (
        AnimationTargetId::from_name(&"head".into()),
        AnimationClip::default(),
    );
    clip.add_curve_to_target(
        bone,
        AnimatableCurve::new(animated_field!(Transform::translation), keys),
    );
    let (graph, node) = AnimationGraph::from_clip(clips.add(clip));
    let mut player = AnimationPlayer::default();
    player.play(node).repeat();

    // Like a glTF model's, the body and its bones face +Z.
    let model = (ModelAxes::GLTF, Transform::default(), Visibility::default());
    let body = commands
        .spawn((Body, model, player, AnimationGraphHandle(graphs.add(graph))))
        .id();
    let head = commands
        .spawn((Head, model, bone, AnimatedBy(body), ChildOf(body)))
        .id();
    commands
        .entity(body)
        .insert(TargetDetails::default().with_head(head));
    commands.spawn((
        Camera3d::default(),
        Tonemapping::AcesFitted,
        CameraRig::new(Eyes::new(), body),
        RigInput::default(),
    ));
}

/// Turns the animated head by the look angles, and the body as far as the head cannot.
fn aim(
    rig: Single<&CameraRig<Eyes>>,
    mut body: Single<&mut Transform, (With<Body>, Without<Head>)>,
    mut head: Single<&mut Transform, With<Head>>,
) {
    let facing = body.rotation * Quat::from_rotation_y(std::f32::consts::PI);
    let aim = rig.cameras.main.body.aim_offset(facing, Axes::Y_UP_RH);
    body.rotate_y(-aim.body_turn.as_radians());
    head.rotation = Quat::from_euler(
        EulerRot::YXZ,
        -aim.yaw.as_radians(),
        -aim.pitch.as_radians(),
        0.0,
    );
}

fn dress(mut commands: Commands, body: Single<Entity, Added<Body>>, assets: Res<AssetServer>) {
    let skin = MeshMaterial3d::<StandardMaterial>(assets.add(Color::srgb(0.2, 0.4, 0.9).into()));
    let trunk = (Capsule3d::new(0.2, 0.9).into(), vec3(0.0, 0.7, 0.0));
    let arm = |x| (Cuboid::new(0.1, 0.1, 0.7).into(), vec3(x, 1.2, 0.35));
    for (mesh, place) in [trunk, arm(-0.25), arm(0.25)] {
        let place = Transform::from_translation(place);
        commands.spawn((
            Mesh3d(assets.add(mesh)),
            skin.clone(),
            place,
            ChildOf(*body),
        ));
    }
}

fn spawn_level(mut commands: Commands, assets: Res<AssetServer>) {
    let stone = MeshMaterial3d::<StandardMaterial>(assets.add(Color::srgb(0.6, 0.55, 0.45).into()));
    let pillar = Mesh3d(assets.add(Cuboid::new(1.0, 6.0, 1.0).into()));
    for turn in 0..8_u8 {
        let place = Quat::from_rotation_y(0.785 * f32::from(turn)) * vec3(0.0, 0.0, 8.0);
        commands.spawn((
            pillar.clone(),
            stone.clone(),
            Transform::from_translation(place),
        ));
    }
    commands.spawn((
        Mesh3d(assets.add(Plane3d::new(Vec3::Y, Vec2::splat(20.0)).into())),
        stone,
    ));
    let sun = Transform::from_xyz(3.0, 8.0, 2.0).looking_at(Vec3::ZERO, Vec3::Y);
    commands.spawn((
        DirectionalLight {
            illuminance: 3000.0,
            ..default()
        },
        sun,
    ));
}

#[test]
fn the_view_rides_the_animation_and_turns_in_the_same_frame() {
    use bevy::time::TimeUpdateStrategy::ManualDuration;
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, TransformPlugin, AssetPlugin::default()))
        .add_plugins((AnimationPlugin, character))
        .insert_resource(ManualDuration(std::time::Duration::from_millis(250)))
        .update();
    let mut rigs = app.world_mut().query::<&mut CameraRig<Eyes>>();
    let mut heads = app
        .world_mut()
        .query_filtered::<&GlobalTransform, With<Head>>();
    let (mut yaw, mut lowest) = (0.0_f32, f32::MAX);
    for turn in [40.0, 70.0, 70.0, -150.0, -100.0, 10.0] {
        let mut rig = rigs.single_mut(app.world_mut()).unwrap();
        rig.set_look(Angle::degrees(yaw), Angle::degrees(-30.0));
        rig.look(Look::delta(Angle::degrees(turn), Angle::ZERO));
        yaw += turn;
        app.update();
        let shot = rigs.single(app.world()).unwrap().shot();
        let view = Quat::from_euler(EulerRot::YXZ, -yaw.to_radians(), -30_f32.to_radians(), 0.0);
        let head = heads.single(app.world()).unwrap().translation();
        assert!(Vec3::from(shot.forward()).distance(view * Vec3::NEG_Z) < 1e-3);
        assert!(Vec3::from(shot.position).distance(head + view * vec3(0.0, 0.1, -0.2)) < 1e-3);
        lowest = lowest.min(head.y);
    }
    assert!((lowest - 1.55).abs() < 1e-3);
}
