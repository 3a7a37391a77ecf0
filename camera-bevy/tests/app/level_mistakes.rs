//! A mistake in a level is logged once, and leaves the rig sound.

use crate::common::*;
use crate::level::House;
use crate::logged;
use bevy::prelude::*;
use camera_bevy::prelude::*;
use camera_bevy::{ByEntity, LevelBounds, LevelCamera, LevelPart, LevelShape};

#[test]
fn an_unknown_name_lists_those_of_every_rig() {
    let (mut app, _, _) = game::<House>();
    app.add_plugins(CameraRigPlugin::<Stiff>::default());
    let zone = spawn(&mut app, LevelCamera::new("rom"));
    spawn(&mut app, LevelBounds::new("behnd"));
    run(&mut app, 3);
    let pools = "`House` has `room`, `rail`, `wing`, `pipe`, `spot`; `Stiff` has none";
    let whole =
        format!("ERROR: the camera {zone} cannot be placed: no rig has a pool `rom`; {pools}");
    logged::assert_once("`rom`", &whole);
    logged::assert_once(
        "`behnd`",
        "`House` has `behind`, `security`; `Stiff` has `behind`, `boss`",
    );
}

camera_rig! {
    rig Cramped { default: Main, camera Main { body: Follow } camera Spot[1] { priority: never, body: Tripod } }
}

#[test]
fn a_full_pool_is_an_error_until_a_slot_is_free() {
    let (mut app, _, camera) = game::<Cramped>();
    let spots = [1.0, 2.0].map(|x| spawn(&mut app, (LevelCamera::new("spot"), at(x, 0.0, 0.0))));
    rig::<Cramped>(&mut app, camera).push_entity(spots[1]);
    run(&mut app, 3);
    let place = format!("the pool `spot` of the rig `Cramped` on {camera}");
    let whole = format!(
        "the camera {} does not fit {place}: all its 1 slots are taken",
        spots[1]
    );
    logged::assert_once("`Cramped`", &whole);
    app.world_mut().despawn(spots[0]);
    run(&mut app, 10);
    assert_at(&app, camera, [2.0, 0.0, 0.0]);
}

camera_rig! {
    rig Picky {
        default: Main,
        camera Main { body: Follow }
        zone Room[1] { priority: 1, volume: BoxVolume, body: Tripod }
        zone Rail[1] { priority: 2, volume: SphereVolume, body: Track::<2> }
        camera Chase[1] { priority: never, body: Follow }
    }
}

#[test]
fn what_does_not_fit_the_pool_is_named_and_takes_no_slot() {
    let (mut app, player, camera) = game::<Picky>();
    let (room, app) = (|| LevelCamera::new("room"), &mut app);
    let part = |part| (part, at(0.0, 0.0, 0.0));
    let rail = || part(LevelPart::RailPoint);
    let mistakes = [
        (
            spawn(app, (room(), LevelShape::Sphere { radius: 1.0 })),
            "fits the rig's `BoxVolume`",
        ),
        (
            spawn(
                app,
                (
                    room(),
                    LevelShape::Box {
                        half_size: Vec3::NEG_ONE,
                    },
                ),
            ),
            "`half_size` cannot be -1",
        ),
        (
            spawn(app, (room(), at(f32::NAN, 0.0, 0.0))),
            "`center` must be finite",
        ),
        (
            spawn(app, room().with_fade(Fade::depth(-1.0))),
            "`depth` cannot be -1; it must be at least 0",
        ),
        (
            spawn(
                app,
                room().with_lens(Lens::perspective(Angle::degrees(200.0))),
            ),
            "to 179deg",
        ),
        (spawn(app, (room(), children![rail()])), "not a `Track`"),
        (
            spawn(app, (room(), children![part(LevelPart::LookAt)])),
            "not `LookAt`",
        ),
        (
            spawn(app, (room(), children![part(LevelPart::Bounds)])),
            "no `Confine`",
        ),
        (spawn(app, LevelCamera::new("rail")), "needs a rail"),
        (
            spawn(
                app,
                (LevelCamera::new("rail"), children![rail(), rail(), rail()]),
            ),
            "its 3 points are more",
        ),
        (
            spawn(app, LevelCamera::new("chase").with_rank(1)),
            "not of zones",
        ),
        (
            spawn(
                app,
                (LevelCamera::new("chase"), children![part(LevelPart::Eye)]),
            ),
            "no `position`",
        ),
    ];
    rig::<Picky>(app, camera).push_entity(player);
    run(app, 3);
    let records = logged::about("`Picky`");
    assert_eq!(records.len(), mistakes.len() + 1, "{records:#?}");
    for (entity, why) in mistakes {
        let is_its = |it: &String| it.contains(&format!("camera {entity} ")) && it.contains(why);
        assert!(records.iter().any(is_its), "{why}: {records:#?}");
        assert_eq!(rig::<Picky>(app, camera).camera_of(entity), None);
    }
    assert!(records[mistakes.len()].contains(&format!("cannot push {player}")));
    assert_at(app, camera, [0.0, 2.0, 5.0]);
}
