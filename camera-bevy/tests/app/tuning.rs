//! A tuning file as an asset.

use crate::common::*;
use crate::logged;
use bevy::prelude::*;
use camera_bevy::prelude::*;
use camera_bevy::{LevelCamera, RigTuning};

camera_rig! {
    rig Tuned {
        default: Main,
        camera Main { body: Follow }
        camera Spot[2] { priority: never, body: Tripod }
    }
}

#[test]
fn a_changed_file_is_taken_up_and_a_bad_one_is_logged() {
    let (mut app, player, camera) = game::<Tuned>();
    let file = add_asset(&mut app, "tuning", "any.toml", "main.fov = '70deg'");
    app.finish();
    let server = app.world().resource::<AssetServer>().clone();
    let tuning = RigTuning(server.load("any.toml"));
    insert(&mut app, camera, tuning.clone());
    app.update();
    let becomes = |app: &mut App, camera, degrees| {
        run_until(app, |app| fov::<Tuned>(app, camera).round() == degrees)
    };
    let rewrite = |text| {
        std::fs::write(&file, text).unwrap();
        server.reload("any.toml");
    };
    becomes(&mut app, camera, 70.0);

    rewrite("main.fov = '80deg'\nmain.body.ofset = [0, 1, 0]");
    run_until(&mut app, |_| !logged::about("`any.toml`").is_empty());
    run(&mut app, 3);
    logged::assert_once("`any.toml`", "line 2: main.body.ofset");
    assert_eq!(fov::<Tuned>(&mut app, camera).round(), 70.0);

    rewrite("main.fov = '90deg'");
    becomes(&mut app, camera, 90.0);
    let late = spawn_camera::<Tuned>(&mut app, player);
    insert(&mut app, late, tuning);
    app.update();
    assert_eq!(fov::<Tuned>(&mut app, late).round(), 90.0);
}

#[test]
fn a_line_for_a_levels_camera_follows_its_name_into_any_slot() {
    let (mut app, _, camera) = game::<Tuned>();
    let file = add_asset(
        &mut app,
        "layers",
        "slot.toml",
        "spot.gate.fov = '70deg'\nmain.fov = '50deg'",
    );
    app.finish();
    let lens = |degrees| Lens::perspective(Angle::degrees(degrees));
    let named = |name| {
        (
            Name::new(name),
            LevelCamera::new("spot").with_lens(lens(30.0)),
        )
    };
    let lenses = |app: &mut App| {
        rig::<Tuned>(app, camera)
            .cameras
            .spot
            .each_ref()
            .map(|it| it.lens)
    };
    let gate = spawn(&mut app, named("gate"));
    let server = app.world().resource::<AssetServer>().clone();
    insert(&mut app, camera, RigTuning(server.load("slot.toml")));
    run_until(&mut app, |app| fov::<Tuned>(app, camera).round() == 50.0);
    assert_eq!(lenses(&mut app), [lens(70.0), Lens::DEFAULT]);

    app.world_mut().despawn(gate);
    for name in ["well", "gate"] {
        spawn(&mut app, named(name));
        run(&mut app, 2);
    }
    assert_eq!(lenses(&mut app), [lens(30.0), lens(70.0)]);

    std::fs::write(file, "").unwrap();
    server.reload("slot.toml");
    run_until(&mut app, |app| fov::<Tuned>(app, camera).round() == 60.0);
    assert_eq!(lenses(&mut app), [lens(30.0); 2]);
}
