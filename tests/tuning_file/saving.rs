use crate::game::{Game, loaded, values};
use crate::stages::List;
use camera_rig::prelude::*;
use camera_rig::tuning_file::{load, save};

/// Loads a text, sets some paths, and requires that the saved text is the expected one.
#[track_caller]
fn assert_update(text: &str, changes: &[(&str, &str)], expected: &str) {
    // A text with no line break cannot show which kind it uses.
    let windows = text.contains('\n').then_some(("\u{feff}", "\r\n"));
    for (mark, newline) in [("", "\n")].into_iter().chain(windows) {
        let text = mark.to_owned() + &text.replace('\n', newline);
        // A file with no change stays as it is. Any other gets plain line ends.
        let expected = if changes.is_empty() && !text.is_empty() {
            &text
        } else {
            expected
        };
        let mut rig = loaded(&text);
        for (path, value) in changes {
            rig.set_param_text(path, value).unwrap();
        }
        assert_eq!(save(&rig, &text).unwrap(), expected);
        assert_eq!(values(&loaded(expected)), values(&rig));
    }
}

#[test]
fn a_new_file_has_the_version_and_only_the_changes() {
    assert_update("", &[], "\"@version\" = 1\n");
    let changes = [
        ("modifiers.shake.enabled", "false"),
        ("explore.body.half_life", "80ms"),
        ("explore.body.offset.1", "1.6"),
        ("explore.fov", "65deg"),
        ("\"explore.aim\".body.recenter_after", "2s"),
        ("Up.body.größe", "2"),
        ("hall.volume.1.radius", "3"),
    ];
    let expected = r#""@version" = 1

[explore]
fov = "65deg"
body.offset = [0, 1.6, 5]
body.half_life = "80ms"

["explore.aim"]
body.recenter_after = "2s"

[Up]
body."größe" = 2

[hall]
volume.1.radius = 3

["@rig"]
modifiers.shake.enabled = false
"#;
    assert_update("", &changes, expected);
}

#[test]
fn comments_order_and_spelling_are_kept() {
    let text = "# By the canyon.
[LEAD]
  body.height = 3.00   # Low.
  fov = '65 °'
  body.inner=1 # As declared, soon.

# The main one.
[explore]
fov = '50deg'";
    assert_update(text, &[], text);
    let changes = [
        ("lead.body.height", "4"),
        ("lead.body.inner", "2"),
        ("lead.body.outer", "6"),
    ];
    // The dotted keys of one table come together.
    let expected = text
        .replace("3.00", "4")
        .replace("  fov = '65 °'\n", "")
        .replace(
            "=1 # As declared, soon.\n",
            "=2 # As declared, soon.\nbody.outer = 6\n  fov = '65 °'\n",
        );
    assert_update(text, &changes, &(expected + "\n"));
}

#[test]
fn a_new_line_joins_its_table_in_any_form() {
    for (text, expected) in [
        (
            "lead.fov = '9deg'\n[up]\n",
            "lead.fov = '9deg'\nlead.body.height = 4\n[up]\n",
        ),
        (
            "[lead.body] # Here.\n[lead]\n",
            "[lead.body] # Here.\nheight = 4\n[lead]\n",
        ),
        (
            "lead = { body.inner = 1 }\n",
            "lead = { body.inner = 1, body.height = 4 }\n",
        ),
        (
            "[lead.body.offset]\n",
            "[lead.body]\nheight = 4\n[lead.body.offset]\n",
        ),
        ("# Empty.", "# Empty.\n\n[lead]\nbody.height = 4\n"),
    ] {
        assert_update(text, &[("lead.body.height", "4")], expected);
    }
}

#[test]
fn the_elements_of_a_list_keep_their_comments() {
    let file = |elements: &str| {
        format!("blends.body.points = [\n  [-1, 0, 0], [0, 0, 0.0], # Gate\n{elements}]\n")
    };
    let text = file("  [1, 0, 0] # Well\n");
    for (change, elements) in [
        (("blends.body.points.2.2", "5"), "  [1, 0, 5] # Well\n"),
        (
            ("blends.body.points", "4"),
            "  [1, 0, 0], # Well\n  [1, 0, 0],\n",
        ),
    ] {
        assert_update(&text, &[change], &file(elements));
    }
    let shorter = "blends.body.points = [\n  [-1, 0, 0], [0, 0, 0.0]]\n# Gate\n# Well\n";
    assert_update(&text, &[("blends.body.points", "2")], shorter);
}

#[test]
fn lines_for_parts_that_are_gone_make_way() {
    let text = "[camera.first_person.body.recoil]\n# Soft.\ndamping = 3\n";
    let change = ("camera.first_person.body.recoil", "None");
    assert_update(
        text,
        &[change],
        "[camera.first_person.body]\nrecoil = \"None\"\n# Soft.\n",
    );

    let text = "version.body.pauses = [\n  0, # Soon.\n] # Two.\n";
    assert_update(
        text,
        &[("version.body.pauses", "None")],
        "version.body.pauses = \"None\" # Two.\n# Soon.\n",
    );

    let mut rig = Game::new();
    rig.cameras.lead.lens = Lens::orthographic(8.0);
    assert_eq!(
        save(&rig, "[lead]\nfov = '9deg'\n").unwrap(),
        "[lead]\northo = 8\n"
    );
}

#[test]
fn level_data_in_a_pool_is_no_change_but_a_files_own_line_is_kept_up() {
    let text = "[\"room.1\"]\nbody.smooth = false\n";
    let mut rig = loaded(text);
    for room in &mut rig.cameras.room {
        room.volume.half_size = [1.0, 2.0, 3.0];
        room.body.points = List::from_slice(&[[0.0; 3], [1.0; 3]]).unwrap();
    }
    rig.set_param_text("room.2.fov", "30deg").unwrap();
    assert_eq!(
        save(&rig, "").unwrap(),
        format!("\"@version\" = 1\n\n{text}")
    );
    rig.cameras.room[1].body.smooth = true;
    assert_eq!(save(&rig, text).unwrap(), text.replace("false", "true"));
}

#[test]
fn a_file_with_a_mistake_is_not_written_over() {
    let text = "lead.fov = '9deg'\nnobody.fov = '9deg'";
    let refusal = load(&mut Game::new(), text).unwrap_err();
    assert_eq!(save(&Game::new(), text), Err(refusal));
}

#[test]
fn a_value_that_could_not_be_loaded_is_not_saved() {
    for (inner, cause) in [
        (f32::NAN, "finite"),
        (-1.0, "at least 0"),
        (50.0, "`outer`"),
    ] {
        let mut rig = Game::new();
        rig.cameras.lead.body.inner = inner;
        let message = save(&rig, "").unwrap_err().to_string();
        assert!(
            message.starts_with("cannot save lead.body") && message.contains(cause),
            "{message}"
        );
    }
}
