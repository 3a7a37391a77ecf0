//! What the tests share.

use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use camera_bevy::prelude::*;
use std::time::Duration;

camera_rig! {
    /// With no smoothing, any lag is the plugin's.
    pub rig Stiff {
        targets: [player, boss?],
        default: Behind,
        camera Behind { body: Follow { offset: (0, 0, 5), half_life: 0s } }
        camera Boss {
            priority: 1,
            active: true,
            follow: boss,
            body: Follow { offset: (0, 0, 9), half_life: 0s },
        }
        blends { _ -> _: cut }
        modifiers: [Shake],
    }
}

/// An app whose frames take 100 ms, but for the first, which takes none.
pub fn app(plugin: impl Plugin) -> App {
    let mut app = App::new();
    let step = TimeUpdateStrategy::ManualDuration(Duration::from_millis(100));
    app.add_plugins((
        TaskPoolPlugin::default(),
        TimePlugin,
        TransformPlugin,
        plugin,
    ))
    .insert_resource(step);
    app
}

pub fn spawn_at(app: &mut App, position: [f32; 3]) -> Entity {
    let transform = Transform::from_translation(position.into());
    app.world_mut().spawn(transform).id()
}

pub fn spawn_camera<R: Rig>(app: &mut App, subject: Entity) -> Entity {
    let rig = CameraRig::new(R::default(), subject);
    app.world_mut().spawn((Camera3d::default(), rig)).id()
}

/// An app with a player at the origin and a camera on it: `(app, player, camera)`.
pub fn game<R: Rig>() -> (App, Entity, Entity) {
    let mut app = app(CameraRigPlugin::<R>::default());
    let player = spawn_at(&mut app, [0.0; 3]);
    let camera = spawn_camera::<R>(&mut app, player);
    (app, player, camera)
}

pub fn insert(app: &mut App, entity: Entity, bundle: impl Bundle) {
    app.world_mut().entity_mut(entity).insert(bundle);
}

pub fn rig<R: Rig>(app: &mut App, camera: Entity) -> Mut<'_, CameraRig<R>> {
    app.world_mut().get_mut(camera).unwrap()
}

/// Where the renderer sees the entity.
pub fn place(app: &App, entity: Entity) -> GlobalTransform {
    *app.world().get(entity).unwrap()
}

#[track_caller]
pub fn assert_near(found: impl Into<Vec3>, expected: impl Into<Vec3>) {
    let (found, expected) = (found.into(), expected.into());
    assert!(found.distance(expected) < 1e-3, "{found} is not {expected}");
}

#[track_caller]
pub fn assert_at(app: &App, entity: Entity, expected: impl Into<Vec3>) {
    assert_near(place(app, entity).translation(), expected);
}
