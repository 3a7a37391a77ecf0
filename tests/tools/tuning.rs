use crate::common::{FRAME, assert_at, at, run};
use crate::stages::{Crane, Gear};
use camera_rig::prelude::*;
use camera_rig::tuning::{ParamValue, Tunable, TuneErrorKind};

camera_rig! {
    rig Game {
        default: Explore,
        camera Explore { body: DynamicOrbit, constraints: [Collide], aim: LookAt, modifiers: [FovKick] }
        camera Eyes { id: "camera.first_person", priority: 1, body: FirstPerson }
        camera Sights { id: "explore.aim", priority: 2, body: Follow }
        camera Map { id: "modifiers", priority: 3, ortho: 20, body: TopDown }
        camera Boom { priority: 4, body: Crane }
        zone Hall { priority: 5, volume: [SphereVolume { radius: 4 }, Trigger], body: Follow, active: false }
        zone Room[8] { priority: 6, volume: BoxVolume, body: Track }
        modifiers: [quake: Shake { frequency: 12 }],
    }
}

fn listed<R: Rig>(rig: &R) -> Vec<(String, Tunable<R::Camera>)> {
    let mut all = Vec::new();
    rig.each_param(|path, param| all.push((path.to_string(), param)));
    all
}

#[test]
fn a_small_rig_lists_just_its_values() {
    camera_rig! {
        rig Small { camera Main { body: Crane { spare: Some(Gear::High) } } modifiers: [crate::stages::Lift] }
    }
    let all = listed(&Small::new());
    let lines: Vec<_> = all
        .iter()
        .map(|(path, param)| format!("{path} = {}", param.value))
        .collect();
    let expected = [
        "main.fov = 60deg",
        "main.body.boom = 4",
        "main.body.type = Low",
        "main.body.crew = 0",
        "main.body.spare = true",
        "main.body.spare.some = High",
        "main.body.pauses = false",
        "main.body.keys = 0",
        "modifiers.lift.enabled = true",
        "modifiers.lift.weight = 1",
        "modifiers.lift.allow_in_xr = false",
        "modifiers.lift.height = 2",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn each_listed_path_is_unique_and_leads_back_to_its_value() {
    let mut rig = Game::new();
    let all = listed(&rig);
    let paths: std::collections::BTreeSet<_> = all.iter().map(|(path, _)| path.as_str()).collect();
    assert_eq!(paths.len(), all.len());
    for path in [
        "camera.first_person.body.max_pitch",
        "\"explore.aim\".body.offset.2",
        "explore.aim.offset.2",
        "\"modifiers\".ortho",
        "hall.volume.0.radius",
        "room.7.fade.margin",
        "explore.constraints.collide.enabled",
    ] {
        assert!(paths.contains(path), "{path}");
    }
    for (path, param) in &all {
        assert_eq!(
            format!("{:?}", rig.param(path).unwrap()),
            format!("{param:?}")
        );
        let is_unfilled = param.info.required
            && param
                .value
                .number()
                .is_some_and(|number| number.is_nan() || path.ends_with("points"));
        assert_eq!(
            rig.set_param(path, param.value).is_ok(),
            !is_unfilled,
            "{path}"
        );
        assert_eq!(
            rig.set_param_text(path, &param.value.to_string()).is_ok(),
            !is_unfilled,
            "{path}"
        );
    }
    assert_eq!(rig.changes().to_string(), "");
}

#[test]
fn a_value_comes_with_its_declaration() {
    let rig = Game::new();
    let frequency = rig.param("modifiers.quake.frequency").unwrap();
    assert_eq!(
        (frequency.value, frequency.default),
        (12.0.into(), Some(9.0.into()))
    );
    assert_eq!((frequency.limits, frequency.camera), ((0.1, 60.0), None));
    let boom = rig.param("boom.body.boom").unwrap();
    assert_eq!(
        (boom.info.docs, boom.camera),
        ("How far it reaches.", Some(GameCamera::Boom))
    );
    assert_eq!(
        rig.param("boom.body.type").unwrap().choices,
        ["Low", "High"]
    );
    assert_eq!(
        rig.param("room.0.volume.half_size.0").unwrap().default,
        None
    );

    camera_rig! { rig Upright { axes: Axes::Z_UP_RH, camera Main { body: Follow } } }
    assert_eq!(
        Upright::new().param("main.body.offset.2").unwrap().default,
        Some(2.0.into())
    );
}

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
fn a_refusal_says_why_and_changes_nothing() {
    use TuneErrorKind::*;
    let keys = "unknown path: `explore` has `fov`, `body`, `constraints`, `aim` and `modifiers`";
    let cases = [
        (
            "",
            "1",
            UnknownPath,
            "`Game` has no camera with this id; it has `explore`,",
        ),
        (
            "room.8.fade.depth",
            "1",
            UnknownPath,
            "`room.0` to `room.7`",
        ),
        ("explore", "1", UnknownPath, keys),
        ("explore.bdy.yaw", "1", UnknownPath, keys),
        ("explore.ortho", "1", UnknownPath, keys),
        ("explore.fade.depth", "1", UnknownPath, keys),
        (
            "modifiers.shake.decay",
            "1",
            UnknownPath,
            "this list of modifiers has `quake`",
        ),
        (
            "hall.constraints.fit",
            "1",
            UnknownPath,
            "this list of constraints has none",
        ),
        (
            "explore.aim",
            "1",
            UnknownPath,
            "`LookAt` has `offset` and `half_life`",
        ),
        (
            "explore.aim.halflife",
            "1",
            UnknownPath,
            "`LookAt` has `offset` and `half_life`",
        ),
        (
            "explore.aim.offset.3",
            "1",
            UnknownPath,
            "`offset` has the elements `0` to `2`",
        ),
        ("explore.fov.0", "1", UnknownPath, "`fov` has no parts"),
        (
            "explore.constraints.collide.weight",
            "1",
            UnknownPath,
            "`Collide` has `radius`",
        ),
        (
            "boom.body.spare.some",
            "Low",
            UnknownPath,
            "`spare` is `None`",
        ),
        (
            "boom.body.label",
            "x",
            UnknownPath,
            "`label` is hidden from tools",
        ),
        (
            "explore.fov",
            "60",
            WrongKind,
            "`fov` takes an angle, such as `65deg` or `1.2rad`",
        ),
        (
            "explore.body.half_life",
            "3deg",
            WrongKind,
            "`half_life` takes a time",
        ),
        (
            "explore.body.half_life",
            "2sec",
            WrongKind,
            "`half_life` takes a time",
        ),
        (
            "explore.body.recenter_after",
            "2",
            WrongKind,
            "`recenter_after` takes a time",
        ),
        (
            "boom.body.crew",
            "1.5",
            WrongKind,
            "`crew` takes a whole number",
        ),
        (
            "boom.body.boom",
            "",
            WrongKind,
            "`boom` takes a number with no unit",
        ),
        (
            "boom.body.type",
            "Top",
            WrongKind,
            "`type` takes `Low` or `High`",
        ),
        (
            "explore.body.offset",
            "(1, 2)",
            WrongKind,
            "`offset` takes 3 values",
        ),
        (
            "explore.body.offset",
            "(1, 2, x)",
            WrongKind,
            "`offset` takes a number",
        ),
        (
            "explore.body.offset",
            "(1, 2, NaN)",
            NotFinite,
            "`offset` must be finite",
        ),
        (
            "explore.body.half_life",
            "1e99s",
            NotFinite,
            "`half_life` must be finite",
        ),
        (
            "explore.fov",
            "200deg",
            OutOfRange,
            "`fov` cannot be 200deg; it must be from 0.01deg to 179deg",
        ),
        (
            "explore.body.half_life",
            "-1s",
            OutOfRange,
            "it must be at least 0s",
        ),
        (
            "modifiers.quake.weight",
            "1.5",
            OutOfRange,
            "it must be from 0 to 1",
        ),
        (
            "room.1.body.end.fov",
            "Some(0deg)",
            OutOfRange,
            "it must be from 1deg to 179deg",
        ),
        (
            "boom.body.crew",
            "101",
            OutOfRange,
            "it must be from 0 to 100",
        ),
        (
            "boom.body.crew",
            "-1",
            OutOfRange,
            "-1 does not fit `crew`, which is a `u8`",
        ),
        (
            "boom.body.pauses",
            "[1s, 1s, 1s, 1s]",
            OutOfRange,
            "4 does not fit `pauses`",
        ),
        (
            "room.1.body.points",
            "[]",
            OutOfRange,
            "`points` must not be empty",
        ),
        (
            "room.1.body.points",
            "[(0, 0, 0)]",
            Contradiction,
            "a track needs two",
        ),
        (
            "explore.body.min_elevation",
            "88deg",
            Contradiction,
            "`min_elevation` is above `max_elevation`",
        ),
        (
            "explore.body.shape.middle.0",
            "9",
            Contradiction,
            "`middle` is not below `top`",
        ),
        ("hall.volume.0.radius", "0", Contradiction, "is empty"),
    ];
    let mut rig = Game::new();
    let before = format!("{rig:?}");
    for (path, text, kind, message) in cases {
        let error = rig.set_param_text(path, text).expect_err(path);
        assert!(error.to_string().contains(message), "{path}: {error}");
        assert_eq!(error.kind(), kind, "{path}: {error}");
        assert!(format!("{rig:?}") == before, "{path} changed the rig");
    }
    assert_eq!(
        rig.set_param("explore.fov", 1.0).unwrap_err().kind(),
        WrongKind
    );
    assert_eq!(
        rig.set_param("hall.fade.depth", f32::INFINITY)
            .unwrap_err()
            .kind(),
        NotFinite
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

#[test]
fn garbled_paths_and_texts_never_panic_or_half_apply() {
    let (mut rig, mut random, mut accepted) = (Game::new(), fastrand::Rng::with_seed(2), 0);
    let paths = listed(&rig);
    let pieces = [
        "(", ")", "[", "]", ",", ".", "\"", "1", "0", "-", "ms", "deg", "Some(", "None", "é",
        "true", "0x", "_",
    ];
    for _ in 0..3000 {
        let mut path = paths[random.usize(..paths.len())].0.clone();
        match random.u8(..4) {
            0 => path.truncate(random.usize(..path.len())),
            1 => path.insert_str(
                random.usize(..path.len()),
                pieces[random.usize(..pieces.len())],
            ),
            _ => {}
        }
        let text: String = (0..random.u8(..4))
            .map(|_| pieces[random.usize(..pieces.len())])
            .collect();
        let before = format!("{:?}", rig.param(&path));
        match rig.set_param_text(&path, &text) {
            Ok(()) => accepted += 1,
            Err(error) => assert_eq!(format!("{:?}", rig.param(&path)), before, "{error}"),
        }
    }
    assert!(accepted > 10);
}
