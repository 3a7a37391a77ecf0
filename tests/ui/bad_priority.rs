use camera_rig::prelude::*;

const HIGH: i32 = 10;

camera_rig! {
    rig Missing {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { body: FirstPerson }
    }
}

camera_rig! {
    rig Named {
        camera Main { priority: HIGH, body: Follow }
    }
}

camera_rig! {
    rig Fraction {
        camera Main { priority: 1.5, body: Follow }
    }
}

camera_rig! {
    rig Huge {
        camera Main { priority: 3_000_000_000, body: Follow }
    }
}

fn main() {}
