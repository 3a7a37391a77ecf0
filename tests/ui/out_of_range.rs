use camera_rig::prelude::*;

const FAST: f32 = 900.0;
const BACKWARD: Follow = params!(Follow { half_life: -1s });

camera_rig! {
    rig Literal {
        camera Main { body: Orbit { elevation: 95deg } }
    }
}

camera_rig! {
    rig Named {
        camera Main { body: Follow, modifiers: [Shake { frequency: FAST }] }
    }
}

camera_rig! {
    rig Nan {
        camera Main { body: Orbit { radius: f32::NAN } }
    }
}

camera_rig! {
    rig Preset {
        camera Main { body: Follow { ..BACKWARD } }
    }
}

camera_rig! {
    rig Lens {
        camera Main { body: Follow, fov: 200deg }
    }
}

camera_rig! {
    rig Weight {
        camera Main { body: Follow, modifiers: [Shake { weight: 2 }] }
    }
}

camera_rig! {
    rig Faded {
        camera Main { body: Follow }
        zone Hall {
            priority: 1,
            body: Follow,
            volume: Trigger,
            fade: Fade::depth(-1),
        }
    }
}

fn main() {}
