use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        camera Main { body: Follow, modifiers: [HeadBob] }
    }
}

camera_rig! {
    rig Scoped {
        camera Main { body: Follow }
        modifiers: [Shake { views: [ViewKind::Rail] }],
    }
}

fn main() {}
