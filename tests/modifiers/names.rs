//! Scripts reach modifiers by name.

use crate::support::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Scripted {
        camera Explore { body: Follow, modifiers: [FovKick] }
        modifiers: [quake: Shake],
    }
}

#[test]
fn a_name_gives_the_switch_and_the_weight() {
    let mut rig = Scripted::new();
    rig.modifier("explore.fov_kick").unwrap().weight = 0.5;
    rig.modifier("quake").unwrap().enabled = false;
    assert!(!rig.modifiers.quake.enabled);
    assert_near(fov(&rig.update(FRAME, running(7.0))), 65.0, 1e-3);
}

#[test]
fn an_unknown_name_gives_nothing() {
    let mut rig = Scripted::new();
    for name in ["", ".", "shake", "fov_kick", "explore", "explore.quake"] {
        assert!(rig.modifier(name).is_none(), "{name}");
    }
}
