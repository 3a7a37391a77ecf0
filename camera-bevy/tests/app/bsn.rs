//! The components in Bevy's scene notation.

use crate::common::*;
use bevy::prelude::*;
use bevy::scene::ScenePlugin;
use camera_bevy::prelude::*;

fn spawned<C: Component + Clone>(scene: impl Scene) -> C {
    let mut app = app(CameraRigPlugin::<Stiff>::default());
    app.add_plugins((AssetPlugin::default(), ScenePlugin))
        .finish();
    app.world_mut()
        .spawn_scene(scene)
        .unwrap()
        .get::<C>()
        .unwrap()
        .clone()
}

#[test]
fn each_component_can_be_written() {
    assert_eq!(
        spawned::<LevelShape>(bsn! { LevelShape::Sphere { radius: 3.0 } }),
        LevelShape::Sphere { radius: 3.0 }
    );
    assert_eq!(
        spawned::<LevelPart>(bsn! { LevelPart::RailPoint }),
        LevelPart::RailPoint
    );
    assert_eq!(
        spawned::<ModelAxes>(bsn! { ModelAxes { forward: vec3(0.0, 0.0, 1.0) } }),
        ModelAxes::GLTF
    );
    let blend = Blend::over(Seconds::new(2.0));
    assert_eq!(
        *spawned::<RetargetBlend>(bsn! { RetargetBlend(blend) }).0,
        blend
    );
    assert_eq!(
        spawned::<LevelCamera>(bsn! { LevelCamera { pool: "room" } }),
        LevelCamera::new("room")
    );
    assert!(!spawned::<RigInput>(bsn! { RigInput { grabs_cursor: false } }).grabs_cursor);
}

#[cfg(feature = "toml")]
#[test]
fn a_tuning_file_is_named_by_its_path() {
    let RigTuning(file) = spawned(bsn! { RigTuning("game.camera.toml") });
    assert_eq!(file.path().unwrap().to_string(), "game.camera.toml");
}
