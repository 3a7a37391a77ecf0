use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: Main,
        camera Main { body: Follow }
        camera Door { body: Orbit }
        sequence Intro { priority: never, takes: [Door: 500ms via 2s, Main: 1s via 1s, #[allow(short_take)] Door: 1s via 2s] }
    }
}

fn main() {}
