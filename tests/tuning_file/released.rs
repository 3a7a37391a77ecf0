//! Files of released versions. Neither they nor their rigs are ever edited.

use camera_rig::prelude::*;
use camera_rig::tuning_file::{Tuning, check, load};

camera_rig! {
    rig First {
        default: Explore,
        camera Explore { body: DynamicOrbit { recenter_after: Some(2s) }, constraints: [Collide] }
        zone Hall {
            priority: 1,
            volume: [Trigger, SphereVolume { radius: 4 }],
            body: Track { points: [(0, 0, 0), (1, 0, 0)] },
        }
        zone Room[2] { priority: 2, volume: SphereVolume, body: Follow }
        sequence Intro { priority: 3, takes: [Explore: 1s, Explore: 2s] }
        blends { _ -> Explore: 1s }
        modifiers: [Shake],
    }
}

#[test]
fn a_file_of_version_1_means_what_it_did() {
    let (mut rig, text) = (First::new(), include_str!("samples/version-1.toml"));
    load(&mut rig, text).unwrap();
    let (explore, hall) = (&rig.cameras.explore, &rig.cameras.hall);
    assert_eq!(explore.lens, Lens::perspective(Angle::degrees(65.0)));
    assert_eq!(explore.body.offset, [0.0, 1.6, 0.0]);
    assert_eq!(explore.body.half_life, Seconds::millis(80.0));
    assert_eq!(explore.body.ease_shape, BlendShape::Cylindrical);
    assert_eq!(explore.body.recenter_after, None);
    assert!(!explore.constraints.collide.enabled);

    assert_eq!(
        (hall.rank, hall.fade.depth, hall.volume.1.radius),
        (2, 1.5, 6.0)
    );
    assert_eq!(hall.body.end.fov, Some(Angle::radians(0.75)));
    assert_eq!(
        hall.body.points[..],
        [[0.0, 3.0, 0.0], [4.0, 3.0, -8.0], [4.0, 5.0, -20.0]]
    );
    assert_eq!(rig.cameras.room[1].lens, Lens::orthographic(12.0));

    let takes: Vec<_> = rig
        .cameras
        .intro
        .takes
        .iter()
        .map(|take| (take.time.as_secs(), take.via))
        .collect();
    assert_eq!(
        takes,
        [(3.0, None), (2.0, Some(Blend::over(Seconds::new(1.0))))]
    );

    assert_eq!(rig.modifiers.shake.weight, 0.5);
    assert_eq!(
        rig.modifiers.shake.views,
        Views::of(&[ViewKind::FirstPerson, ViewKind::Rail])
    );
    assert_eq!(
        rig.param("blends.*->explore.time").unwrap().value,
        Seconds::millis(300.0).into()
    );
}

#[test]
fn a_line_whose_parameter_is_gone_is_reported_and_the_rest_loads() {
    let (mut rig, text) = (First::new(), include_str!("samples/version-1-collide.toml"));
    let mut tuning = Tuning::new();
    let ignored = tuning.load(&mut rig, text).unwrap();
    let lines = Vec::from_iter(ignored.iter().map(|it| it.line.unwrap()));
    assert_eq!(lines, [5, 7, 8]);
    assert_eq!(
        ignored[1].to_string(),
        "line 7: explore.constraints.collide.pole_width: this is ignored, and can be deleted: the \
         eye now lets poles and pillars pass by itself"
    );
    let collide = &rig.cameras.explore.constraints.collide;
    assert_eq!((collide.radius, collide.layers), (0.2, 5));
    assert_eq!(
        [collide.hold, collide.half_life],
        [0.25, 0.5].map(Seconds::new)
    );

    tuning
        .set(&mut rig, "explore.constraints.collide.layers", 6)
        .unwrap();
    assert_eq!(
        tuning.save().unwrap(),
        text.replace("layers = 5", "layers = 6")
    );
    let file = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/tuning_file/samples/version-1-collide.toml"
    );
    assert_eq!(check::<First>(file).unwrap_err().mistakes().len(), 3);
    assert!(load(&mut rig, "explore.body.pole_width = 1").is_err());
    assert!(load(&mut rig, &text.replace("\" = 1", "\" = 2")).is_err());
}

#[test]
fn a_file_of_version_2_means_what_it_did() {
    let mut rig = First::new();
    rig.cameras.room[1].set_name("cellar").unwrap();
    assert_eq!(
        load(&mut rig, include_str!("samples/version-2.toml")),
        Ok(vec![])
    );
    let (explore, cellar) = (&rig.cameras.explore, &rig.cameras.room[1]);
    assert_eq!(explore.lens, Lens::perspective(Angle::degrees(65.0)));
    assert_eq!(
        (
            explore.body.offset,
            explore.body.recenter_after,
            explore.constraints.collide.enabled
        ),
        ([0.0, 1.6, 0.0], None, false)
    );
    assert_eq!(
        (cellar.volume.radius, cellar.blend_in),
        (6.0, Some(Blend::over(Seconds::new(2.0))))
    );
    let takes = Vec::from_iter(
        rig.cameras
            .intro
            .takes
            .iter()
            .map(|take| (take.time.as_secs(), take.via)),
    );
    assert_eq!(
        takes,
        [(3.0, None), (2.0, Some(Blend::over(Seconds::new(1.0))))]
    );
    assert_eq!(
        rig.modifiers.shake.views,
        Views::of(&[ViewKind::FirstPerson, ViewKind::Rail])
    );
    assert_eq!(
        rig.param("blends.*->explore.time").unwrap().value,
        Seconds::millis(300.0).into()
    );
}
