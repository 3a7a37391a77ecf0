use camera_rig::prelude::*;

camera_rig! {
    rig Body {
        camera Main { body: Shake }
    }
}

camera_rig! {
    rig Aim {
        camera Main { body: Follow, aim: Orbit }
    }
}

camera_rig! {
    rig Modifier {
        camera Main { body: Follow, modifiers: [Collide] }
    }
}

camera_rig! {
    rig Constraint {
        camera Main { body: Follow, constraints: [LookAt] }
    }
}

camera_rig! {
    rig Volume {
        camera Main { body: Follow }
        zone Hall {
            priority: 1,
            body: Follow,
            volume: Follow,
        }
    }
}

fn main() {}
