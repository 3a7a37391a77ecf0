//! Where a `LeadingFollow` starts.

use crate::common::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Led {
        targets: [player, enemy],
        camera Main { look_at: enemy, body: LeadingFollow }
    }
}

#[test]
fn it_starts_behind_what_its_frame_names_and_again_after_a_cut() {
    use OffsetFrame::{Heading, TowardLookAt, Velocity, World};
    let east = Axes::Y_UP_RH.rotation(Angle::degrees(90.0), Angle::ZERO, Angle::ZERO);
    let (faces_east, south) = (origin().facing(east), [0.0, 0.0, 3.0]);
    let cases = [
        (World, 0.0, faces_east, [0.0, 3.5]),
        (Heading, 0.0, faces_east.moving(south), [-3.5, 0.0]),
        (Heading, 90.0, faces_east, [0.0, -3.5]),
        (Heading, 0.0, origin(), [0.0, 3.5]),
        (Velocity, 0.0, faces_east.moving(south), [0.0, -3.5]),
        (Velocity, 0.0, faces_east, [-3.5, 0.0]),
        (TowardLookAt, 0.0, faces_east, [3.5, 0.0]),
    ];
    for (frame, yaw, player, [x, z]) in cases {
        let (mut rig, enemy) = (Led::new(), at(-9.0, 0.0, 0.0));
        let body = &mut rig.cameras.main.body;
        (body.yaw_frame, body.yaw) = (frame, Angle::degrees(yaw));
        let targets = LedTargets { player, enemy };
        assert_at(rig.update(FRAME, targets).position, [x, 2.0, z], 1e-4);
        let player = at(20.0, 0.0, 20.0);
        rig.update(FRAME, LedTargets { player, enemy });
        rig.cut();
        assert_at(rig.update(FRAME, targets).position, [x, 2.0, z], 1e-4);
    }
}
