//! The rig's lines reach Bevy's gizmos.

use crate::common::*;
use bevy::gizmos::{GizmoHandles, GizmoPlugin};
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use camera_bevy::prelude::*;

camera_rig! {
    rig Domed {
        default: Main,
        camera Main { body: Follow }
        zone Dome {
            priority: 1,
            volume: SphereVolume { center: (100, 0, 0), radius: 7 },
            body: Follow,
        }
    }
}

/// The ends of the lines that go to the renderer after one more frame.
fn drawn(app: &mut App) -> Vec<Vec3> {
    app.update();
    let handles = app.world().resource::<GizmoHandles>().handles();
    let assets = app.world().resource::<Assets<GizmoAsset>>();
    let gizmos = handles
        .values()
        .flatten()
        .filter_map(|handle| assets.get(handle));
    gizmos
        .flat_map(|gizmo| gizmo.buffer().list_positions.clone())
        .collect()
}

#[test]
fn a_marked_rig_draws_its_zone_and_its_shot_only_from_outside() {
    let (mut app, _, camera) = game::<Domed>();
    app.add_plugins((AssetPlugin::default(), MeshPlugin, GizmoPlugin));
    assert_eq!(drawn(&mut app), []);

    insert(&mut app, camera, RigGizmos::default());
    let through = drawn(&mut app);
    let is_on_dome = |end: &Vec3| (end.distance(100.0 * Vec3::X) - 7.0).abs() < 1e-3;
    assert!(through.iter().any(is_on_dome));

    app.world_mut().get_mut::<Camera>(camera).unwrap().is_active = false;
    assert!(drawn(&mut app).len() > through.len());
}

#[test]
fn an_app_without_gizmos_runs_all_the_same() {
    let (mut app, _, camera) = game::<Domed>();
    insert(&mut app, camera, RigGizmos::default());
    app.update();
    assert_at(&app, camera, [0.0, 2.0, 5.0]);
}
