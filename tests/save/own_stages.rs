//! Users' stages add their own state.

use crate::common::*;
use crate::{misfits, restored, stored, typed};
use camera_rig::prelude::*;
use camera_rig::stage::{Aim, Body, Constraint, Context, Modifier, Pose, Stage, Vec3, Volume};
use camera_rig::stage::{SaveReader, SaveWriter};

/// Serves as any kind of stage.
#[derive(Clone, Debug, Params)]
struct Crank {
    #[state]
    turns: u32,
    #[state]
    slack: f32,
    #[state]
    yaw: Angle,
}

impl Stage for Crank {
    fn write_save(&self, save: &mut SaveWriter<'_>) {
        save.put("turns", self.turns);
        save.put("slack", self.slack);
    }

    fn read_save(&mut self, save: &mut SaveReader<'_>) {
        self.turns = save.get("turns").unwrap_or(0);
        self.slack = save.get("slack").unwrap_or(0.0);
    }
}

impl Crank {
    fn run(&mut self, cx: &impl Context) {
        if cx.snap() && !cx.is_restored() {
            self.slack = 0.0;
        }
    }
}

impl Body for Crank {
    const FACES_PIVOT: bool = true;

    fn place(&mut self, pose: &mut Pose, cx: &mut impl Context) {
        self.run(cx);
        pose.position.z += 1.0;
    }

    fn look_angles(&self) -> Option<(Angle, Angle)> {
        Some((self.yaw, Angle::ZERO))
    }

    fn set_look(&mut self, yaw: Angle, _: Angle) {
        self.yaw = yaw;
    }
}

impl Constraint for Crank {
    fn constrain(&mut self, _: &mut Pose, cx: &mut impl Context) {
        self.run(cx);
    }
}

impl Aim for Crank {
    fn aim(&mut self, _: &mut Pose, cx: &mut impl Context) {
        self.run(cx);
    }
}

impl Modifier for Crank {
    fn apply(&mut self, _: &mut Pose, _: f32, cx: &mut impl Context) {
        self.run(cx);
    }
}

impl Volume for Crank {
    fn depth(&self, _: Vec3, _: Axes) -> f32 {
        -1.0
    }
}

camera_rig! {
    rig Works {
        camera Main { body: Crank, constraints: [Crank], aim: Crank, modifiers: [a: Crank, b: Crank] }
        zone Shed { priority: 1, volume: Crank, body: Crank }
        modifiers: [Crank],
    }
}

/// The first six run while `Main` shows.
fn cranks(rig: &mut Works) -> [&mut Crank; 7] {
    let main = &mut rig.cameras.main;
    [
        &mut main.body,
        &mut main.constraints.crank,
        &mut main.aim,
        &mut main.modifiers.a,
        &mut main.modifiers.b,
        &mut rig.modifiers.crank,
        &mut rig.cameras.shed.volume,
    ]
}

#[test]
fn each_stage_gets_its_own_values_and_keeps_them_through_one_snap() {
    let mut rig = Works::new();
    rig.update(FRAME, origin());
    for (turns, crank) in (1..).zip(cranks(&mut rig)) {
        (crank.turns, crank.slack) = (turns, 0.5);
    }
    let mut loaded = restored(&rig, Works::new());
    loaded.update(FRAME, origin());
    assert_eq!(
        cranks(&mut loaded).map(|crank| crank.turns),
        [1, 2, 3, 4, 5, 6, 7]
    );
    assert_eq!(cranks(&mut loaded).map(|crank| crank.slack), [0.5; 7]);
    loaded.cut();
    loaded.update(FRAME, origin());
    assert_eq!(cranks(&mut loaded).map(|crank| crank.slack)[..6], [0.0; 6]);
}

#[test]
fn a_camera_that_was_not_running_snaps_as_ever() {
    let mut rig = Works::new();
    rig.update(FRAME, origin());
    rig.cameras.shed.body.slack = 0.5;
    rig.push(WorksCamera::Shed);
    let mut loaded = restored(&rig, Works::new());
    assert_eq!(loaded.cameras.shed.body.slack, 0.5);
    loaded.update(FRAME, origin());
    assert_eq!(loaded.cameras.shed.body.slack, 0.0);
}

#[test]
fn look_angles_need_no_code() {
    let mut rig = Works::new();
    rig.set_look(Angle::degrees(33.0), Angle::ZERO);
    assert_eq!(
        restored(&rig, Works::new()).look_angles().0,
        Angle::degrees(33.0)
    );
}

#[test]
fn a_number_that_is_not_finite_does_not_spoil_the_save() {
    let mut rig = Works::new();
    let body = &mut rig.cameras.main.body;
    (body.turns, body.slack, body.yaw) = (4, f32::NAN, Angle::radians(f32::INFINITY));
    let mut loaded = Works::new();
    stored(&rig).restore(&mut loaded).unwrap();
    let body = &loaded.cameras.main.body;
    assert_eq!((body.turns, body.slack, body.yaw), (4, 0.0, Angle::ZERO));
}

#[test]
fn a_number_that_its_type_cannot_hold_is_reported() {
    for turns in [-1, i64::from(u32::MAX) + 1] {
        let state = typed(
            &format!(r#""modifiers.crank.turns": {{"whole": {turns}}}"#),
            "",
        );
        let said = misfits(&state, &mut Works::new());
        assert!(matches!(&said[..], [it] if it.starts_with("`modifiers.crank.turns` is not")));
    }
}
