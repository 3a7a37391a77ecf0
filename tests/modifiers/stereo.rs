//! In a headset the shot holds only position and yaw, and jolts sit out.

use crate::support::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Headset {
        camera Main { body: FirstPerson { offset: (0, 0, 0), yaw: 30deg, pitch: -20deg } }
        modifiers: [Shake { max_offset: 1 }, Recoil, HeadBob, Lean, Landing, Handheld, Raise],
    }
}

#[test]
fn switching_is_a_cut_and_jolts_sit_out() {
    let mut rig = Headset::new();
    rig.update(FRAME, origin());
    rig.set_stereo(true);
    rig.set_lean(1.0);
    for frame in 0..30 {
        for impulse in [Impulse::shake(1.0), recoil(3.0), Impulse::landing(10.0)] {
            rig.send(impulse);
        }
        let shot = rig.update(FRAME, running(5.0));
        assert_eq!(shot.cut, frame == 0);
        assert_eq!(shot.position, [0.0; 3]);
        assert_near(yaw(&shot), 30.0, 1e-4);
        assert_eq!((pitch(&shot), roll(&shot)), (0.0, 0.0));
    }
}

#[test]
fn a_modifier_can_be_allowed_but_still_cannot_tilt() {
    let mut rig = Headset::new();
    rig.set_stereo(true);
    rig.set_lean(1.0);
    rig.modifiers.lean.allow_in_xr = true;
    rig.modifiers.raise.allow_in_xr = true;
    let shot = rig.update(FRAME, origin());
    assert_near(shot.position[0].hypot(shot.position[2]), 0.35, 1e-5);
    assert_near(shot.position[1], 1.0, 1e-5);
    assert_eq!((pitch(&shot), roll(&shot)), (0.0, 0.0));
}

#[test]
fn a_safe_modifier_runs() {
    camera_rig! {
        rig Seated {
            camera Main { body: Follow { offset: (0, 0, 5) }, modifiers: [Zoom] }
        }
    }
    let mut rig = Seated::new();
    rig.set_stereo(true);
    rig.set_zoomed(true);
    assert_near(rig.update(FRAME, origin()).position[2], 3.0, 1e-5);
}
