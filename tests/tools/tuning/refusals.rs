use super::{Game, listed};
use camera_rig::prelude::*;
use camera_rig::tuning::TuneErrorKind;

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    use TuneErrorKind::*;
    let keys = "; it has `fov`, `body`, `constraints`, `aim`, `modifiers`";
    #[rustfmt::skip]
    let cases = [
        ("", "1", UnknownPath, "the rig has no camera with this id; it has `explore`,"),
        ("room.8.fade.depth", "1", UnknownPath, "`room` is a pool"),
        ("explore", "1", UnknownPath, keys),
        ("explore.bdy.yaw", "1", UnknownPath, keys),
        ("explore.fade.depth", "1", UnknownPath, keys),
        ("modifiers.shake.decay", "1", UnknownPath, "has no `shake`; it has `quake`"),
        ("hall.constraints.fit", "1", UnknownPath, "`hall` has no `constraints`"),
        ("explore.aim", "1", WrongKind, "its parameters one at a time, as in `.offset`"),
        ("explore.aim", "{ nonsense }", WrongKind, "its parameters one at a time"),
        ("explore.aim", "{ half_life: 1s, offset }", WrongKind, "its parameters one at a time"),
        ("explore.aim.halflife", "1", UnknownPath, "`LookAt` has no `halflife`; it has `offset`, `half_life`, `point`"),
        ("explore.aim.offset.3", "1", UnknownPath, "`offset` has the elements `0` to `2`"),
        ("explore.fov.0", "1", UnknownPath, "`fov` has no `0`"),
        ("explore.constraints.collide.weight", "1", UnknownPath, "`Collide` has no `weight`; it has `radius`"),
        ("boom.body.label", "x", UnknownPath, "`label` is hidden from tools"),
        ("explore.fov", "60", WrongKind, "`fov` takes an angle, such as `65deg` or `1.2rad`"),
        ("explore.body.half_life", "3deg", WrongKind, "`half_life` takes a time"),
        ("explore.body.half_life", "2sec", WrongKind, "`half_life` takes a time"),
        ("explore.body.recenter_after", "2", WrongKind, "`recenter_after` takes a time"),
        ("boom.body.crew", "1.5", WrongKind, "`crew` takes a whole number"),
        ("boom.body.boom", "", WrongKind, "`boom` takes a number with no unit"),
        ("boom.body.type", "Top", WrongKind, "`Gear` has no `Top`; it has `Low`, `High`"),
        ("explore.body.offset", "(1, 2)", WrongKind, "`offset` takes 3 values"),
        ("explore.body.offset", "(1, 2, x)", WrongKind, "`offset` takes a number"),
        ("explore.body.offset", "(1, 2, NaN)", NotFinite, "`offset` must be finite"),
        ("explore.body.half_life", "1e99s", NotFinite, "`half_life` must be finite"),
        ("explore.fov", "200deg", OutOfRange, "`fov` cannot be 200deg; it must be from 0.01deg to 179deg"),
        ("explore.body.half_life", "-1s", OutOfRange, "it must be at least 0s"),
        ("modifiers.quake.weight", "1.5", OutOfRange, "it must be from 0 to 1"),
        ("room.1.body.end.fov", "Some(0deg)", OutOfRange, "it must be from 1deg to 179deg"),
        ("boom.body.crew", "101", OutOfRange, "it must be from 0 to 100"),
        ("boom.body.crew", "-1", OutOfRange, "-1 does not fit `crew`, which is a `u8`"),
        ("boom.body.pauses", "[1s, 1s, 1s, 1s]", OutOfRange, "4 does not fit `pauses`"),
        ("room.1.body.points", "[]", OutOfRange, "`points` must not be empty"),
        ("room.1.body.points", "[(0, 0, 0)]", Contradiction, "a track needs two"),
        ("explore.body.min_elevation", "88deg", Contradiction, "`min_elevation` is above `max_elevation`"),
        ("explore.body.shape.middle.0", "9", Contradiction, "`middle` is not below `top`"),
        ("room.0.volume.half_size", "(1, 1, 0)", Contradiction, "0 along Z"),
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
