#![deny(deprecated)]

use camera_rig::prelude::*;

use camera_rig::stage::{Context, Modifier, Pose, Stage};

#[derive(Clone, Debug, Params)]
struct Jolt;

impl Stage for Jolt {}

impl Modifier for Jolt {
    const SHARP: bool = true;

    fn apply(&mut self, _: &mut Pose, _: f32, _: &mut impl Context) {}
}

camera_rig! {
    rig Game {
        camera Main { body: Follow, modifiers: [Recoil, Damping] }
    }
}

camera_rig! {
    rig Across {
        camera Main { body: Follow, modifiers: [Shake] }
        modifiers: [Damping],
    }
}

camera_rig! {
    rig Own {
        camera Main { body: Follow, modifiers: [Jolt, Damping] }
    }
}

fn main() {}
