//! Files as people type and save them.

use crate::game::{assert_mistake, loaded, values};

#[test]
fn other_spellings_give_the_same_result() {
    let groups: [&[&str]; 9] = [
        &[
            "lead.body.half_life = '80ms'",
            "lead.body.half_life = ' 80 ms '",
            "LEAD.Body.Half_Life = '80MS'",
            "lead.body.half_life = '0.08\u{a0}s'",
        ],
        &[
            "lead.fov = '65deg'",
            "lead.fov = '65°'",
            "lead.fov = '65.0 º'",
            "\u{feff}[lead]\r\n\tfov='+65 Deg' # wide\r\n",
        ],
        &[
            "lead.body.half_life = '0s'",
            "lead.body.half_life = 0",
            "lead.body.half_life = 0.0",
            "lead.body.half_life = '0'",
        ],
        &[
            "lead.body.height = -3.0",
            "lead.body.height = -3",
            "lead.body.height = '−3'",
            "lead . body = { height = -0.3e1 }",
        ],
        &[
            "version.body.crew = 12",
            "version.body.crew = 12.0",
            "version.body.crew = 1_2",
            "version.body.crew = 1_2.0",
            "version.body.crew = 0xc",
        ],
        &[
            "explore.body.frame = 'Heading'",
            "explore.body.frame = 'heading'",
            "explore.body.frame = 'OffsetFrame::Heading'",
        ],
        &["blends.body.smooth = false", "blends.body.smooth = 'FALSE'"],
        &[
            "explore.body.offset = [0, 1, 6]",
            "explore.body.offset = [0,1,6]",
            "explore.body.offset = '(0, 1, 6)'",
            "[explore.body.offset]\n1 = 1\n2 = 6",
        ],
        &[
            "camera.first_person.fov = '9deg'",
            "['camera.first_person']\nfov = '9deg'",
            "[Camera.First_Person]\nfov = '9deg'",
            "'camera.first_person.fov' = '9deg'",
        ],
    ];
    for group in groups {
        let clean = values(&loaded(group[0]));
        assert_ne!(clean, values(&loaded("")), "{}", group[0]);
        for text in group {
            assert_eq!(values(&loaded(text)), clean, "{text}");
        }
    }
}

#[test]
fn what_cannot_be_taken_gets_a_message_that_names_the_cause() {
    for (line, cause) in [
        (
            "lead.body.height = 1,6",
            "`lead.body.height = 1,6` is not TOML",
        ),
        ("lead.body.half_life = '0,08s'", "decimal comma"),
        ("explore.body.offset = [0, 1,6, 0]", "decimal comma"),
        ("modifiers.body.zoom_levels = [8,5, 14]", "decimal comma"),
        ("lead.body.half_life = 80 ms", "must be quoted"),
        ("lead.fov = 65°  # wide", "must be quoted"),
        (
            "explore.body.axis_half_lives = [0, 1s, 0]",
            "must be quoted",
        ),
        ("blends.body.smooth = True", "expected `true`"),
        ("lead.fov = [1, 2]", "takes an angle"),
        ("lead.fov = 65", "takes an angle, such as `65deg`"),
        ("lead.fov = # Later.", "not TOML"),
        ("lead.fov = “65deg”", "must be quoted"),
        ("lead.fov: '65deg'", "expected `=`"),
        ("lead.fov =\u{a0}'65deg'", "U+00A0"),
        ("lead.body.height = −3", "U+2212"),
        ("explore.body.offset = (0, 1, 0)", "not TOML"),
        ("@version = 1", "invalid unquoted key"),
    ] {
        assert_mistake(&format!("# A comment.\r\n{line}\r\n"), 2, cause);
    }
}

#[test]
fn an_exact_match_wins_and_a_tie_is_refused() {
    let rig =
        loaded("Up.fov = '10deg'\nup.fov = '20deg'\nUp.body = { gain = 1, GAIN = 2, 'GRÖẞE' = 3 }");
    let degrees = |lens: camera_rig::Lens| lens.fov().unwrap().as_degrees().round();
    assert_eq!(
        [rig.cameras.upper.lens, rig.cameras.lower.lens].map(degrees),
        [10.0, 20.0]
    );
    let odd = rig.cameras.upper.body;
    assert_eq!([odd.gain, odd.GAIN, odd.größe], [1.0, 2.0, 3.0]);
    assert_mistake("UP.fov = '10deg'", 1, "could be `Up` or `up`");
    assert_mistake("Up.body.Gain = 1", 1, "could be `gain` or `GAIN`");
}

#[test]
fn an_id_that_ends_in_a_key_needs_no_quotes() {
    let cameras = loaded("[explore.aim]\nhalf_life = '1s'\nbody.half_life = '2s'").cameras;
    assert_eq!(cameras.explore.aim.half_life.as_secs(), 1.0);
    assert_eq!(cameras.sights.body.half_life.as_secs(), 2.0);
}

#[test]
fn the_console_takes_the_paths_and_the_values_of_a_file() {
    use camera_rig::RigTools;
    for (path, value) in [
        ("LEAD.body.half_life", "\"80 ms\""),
        ("lead.body.half_life", "0"),
        ("lead.fov", "\"65°\""),
        ("lead.ortho", "8"),
        ("explore.body.frame", "\"heading\""),
        ("explore.aim.body.yaw_limits.1", "\"30deg\""),
        ("room.1.blend_in.time", "\"1s\""),
        ("@rig.modifiers.lift.views", "[\"rail\"]"),
        ("intro.takes", "[{ time = \"5s\", via.time = \"1s\" }]"),
    ] {
        let filed = values(&loaded(&format!("'{path}' = {value}")));
        assert_ne!(filed, values(&loaded("")), "{path}");
        for value in [value, &value.replace('"', "")] {
            let mut rig = loaded("");
            rig.set_param_text(path, value).unwrap();
            assert_eq!(values(&rig), filed, "{path} = {value}");
        }
    }
}
