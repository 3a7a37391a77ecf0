use camera_rig::prelude::*;

const SLOW: f32 = 2.0;

camera_rig! {
    rig Twice {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
        blends {
            Main -> Eyes: 1s,
            Main -> Eyes: 2s,
        }
    }
}

camera_rig! {
    rig BothWays {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
        blends {
            Main <-> Eyes: 1s,
            Eyes -> Main: 2s,
        }
    }
}

camera_rig! {
    rig Itself {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
        blends {
            Main -> Main: 1s,
        }
    }
}

camera_rig! {
    rig Values {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
        blends {
            Main -> Eyes: cutt,
            Eyes -> Main: 500,
            _ -> Main: SLOW,
            _ -> Eyes: Easing::Linear,
            Main -> _: -1s,
            Eyes => _: 1s,
        }
    }
}

fn main() {}
