use camera_rig::prelude::*;

camera_rig! {
    rig Order {
        camera Main {
            body: Keyframes { keys: [Keyframe { time: 2s, position: (0, 1, 5) }, Keyframe { time: 1s, position: (0, 1, 9) }] },
        }
    }
}

camera_rig! {
    rig Lenses {
        camera Main { body: Keyframes { keys: [Keyframe { position: (0, 1, 5), fov: 200deg }] } }
    }
}

fn main() {}
