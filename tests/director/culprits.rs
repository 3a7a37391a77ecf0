//! An issue says which camera and stage, or which call, it came from.

use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: Main,
        camera Main { body: Follow, aim: LookAt, modifiers: [Shake] }
        camera Rail[2] { priority: 1, body: Track }
        zone Room[2] { priority: 2, volume: Trigger, fade: Fade::TIMED, body: Follow, constraints: [Confine] }
        modifiers: [Zoom],
    }
}

type Change = fn(&mut Game);

/// What is said of an issue that a change causes, on the fast path too.
fn told(issue: Issue, change: impl FnOnce(&mut Game)) -> String {
    let (mut rig, player) = (Game::new(), Target::at([0.0; 3]));
    (0..9).for_each(|_| _ = rig.update(0.1, player));
    change(&mut rig);
    assert!(rig.update(0.1, player).issues.contains(issue));
    let text = rig.describe(issue).to_string();
    assert!(rig.explain().to_string().contains(&text));
    text
}

#[test]
fn a_stage_that_fails_is_named_with_its_camera() {
    let cases: [(&str, Change); 6] = [
        ("`Follow` of the camera `main`", |rig| {
            rig.cameras.main.body.offset[0] = f32::NAN
        }),
        ("`LookAt` of the camera `main`", |rig| {
            rig.cameras.main.aim.offset[0] = f32::NAN
        }),
        ("`Shake` of the camera `main`", |rig| {
            rig.cameras.main.modifiers.shake.max_yaw = Angle::radians(f32::NAN);
            rig.send(Impulse::shake(1.0));
        }),
        ("`Zoom`", |rig| {
            rig.modifiers.zoom.fov_scale = f32::NAN;
            rig.set_zoomed(true);
        }),
        ("`Track` of the camera `rail.1`", |rig| {
            rig.push(GameCamera::Rail(1))
        }),
        ("`Confine` of the camera `room.1`", |rig| {
            rig.push(GameCamera::Room(1))
        }),
    ];
    for (culprit, change) in cases {
        let text = told(Issue::StageFailed, change);
        assert!(
            text.starts_with(&format!("{culprit} gave no usable result")),
            "{culprit}: {text}"
        );
    }
}

#[test]
fn a_call_with_bad_input_is_named() {
    let cases: [(&str, Change); 5] = [
        ("set_aspect", |rig| rig.set_aspect(0.0)),
        ("set_lean", |rig| rig.set_lean(f32::NAN)),
        ("warp", |rig| rig.warp([f32::NAN; 3])),
        ("shift_origin", |rig| rig.shift_origin([f32::NAN; 3])),
        ("blend_next", |rig| rig.blend_next(Seconds::new(-1.0))),
    ];
    for (call, change) in cases {
        let text = told(Issue::InvalidInput, change);
        assert!(
            text.starts_with(&format!("`{call}` was given")),
            "{call}: {text}"
        );
    }
}
