//! Levels from Blender. `examples/bevy-game/blender/temple.py` makes the real file, and records what Blender sees.

use crate::common::*;
use crate::logged;
use bevy::prelude::*;
use bevy::world_serialization::WorldSerializationPlugin;
use bevy::{camera::RenderTarget, mesh::MeshPlugin};
use bevy_animation::{AnimatedBy, AnimationClip, AnimationPlayer, AnimationTargetId};
use bevy_gltf::{GltfExtras, GltfPlugin, GltfSceneName};
use camera_bevy::prelude::*;
use serde_json::json;

camera_rig! {
    rig Temple {
        default: Explore,
        camera Explore { body: Follow, constraints: [Confine { volume: BoxVolume { center: (0, 0, 0), half_size: (99, 99, 99) } }] }
        zone Room[3] { priority: 10, volume: BoxVolume, body: Tripod, aim: LookAt }
        zone Rail[1] { priority: 11, volume: BoxVolume, body: Track }
        camera Cinema[4] { priority: never, body: Keyframes::<32> }
        sequence Intro { priority: never, cinematic: true }
        blends { _ -> _: cut }
    }
}

const TEMPLE: &[u8] = include_bytes!("../../../examples/bevy-game/assets/temple.glb");

/// An app in which this file has loaded, with its camera and the file's path.
fn loaded(
    folder: &str,
    name: &str,
    bytes: &[u8],
    play: Option<&str>,
) -> (App, Entity, std::path::PathBuf) {
    let (mut app, _, camera) = game::<Temple>();
    let file = add_asset(&mut app, folder, name, "");
    std::fs::write(&file, bytes).unwrap();
    app.add_plugins((WorldSerializationPlugin, MeshPlugin, GltfPlugin::default()))
        .init_asset::<AnimationClip>()
        .register_type::<(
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
        .finish();
    let scene = app
        .world()
        .resource::<AssetServer>()
        .load(format!("{name}#Scene0"));
    spawn(&mut app, WorldAssetRoot(scene));
    play.into_iter()
        .for_each(|name| rig::<Temple>(&mut app, camera).play(name));
    run_until(&mut app, |app| count::<LevelCamera>(app) > 0);
    (app, camera, file)
}

fn count<C: Component>(app: &mut App) -> usize {
    app.world_mut().query::<&C>().iter(app.world()).len()
}

fn room(app: &mut App, camera: Entity, name: &str) -> Option<(BoxVolume, Vec3, f32, Vec3)> {
    let rig = rig::<Temple>(app, camera);
    let it = rig.cameras.room.iter().find(|it| it.name() == Some(name))?;
    Some((
        it.volume.clone(),
        it.body.position.into(),
        it.lens.fov()?.as_degrees(),
        it.aim.offset.into(),
    ))
}

#[test]
fn the_picture_is_blenders_within_a_hundredth_of_its_width_at_two_aspects() {
    type Row = ([u32; 2], f32, [f32; 3], [f32; 2]);
    let rows: Vec<Row> = serde_json::from_str(include_str!("temple.json")).unwrap();
    let (mut app, camera, _) = loaded("markers", "temple.glb", TEMPLE, Some("Opening"));
    let mut worst = 0.0_f32;
    assert!(rows.len() > 50);
    for (size, time, marker, pixel) in rows {
        insert(&mut app, camera, RenderTarget::None { size: size.into() });
        let scene = &mut rig::<Temple>(&mut app, camera).cameras.intro;
        scene.set_paused(true);
        scene.seek(time);
        run(&mut app, 2);
        let (mut projection, size) = (
            app.world().get::<Projection>(camera).unwrap().clone(),
            UVec2::from(size).as_vec2(),
        );
        projection.update(size.x, size.y);
        let seen = (projection.get_clip_from_view() * place(&app, camera).to_matrix().inverse())
            .project_point3(marker.into());
        let error = (0.5 * size * vec2(1.0 + seen.x, 1.0 - seen.y)).distance(pixel.into()) / size.x;
        assert!(
            error < 0.01,
            "{marker:?} at {time} s and {size} is off by {error}"
        );
        worst = worst.max(error);
    }
    println!(
        "the worst marker is off by {:.3}% of the width",
        100.0 * worst
    );
}

#[test]
fn a_sequence_cuts_between_its_takes_unless_one_has_a_blend_and_can_be_skipped() {
    let (mut app, camera, _) = loaded("takes", "temple.glb", TEMPLE, Some("Opening"));
    app.update();
    let takes = rig::<Temple>(&mut app, camera).cameras.intro.takes;
    assert_near(
        Vec3::from_slice(&Vec::from_iter(takes.iter().map(|it| it.time.as_secs()))),
        [4.0, 3.0, 2.0],
    );
    let shots = Vec::from_iter((0..80).map(|_| {
        app.update();
        rig::<Temple>(&mut app, camera).shot()
    }));
    assert_eq!(
        Vec::from_iter(shots.iter().filter(|it| it.cut).map(|it| it.darkness)),
        [1.0, 0.0]
    );
    assert_eq!(shots[79].focus_distance, 4.5);
    rig::<Temple>(&mut app, camera).stop();
    app.update();
    assert_at(&app, camera, [0.0, 2.0, 5.0]);
}

#[test]
fn zones_come_out_right_under_turned_and_stretched_parents() {
    let (mut app, camera, _) = loaded("zones", "temple.glb", TEMPLE, None);
    let (volume, eye, fov, _) = room(&mut app, camera, "Hall").unwrap();
    assert_near(volume.center, [0.0, 2.0, -20.0]);
    assert_near(volume.half_size, [5.0, 4.0, 5.0]);
    assert_near(eye, [4.0, 4.5, -12.0]);
    let (volume, _, own_fov, offset) = room(&mut app, camera, "Corner").unwrap();
    assert_near(volume.half_size, [3.0; 3]);
    assert_near([fov, own_fov, offset.y], [50.0, 70.0, 1.4]);
    let nave = rig::<Temple>(&mut app, camera).cameras.rail[0].clone();
    assert_near(nave.volume.half_size, [8.0, 4.0, 9.0]);
    assert_near(nave.body.points[0], [4.0, 4.0, -18.0]);
    let shakes = Vec::from_iter(
        app.world_mut()
            .query::<&LevelShake>()
            .iter(app.world())
            .copied(),
    );
    assert_eq!(shakes, [LevelShake::new(12.0, 0.5)]);
    // Neither the file's cameras nor its boxes are left to be drawn.
    assert_eq!(
        [count::<Camera>(&mut app), count::<Mesh3d>(&mut app)],
        [1, 0]
    );
}

fn level(nodes: serde_json::Value) -> Vec<u8> {
    let roots = Vec::from_iter(0..nodes.as_array().unwrap().len());
    json!({ "asset": { "version": "2.0" }, "scenes": [{ "nodes": roots }], "nodes": nodes })
        .to_string()
        .into()
}

#[test]
fn exporting_again_reloads_it_and_a_property_that_is_gone_is_undone() {
    let with = |x: f32, extras| {
        level(json!([{ "name": "Cell", "translation": [x, 0, 0], "extras": extras }]))
    };
    let first = with(
        20.0,
        json!({ "rig_zone": "room", "fov": "33deg", "aim.offset.1": 2 }),
    );
    let (mut app, camera, file) = loaded("reload", "cell.gltf", &first, None);
    let cell = |app: &mut App| {
        room(app, camera, "Cell").map(|(it, _, fov, offset)| [it.center[0], fov.round(), offset.y])
    };
    assert_eq!(cell(&mut app), Some([20.0, 33.0, 2.0]));
    // Bevy ignores a change within a few frames of a load.
    run(&mut app, 5);
    std::fs::write(file, with(40.0, json!({ "rig_zone": "room" }))).unwrap();
    app.world()
        .resource::<AssetServer>()
        .reload("cell.gltf#Scene0");
    run_until(&mut app, |app| cell(app).is_some_and(|it| it[0] == 40.0));
    assert_eq!(
        cell(&mut app),
        Some([40.0, 60.0, LookAt::DEFAULT.offset[1]])
    );
}

#[test]
fn a_mistake_is_logged_with_its_object_and_the_nearest_name_and_the_rest_loads() {
    let file = level(json!([
        { "name": "Attic", "extras": { " Rig_Zone": "Room ", "aim.ofset": [0, 1, 0], "fov": "40 deg", "rank": "high" } },
        { "name": "Barn", "extras": { "rig_zoen": "room" } },
        { "name": "Crypt", "extras": { "rig_zone": "rooms" } },
        { "name": "Drum", "extras": { "rig_shake": "0,5" } },
        { "name": "Elm", "extras": { "rig_part": "lookat" } },
        { "name": "Finale", "extras": { "rig_sequence": "intro", "rig_takes": "attic, Atic," } },
        { "name": "Gala", "extras": { "rig_sequence": "outro", "rig_takes": "Attic" } },
        { "name": "Horse", "extras": { "rig_id": "abc", "health": 3 } },
        { "name": "Isle", "scale": [7, 8, 9], "extras": { "rig_bounds": "explore" } },
    ]));
    let (mut app, camera, _) = loaded("mistakes", "wrong.gltf", &file, Some("Finalé"));
    run(&mut app, 3);
    logged::assert_once("`aim.ofset`", "nearest name is `offset`");
    logged::assert_once("`aim.ofset`", "`Attic`");
    logged::assert_once("`Barn`", "nearest name is `rig_zone`");
    logged::assert_once("`Crypt`", "nearest name is `room`");
    logged::assert_once("`Drum`", "a number from 0 to 1");
    logged::assert_once("`Elm`", "nearest name is `look_at`");
    logged::assert_once("take `Atic`", "`Finale`");
    logged::assert_once("`Gala`", "nearest name is `intro`");
    logged::assert_once("`Finalé`", "nearest name is `Finale`");
    assert!(logged::about("`Horse`").is_empty() && logged::about("`rank`").len() == 1);
    assert_eq!(room(&mut app, camera, "Attic").unwrap().2.round(), 40.0);
    assert_near(
        rig::<Temple>(&mut app, camera)
            .cameras
            .explore
            .constraints
            .confine
            .volume
            .half_size,
        [7.0, 8.0, 9.0],
    );
}
