use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        camera Main { body: Follow }
        camera Main { priority: 1, body: Orbit }
    }
}

camera_rig! {
    rig Fields {
        default: Main,
        camera Main { body: Follow }
        camera HudView { priority: 1, body: Orbit }
        camera HUDView { priority: 2, body: Orbit }
    }
}

fn main() {}
