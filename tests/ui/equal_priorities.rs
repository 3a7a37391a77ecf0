use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { priority: 10, body: FirstPerson }
        camera Duel { priority: shared(10), body: Follow }
    }
}

fn main() {}
