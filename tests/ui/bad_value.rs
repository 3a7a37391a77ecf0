use camera_rig::prelude::*;

camera_rig! {
    rig Flat {
        camera Main { body: Tripod { position: (1, 2) } }
    }
}

camera_rig! {
    rig Listed {
        camera Main { body: Orbit { radius: [1, 2] } }
    }
}

camera_rig! {
    rig Huge {
        camera Main { body: Follow, constraints: [Collide { layers: 5_000_000_000 }] }
    }
}

camera_rig! {
    rig Negative {
        camera Main { body: Follow, constraints: [Collide { layers: -1 }] }
    }
}

camera_rig! {
    rig Round {
        camera Main { body: Follow, constraints: [Confine { volume: params!(SphereVolume { radius: 9 }) }] }
    }
}

camera_rig! {
    rig Faded {
        camera Main { body: Follow }
        zone Hall {
            priority: 1,
            body: Follow,
            volume: Trigger,
            fade: 1s,
        }
    }
}

camera_rig! {
    rig Defaulted {
        camera Main { body: Follow { ..Default::default() } }
    }
}

camera_rig! {
    rig OtherPreset {
        camera Main { body: Follow { ..Orbit::DEFAULT } }
    }
}

fn main() {}
