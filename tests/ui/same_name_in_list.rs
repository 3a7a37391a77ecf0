use camera_rig::prelude::*;

camera_rig! {
    rig Modifiers {
        camera Main { body: Follow }
        modifiers: [Shake, Shake { frequency: 2 }],
    }
}

camera_rig! {
    rig Targets {
        targets: [player, player],
        camera Main { body: Follow }
    }
}

fn main() {}
