use crate::common::{assert_at, origin, run};
use crate::game::{Filter, Game, assert_mistake, loaded, tuned, values};
use crate::stages::Gear;
use camera_rig::prelude::*;
use camera_rig::tuning_file::load;

#[test]
fn a_running_camera_takes_up_a_file_without_a_cut() {
    let mut rig = Game::new();
    run(&mut rig, 0.5, origin());
    let text = "[explore]\nfov = \"65deg\"\nbody.offset = [0, 1.6, 3]\nbody.half_life = \"80ms\"";
    load(&mut rig, text).unwrap();
    assert_eq!(rig.cameras.explore.body.half_life, Seconds::millis(80.0));
    let shot = rig.update(0.001, origin());
    assert!(!shot.cut);
    assert_eq!(shot.fov(), Some(Angle::degrees(65.0)));
    // `Lift` adds 2.
    assert_at(run(&mut rig, 3.0, origin()).position, [0.0, 3.6, 3.0], 1e-3);
}

#[test]
fn every_listed_path_is_a_key() {
    let (declared, mut count) = (Game::new(), 0);
    declared.each_param(|path, param| {
        let (path, name) = (path.to_string(), param.info.type_name);
        let is_plain = ["f32", "bool", "Seconds", "Angle"].contains(&name) || name.starts_with('[');
        if is_plain && !param.value.number().is_some_and(f32::is_nan) && path.is_ascii() {
            let mut rig = Game::new();
            // A value that is out of date shows whether the line found its place.
            let stale = param
                .value
                .number()
                .map(|number| param.value.with_number(number + 0.01));
            let _ = rig.set_param(&path, stale.unwrap_or(true.into()));
            let key = if path.contains("->") {
                format!("'{path}'")
            } else {
                path.clone()
            };
            load(&mut rig, &format!("{key} = \"{}\"", param.value)).unwrap();
            assert_eq!(values(&rig), values(&declared), "{path}");
            count += 1;
        }
    });
    assert!(count > 150, "{count}");
}

#[test]
fn the_order_of_the_lines_does_not_matter() {
    assert!(Game::new().set_param("lead.body.inner", 8.0).is_err());
    for text in ["inner = 8\nouter = 9", "outer = 9\ninner = 8"] {
        let body = loaded(&format!("[lead.body]\n{text}")).cameras.lead.body;
        assert_eq!((body.inner, body.outer), (8.0, 9.0));
    }
}

#[test]
fn a_deleted_line_returns_to_the_declared_value_and_other_paths_are_left_alone() {
    let (mut rig, mut tuning) = tuned(
        "explore.body.offset.1 = 7\nmodifiers.fov = '50deg'\nblends.body.points = [[9, 9, 9], [8, 8, 8], [7, 7, 7]]\n\
         camera.first_person.body.recoil.damping = 3\nlead.body.height = 6",
    );
    rig.cameras.explore.body.offset[0] = 0.5;
    rig.cameras.room[1].volume.half_size = [1.0, 2.0, 3.0];
    rig.reset();
    tuning.load(&mut rig, "lead.body.height = 6").unwrap();

    let mut expected = Game::new();
    expected.cameras.explore.body.offset[0] = 0.5;
    expected.cameras.room[1].volume.half_size = [1.0, 2.0, 3.0];
    expected.cameras.lead.body.height = 6.0;
    assert_eq!(values(&rig), values(&expected));
}

#[test]
fn what_the_game_writes_over_a_line_stays_until_that_line_changes() {
    let line = "explore.body.offset = [1, 2, 3]\n";
    let (mut rig, mut tuning) = tuned(line);
    rig.cameras.explore.body.offset[0] = 7.0;
    tuning
        .load(&mut rig, &format!("lead.fov = '9deg'\n{line}"))
        .unwrap();
    assert_eq!(rig.cameras.explore.body.offset, [7.0, 2.0, 3.0]);
    tuning
        .load(&mut rig, "explore.body.offset = [1, 2, 4]")
        .unwrap();
    assert_eq!(rig.cameras.explore.body.offset, [1.0, 2.0, 4.0]);

    rig.cameras.explore.body.offset[0] = 8.0;
    tuning.load(&mut rig, "").unwrap();
    assert_eq!(rig.cameras.explore.body.offset, [8.0, 2.0, 5.0]);
}

#[test]
fn a_refused_file_leaves_the_last_one_in_force() {
    let (mut rig, mut tuning) = tuned("lead.body.height = 6");
    assert!(
        tuning
            .load(&mut rig, "up.body.radius = 2\nnobody = 1")
            .is_err()
    );
    assert_eq!(rig.cameras.lead.body.height, 6.0);
    tuning.load(&mut rig, "").unwrap();
    assert_eq!(values(&rig), values(&Game::new()));
}

#[test]
fn a_contradiction_of_the_games_own_does_not_stop_a_file() {
    let mut rig = Game::new();
    rig.cameras.lead.body.inner = 50.0;
    load(&mut rig, "lead.body.height = 6").unwrap();
    assert_eq!(rig.cameras.lead.body.height, 6.0);
}

#[test]
fn an_option_is_none_or_its_value() {
    let mut rig = Game::new();
    rig.cameras.lead.body.recenter_after = Some(Seconds::new(1.0));
    let text = r#"
        lead.body.recenter_after = "None"
        "explore.aim".body = { recenter_after = "2s", yaw_limits.1 = "30deg", shape.sphere.some = 4 }
        Up.body = { flag = false, filter.some = "None", maybe = "Some(None)" }
    "#;
    load(&mut rig, text).unwrap();
    let (orbit, odd) = (&rig.cameras.sights.body, &rig.cameras.upper.body);
    assert_eq!(rig.cameras.lead.body.recenter_after, None);
    assert_eq!(orbit.recenter_after, Some(Seconds::new(2.0)));
    assert_eq!(orbit.yaw_limits, Some([Angle::ZERO, Angle::degrees(30.0)]));
    assert_eq!(orbit.shape.sphere, Some(4.0));
    assert_eq!(
        (odd.flag, odd.filter, odd.maybe),
        (Some(false), Some(Filter::None), Some(None))
    );
}

#[test]
fn a_users_stage_takes_enums_and_lists_of_structs() {
    let text = r#"
        [version.body]
        type = "High"
        crew = 0x10
        pauses = ["1s", 0]
        keys = [{ after = "3s" }, { weights = [0.25, 0.75] }]
    "#;
    let crane = loaded(text).cameras.boom.body;
    assert_eq!((crane.r#type, crane.crew), (Gear::High, 16));
    assert_eq!(
        crane.pauses.unwrap()[..],
        [Seconds::new(1.0), Seconds::ZERO]
    );
    let keys: Vec<_> = crane
        .keys
        .iter()
        .map(|key| (key.after.as_secs(), key.weights))
        .collect();
    assert_eq!(keys, [(3.0, [0.0, 0.0]), (1.0, [0.25, 0.75])]);
}

#[test]
fn no_id_clashes_with_the_version_or_the_rigs_own_keys() {
    let text = r#"
        "@version" = 1
        version.body.boom = 7
        blends.body.smooth = false
        up.body.radius = 3
        modifiers.ortho = 30
        ["@rig"]
        modifiers.lift.height = 5
    "#;
    let Game {
        cameras, modifiers, ..
    } = loaded(text);
    assert_eq!(
        (cameras.boom.body.boom, cameras.rail.body.smooth),
        (7.0, false)
    );
    assert_eq!(
        (cameras.lower.body.radius, modifiers.lift.height),
        (3.0, 5.0)
    );
    assert_eq!(cameras.map.lens, Lens::orthographic(30.0));
}

#[test]
fn a_lens_is_of_the_kind_that_its_key_names() {
    assert_eq!(
        loaded("explore.ortho = 8").cameras.explore.lens,
        Lens::orthographic(8.0)
    );
    assert_mistake(
        "[explore]\northo = 8\nfov = '9deg'",
        3,
        "`explore.ortho` on line 2",
    );
}

#[test]
fn a_rig_still_has_no_destructor() {
    const HEIGHT: f32 = Game::new().cameras.lead.body.height;
    assert_eq!(HEIGHT, 2.0);
}
