//! What the tools and a save make of an up.

use crate::common::{assert_at, step};
use crate::fixed::{Fenced, FencedCamera};
use crate::playing::Explorer;
use crate::*;
use camera_rig::draw::LineKind;
use camera_rig::save::SavedState;
use camera_rig::tuning_file;

#[test]
fn lines_are_in_world_space() {
    let (mut rig, mut runner) = (Explorer::new(), Runner::new(10.0, 60.0));
    let eye = Vec3::from(runner.run(&mut rig, 7.5).position);
    let (mut ends, mut stand) = (Vec::new(), Vec::new());
    rig.draw(|line| match line.kind {
        LineKind::Sweep => ends.push(Vec3::from(line.to)),
        LineKind::Stand => stand.push(Vec3::from(line.to)),
        _ => {}
    });
    assert_at(ends[0], eye, 1e-3);
    assert!(
        !stand.is_empty()
            && stand
                .iter()
                .all(|end| end.distance(Vec3::new(25.0, -25.0, 0.0)) < 1.0)
    );

    let (mut rig, mut runner, mut bounds) = (Fenced::new(), Runner::new(10.0, 60.0), Vec::new());
    rig.push(FencedCamera::Boxed);
    runner.run(&mut rig, 2.0);
    rig.draw(|line| bounds.extend((line.kind == LineKind::Bounds).then_some(line.to[1].abs())));
    assert_eq!(bounds, [11.0; 12]);
}

#[test]
fn explain_and_the_layout_tell_of_it() {
    let mut rig = Fenced::new();
    rig.up.half_life = Seconds::new(1.0);
    rig.update(0.0, Target::at([0.0; 3]));
    rig.set_up_direction(Vec3::X);
    rig.update(0.0, Target::at([0.0; 3]));
    rig.update(1.0, Target::at([0.0; 3]));
    assert!(
        rig.explain()
            .to_string()
            .contains("Up is (0.71, 0.71, 0.00), which is 45.0deg from the game's.")
    );
    let layout = Fenced::LAYOUT.to_string();
    let row = |name| layout.lines().find(|row| row.contains(name)).unwrap();
    assert!(row("axes").contains("an up that turns") && row("Drone").contains("World"));
}

camera_rig! {
    rig Saved {
        up: Up,
        default: Explore,
        camera Explore { body: Follow { dead_zone: (2, 2, 2) } }
        zone Edge { priority: 1, volume: SphereVolume { center: (0, -10, 0), radius: 12 }, fade: Fade::depth(11), body: Tripod { position: (20, -5, 0) } }
    }
}

#[test]
fn a_save_keeps_the_heading_that_the_way_there_has_given() {
    for seconds in [1.0, 2.3, 40.0] {
        let (mut rig, mut runner) = (Saved::new(), Runner::new(10.0, 60.0));
        rig.warp_through(Portal::new(
            [0.0; 3],
            Quat::IDENTITY,
            [0.0; 3],
            Quat::from_rotation_y(0.7),
        ));
        runner.run(&mut rig, seconds);
        runner.speed = 0.0;
        let saved = runner.run(&mut rig, 5.0);
        let json = serde_json::to_string(&SavedState::of(&rig)).unwrap();

        let mut rig = Saved::new();
        assert_eq!(
            serde_json::from_str::<SavedState>(&json)
                .unwrap()
                .restore(&mut rig),
            Ok(vec![])
        );
        assert!(
            step(&saved, &rig.update(runner.dt, Target::at(runner.place()))) < 1e-3,
            "{seconds}"
        );
    }
}

#[test]
fn a_save_of_version_1_opens() {
    let (state, mut rig) = (
        include_str!("../save/samples/version-1-up.json"),
        Saved::new(),
    );
    assert_eq!(
        serde_json::from_str::<SavedState>(state)
            .unwrap()
            .restore(&mut rig),
        Ok(vec![])
    );
    // Up is +X, and forward is +Y. The dead zone is 1 to the subject's right.
    assert_at(
        rig.update(0.0, Target::at([10.0, 0.0, 0.0])).position,
        [12.0, -5.0, -1.0],
        1e-4,
    );
}

#[test]
fn the_up_has_a_path_beside_a_camera_of_the_same_id() {
    camera_rig! { rig Tuned { up: Up, camera High { id: "up", body: Follow } } }
    let mut rig = Tuned::new();
    let mut tuning = tuning_file::Tuning::new();
    tuning.set_text(&mut rig, "up.half_life", "40ms").unwrap();
    tuning
        .set_text(&mut rig, "up.body.half_life", "70ms")
        .unwrap();
    assert_eq!(rig.up.half_life, Seconds::millis(40.0));
    assert!(
        rig.changes()
            .to_string()
            .ends_with("up: Up { half_life: 40ms },\n")
    );

    let mut loaded = Tuned::new();
    tuning_file::load(&mut loaded, tuning.save().unwrap()).unwrap();
    assert_eq!(loaded.changes().to_string(), rig.changes().to_string());
}
