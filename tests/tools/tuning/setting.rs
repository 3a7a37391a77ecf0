use super::Game;
use crate::common::{FRAME, assert_at, at, run};
use crate::stages::Gear;
use camera_rig::prelude::*;
use camera_rig::tuning::ParamValue;

#[test]
fn setting_reaches_the_typed_field() {
    let mut rig = Game::new();
    rig.set_param("room.7.volume.center.0", 3).unwrap();
    rig.set_param("explore.body.recenter_after", Seconds::new(2.0))
        .unwrap();
    rig.set_param("boom.body.type", ParamValue::Choice("High"))
        .unwrap();
    for (path, text) in [
        ("explore.fov", "65deg"),
        ("\"modifiers\".ortho", "1_000"),
        ("explore.body.half_life", " 80ms "),
        ("explore.body.offset", "(+1, -1.5, 2e1,)"),
        ("explore.body.yaw_limits", "Some([-1rad, 0.5rad])"),
        ("explore.constraints.collide.layers", "0b101"),
        ("explore.constraints.collide.enabled", "false"),
        ("modifiers.quake.weight", "0.25"),
        ("hall.fade.depth", "1"),
        ("boom.body.spare", "Gear::High"),
        ("room.2.body.points", "[(0, 0, 0), (1, 2, 3)]"),
        ("room.2.body.points", "3"),
        ("room.2.body.end.fov", "true"),
    ] {
        rig.set_param_text(path, text)
            .unwrap_or_else(|error| panic!("{path}: {error}"));
    }
    let (cameras, body) = (&rig.cameras, &rig.cameras.explore.body);
    assert_eq!(
        (cameras.room[7].volume.center, cameras.room[6].volume.center),
        ([3.0, 0.0, 0.0], [0.0; 3])
    );
    assert_eq!(
        (body.half_life, body.recenter_after),
        (Seconds::millis(80.0), Some(Seconds::new(2.0)))
    );
    assert_eq!(
        (body.offset, body.yaw_limits),
        ([1.0, -1.5, 20.0], Some([-1.0, 0.5].map(Angle::radians)))
    );
    assert_eq!(
        (cameras.explore.lens.fov(), cameras.map.lens.ortho_height()),
        (Some(Angle::degrees(65.0)), Some(1000.0))
    );
    let collide = &cameras.explore.constraints.collide;
    assert_eq!((collide.layers, collide.enabled), (5, false));
    assert_eq!(
        (rig.modifiers.quake.weight, cameras.hall.fade.depth),
        (0.25, 1.0)
    );
    assert_eq!(
        (cameras.boom.body.r#type, cameras.boom.body.spare),
        (Gear::High, Some(Gear::High))
    );
    assert_eq!(
        *cameras.room[2].body.points,
        [[0.0; 3], [1.0, 2.0, 3.0], [1.0, 2.0, 3.0]]
    );
    assert_eq!(cameras.room[2].body.end.fov, Some(Angle::degrees(1.0)));
}

#[test]
fn a_tuned_stage_keeps_its_state_and_the_next_frame_shows_it() {
    camera_rig! { rig Chase { camera Main { body: Follow } } }
    let mut rig = Chase::new();
    run(&mut rig, 5.0 * FRAME, at(0.0, 0.0, 0.0));
    rig.set_param("main.body.offset.0", 10.0).unwrap();
    rig.update(1e-6, at(0.0, 0.0, 0.0));
    assert_at(
        rig.update(0.1, at(0.0, 0.0, 0.0)).position,
        [5.0, 2.0, 5.0],
        1e-2,
    );
}

#[test]
fn a_stage_that_is_in_a_muddle_can_be_tuned_out_of_it() {
    let mut rig = Game::new();
    rig.cameras.room[0].volume.half_size = [0.0; 3];
    for axis in 0..3 {
        rig.set_param(&format!("room.0.volume.half_size.{axis}"), 2)
            .unwrap();
    }
    assert_eq!(rig.cameras.room[0].volume.half_size, [2.0; 3]);
}

#[test]
fn any_number_reads_back_from_its_text_with_the_same_bits() {
    let (mut rig, mut random) = (Game::new(), fastrand::Rng::with_seed(1));
    // The first is one that an `f64` rounds to a neighbour, from its shortest text.
    let awkward = [7.038_531e-26, -0.0, f32::MAX, f32::from_bits(1)].into_iter();
    let any = (0..3000).map(|index| {
        if index % 2 == 0 {
            random.f32()
        } else {
            f32::from_bits(random.u32(..))
        }
    });
    for number in awkward.chain(any).filter(|number| number.is_finite()) {
        for (path, number) in [
            ("explore.body.offset.0", number),
            ("explore.body.yaw", number),
            ("explore.body.half_life", number.abs()),
        ] {
            let text = rig
                .param(path)
                .unwrap()
                .value
                .with_number(number)
                .to_string();
            rig.set_param_text(path, &text).unwrap();
            let read = rig.param(path).unwrap().value.number().unwrap();
            assert_eq!(read.to_bits(), number.to_bits(), "{text}");
        }
    }
}
