use crate::game::{assert_mistake, mistakes, tuned};
use camera_rig::prelude::*;
use camera_rig::tuning_file::load;
use camera_rig::volumes::PolygonVolume;

#[test]
fn every_mistake_is_reported_and_no_good_line_is_applied() {
    let text = r#"[explore]
fov = "200deg"
body.half_lif = "80ms"
body.pivot = [0, 1, 0]
body.look_ahead = 80
aim.half_life = "80 mss"
body.frame = "Headng"
modifiers.fov_kik.weight = 1
priority = 3
dead_zone = [1, 1, 1]
body.offset = [
    nan,
    "2s",
    1,
]

[lead.body]
inner = 8
height = 1

[camera.first_persn]
fov = "70deg"
"#;
    let report: Vec<_> = mistakes(text).iter().map(ToString::to_string).collect();
    insta::assert_snapshot!(report.join("\n"));
}

#[test]
fn an_unknown_name_comes_with_the_nearest_that_is_valid_there() {
    for (key, nearest) in [
        ("exlpore.fov", "explore"),
        ("room.3.fov", "room.0"),
        ("room.fov", "room.0"),
        ("explore.collide.radius", "constraints.collide"),
        ("explore.bdy.offset", "body"),
        ("explore.body.halflife", "half_life"),
        ("explore.half_life", "body.half_life"),
        ("explore.constraints.collide.enabeld", "enabled"),
        ("hall.volume.1.raduis", "radius"),
        ("blends.body.start.fow", "fov"),
        ("modifiers.shake.decy", "decay"),
        ("'@rig'.modifiers.lft.height", "lift"),
    ] {
        let found = mistakes(&format!("\n{key} = 1"));
        let found: Vec<_> = found
            .iter()
            .map(|one| (one.line, one.nearest.as_deref()))
            .collect();
        assert_eq!(found, [(Some(2), Some(nearest))], "{key}");
    }
}

#[test]
fn a_value_passes_the_checks_of_a_declaration() {
    for (line, cause) in [
        ("version.body.boom = 21", "must be from 1 to 20"),
        ("version.body.boom = inf", "must be finite"),
        ("version.body.boom = 1e39", "must be finite"),
        ("version.body.boom = 1979-05-27", "takes a number"),
        ("version.body.boom = {}", "takes a number"),
        ("version.body.crew = 1.5", "takes a whole number"),
        ("version.body.crew = 300", "does not fit"),
        ("version.body.label = 'x'", "hidden from tools"),
        ("version.body.pauses = [0, 0, 0, 0]", "does not fit"),
        ("version.body = 'Orbit'", "one at a time"),
        ("room.fov = '70deg'", "`room` is a pool"),
        ("blends.body.points = []", "must not be empty"),
        (
            "blends.body.points.2 = [0, 0, 0]",
            "the elements `0` to `1`",
        ),
        ("modifiers.body.zoom_levels = 4", "takes a list"),
        ("explore.body.offset = [1, 2]", "takes 3 values, and not 2"),
    ] {
        assert_mistake(line, 1, cause);
    }
}

#[test]
fn two_lines_for_one_value_are_refused_in_either_order() {
    let lines = [
        "explore.body.offset = [1, 2, 3]",
        "'explore.body.offset.1' = 4",
    ];
    assert_mistake(&lines.join("\n"), 2, "on line 1 sets this too");
    assert_mistake(
        &[lines[1], lines[0]].join("\n"),
        1,
        "on line 2 sets this too",
    );
    assert_mistake("lead.fov = '1deg'\nLEAD.FOV = '2deg'", 2, "on line 1");
    assert_mistake("lead.fov = '1deg'\nlead.fov = '2deg'", 2, "duplicate key");
}

#[test]
fn a_line_that_is_no_toml_is_one_mistake_on_that_line() {
    for broken in [
        "fov",
        "fov: 1",
        "// Größe",
        "fov =",
        "= 1",
        "fov = '9deg",
        "[lead]",
    ] {
        let found = mistakes(&format!(
            "[lead]\r\n{broken}\r\nbody.height = 1\r\nbody.x = 1"
        ));
        let lines: Vec<_> = found.iter().map(|one| one.line).collect();
        assert_eq!(lines, [Some(2)], "{broken}: {found:?}");
    }
}

#[test]
fn a_broken_header_is_one_mistake() {
    assert_mistake(
        "[explore\nfov = '65deg'\n[lead]\nfov = '65deg'",
        1,
        "not TOML",
    );
}

#[test]
fn a_newer_version_is_the_only_mistake_of_its_file() {
    assert_mistake("nobody.fov = 1\n'@version' = 3", 2, "reads up to version 2");
    assert_mistake("'@version' = 0", 1, "which is 2");
    assert_mistake("[lead]\n'@version' = 1", 2, "before the first table");
}

#[test]
fn deleting_a_line_that_the_games_value_needs_is_refused() {
    let (mut rig, mut tuning) = tuned("lead.body.outer = 20");
    rig.cameras.lead.body.inner = 10.0;
    let error = tuning.load(&mut rig, "").unwrap_err();
    assert!(
        error.to_string().contains("lines that were deleted"),
        "{error}"
    );
    assert_eq!(rig.cameras.lead.body.outer, 20.0);
}

#[test]
fn a_volume_must_make_sense_in_the_rigs_axes() {
    camera_rig! {
        #[allow(missing_ortho)]
        rig Yard {
            axes: Axes::XY_Y_UP,
            camera Main { body: Follow }
            zone Pen {
                priority: 1,
                volume: [Trigger, PolygonVolume { points: [(0, 0, 0), (9, 0, 0), (0, 9, 0)] }],
                body: Follow,
            }
        }
    }
    let edge_on = "\npen.volume.1.points = [[0, 0, 0], [9, 0, 0], [0, 0, 9]]";
    let error = load(&mut Yard::new(), edge_on).unwrap_err();
    assert_eq!(error.mistakes()[0].line, Some(2), "{error}");
    load(&mut Yard::new(), &edge_on.replace("[0, 0, 9]", "[0, 5, 0]")).unwrap();
}
