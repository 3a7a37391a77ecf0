use crate::game::{loaded, tuned, values};
use camera_rig::prelude::*;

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
        let (mut rig, mut tuning) = tuned(&text);
        for &(path, value) in changes {
            tuning.set_text(&mut rig, path, value).unwrap();
        }
        assert_eq!(tuning.save().unwrap(), expected);
        assert_eq!(values(&loaded(expected)), values(&rig));
    }
}

#[test]
fn a_new_file_has_the_version_and_only_the_changes() {
    let changes = [
        ("modifiers.shake.enabled", "false"),
        ("explore.body.half_life", "80ms"),
        ("explore.body.offset.1", "1.6"),
        ("explore.fov", "65deg"),
        ("\"explore.aim\".body.recenter_after", "2s"),
        ("Up.body.größe", "2"),
        ("hall.volume.1.radius", "3"),
    ];
    let expected = r#""@version" = 2

["@rig"]
modifiers.shake.enabled = false

[explore]
body.half_life = "80ms"
body.offset.1 = 1.6
fov = "65deg"

["explore.aim"]
body.recenter_after = "2s"

[Up]
body."größe" = 2

[hall]
volume.1.radius = 3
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
        format!("blends.body.points = [\n  [-1, 0, 0], [0, 0, 0], # Gate\n{elements}]\n")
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
    let shorter = "blends.body.points = [\n  [-1, 0, 0], [0, 0, 0]]\n# Gate\n# Well\n";
    assert_update(&text, &[("blends.body.points", "2")], shorter);
}

#[test]
fn lines_for_parts_that_are_gone_make_way() {
    let text = "[camera.first_person.body.recoil]\n# Soft.\ndamping = 3\n";
    let change = ("camera.first_person.body.recoil", "None");
    assert_update(
        text,
        &[change],
        "[camera.first_person]\nbody.recoil = \"None\"\n# Soft.\n",
    );

    let text = "version.body.pauses = [\n  0, # Soon.\n] # Two.\n";
    assert_update(
        text,
        &[("version.body.pauses", "None")],
        "version.body.pauses = \"None\" # Two.\n# Soon.\n",
    );

    assert_update(
        "[lead]\nfov = '9deg'\n",
        &[("lead.ortho", "8")],
        "[lead]\northo = 8\n",
    );
}

#[test]
fn a_list_of_tables_is_edited_in_place() {
    let text = "[[intro.takes]]\ntime = '5s' # Long.\n\n[[intro.takes]]\nvia.time = '1s'\n";
    assert_eq!(loaded(text).cameras.intro.duration(), Seconds::new(7.0));
    assert_update(
        text,
        &[("intro.takes.1.time", "3s")],
        &format!("{text}time = \"3s\"\n"),
    );
}

#[test]
fn edits_that_are_not_saved_yet_outlast_a_change_of_the_file() {
    let (mut rig, mut tuning) = tuned("[lead]\nbody.height = 6\n");
    tuning.set(&mut rig, "lead.body.height", 7).unwrap();
    tuning.set(&mut rig, "lead.body.outer", 20).unwrap();
    assert_eq!(
        tuning.load(&mut rig, "[lead]\nbody.height = 3\nbody.inner = 1\n"),
        Ok(vec![])
    );
    assert!(tuning.has_unsaved_edits());
    assert_eq!(
        tuning.save(),
        Ok("[lead]\nbody.height = 3\nbody.inner = 1\nbody.outer = 20\n")
    );
    tuning.load(&mut rig, "").unwrap();
    assert_eq!(values(&rig), values(&loaded("")));
}

#[test]
fn a_file_with_a_mistake_is_not_written_over() {
    let (mut rig, mut tuning) = tuned("");
    let refusal = tuning
        .load(&mut rig, "lead.fov = '9deg'\nnobody.fov = '9deg'")
        .unwrap_err();
    assert_eq!(tuning.save(), Err(refusal));
}

#[test]
fn an_edit_that_could_not_be_loaded_is_refused() {
    for (inner, cause) in [
        (f32::NAN, "finite"),
        (-1.0, "at least 0"),
        (50.0, "`outer`"),
        (20.0, "cannot be saved"),
    ] {
        let (mut rig, mut tuning) = tuned("");
        rig.cameras.lead.body.outer = 30.0;
        let before = values(&rig);
        let message = tuning
            .set(&mut rig, "lead.body.inner", inner)
            .unwrap_err()
            .to_string();
        assert!(
            message.starts_with("lead.body.inner: ") && message.contains(cause),
            "{message}"
        );
        assert_eq!((values(&rig), tuning.save()), (before, Ok("")));
    }
}
