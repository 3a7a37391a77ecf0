use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
        blends {
            Eyes -> Main: Blend { inherit: true },
            Eyes -> _: Blend::CUT.inherit(true),
        }
    }
}

fn main() {}
