//! What a rig does with the value itself.

use crate::common::*;
use crate::{adjusted, settings, unusual};
use camera_rig::prelude::*;
use camera_rig::stage::{Body, Context, Pose, Stage, TestContext, Vec3};
use camera_rig::{Adjusting, PlayerSettings};

/// Stands as high as the player's sway is strong.
#[derive(Clone, Debug, Params)]
struct Gauge {}

impl Stage for Gauge {}

impl Body for Gauge {
    const FACES_PIVOT: bool = true;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        pose.position = Vec3::new(0.0, cx.player_settings().sway, 1.0);
    }
}

camera_rig! {
    rig Game { camera Main { fov: 50deg, body: Gauge, modifiers: [Shake] } }
}

#[test]
fn settings_outlast_a_reset_and_are_no_change_of_parameters() {
    let mut rig: Game = adjusted(unusual);
    rig.update(FRAME, origin());
    assert_eq!(rig.changes().to_string(), "");
    rig.reset();
    assert_eq!(rig.player_settings(), settings(unusual));
    assert_eq!(Game::new().player_settings(), PlayerSettings::default());
}

#[test]
fn a_users_body_reads_them_in_a_rig_and_in_a_test() {
    let mut rig: Game = adjusted(unusual);
    assert_eq!(rig.update(FRAME, origin()).position[1], 0.75);

    let (mut cx, mut pose) = (TestContext::new(), Pose::at(Vec3::ZERO));
    cx.set_player_settings(settings(unusual));
    Gauge {}.place(&mut pose, cx.frame(FRAME, origin()));
    assert_eq!(pose.position.y, 0.75);
}

#[test]
fn a_bad_field_is_reported_and_costs_no_other() {
    let fields: [fn(&mut PlayerSettings) -> &mut f32; 7] = [
        |all| &mut all.fov_scale,
        |all| &mut all.yaw_sensitivity,
        |all| &mut all.pitch_sensitivity,
        |all| &mut all.stick_dead_zone,
        |all| &mut all.stick_curve,
        |all| &mut all.shake,
        |all| &mut all.sway,
    ];
    for field in fields {
        for bad in [f32::NAN, f32::INFINITY, -0.5, 101.0] {
            let (mut rig, mut given) = (Game::new(), settings(unusual));
            let mut expected = given;
            *field(&mut given) = bad;
            *field(&mut expected) = *field(&mut PlayerSettings::default());
            rig.set_player_settings(given);
            assert_eq!(rig.player_settings(), expected);
            let shot = rig.update(FRAME, origin());
            assert!(shot.issues.contains(Issue::InvalidInput));
            assert_sound(&shot);
            assert!(rig.update(FRAME, origin()).issues.is_empty());
        }
    }
}

#[test]
fn an_axis_at_no_sensitivity_remembers_its_inversion() {
    for (sensitivity, inverted) in [(0.0, true), (0.0, false), (-0.0, false)] {
        let rig: Game =
            adjusted(|all| (all.yaw_sensitivity, all.invert_yaw) = (sensitivity, inverted));
        assert_eq!(rig.player_settings().invert_yaw, inverted);
    }
}
