use camera_rig::prelude::*;

camera_rig! {
    rig Stage {
        camera Main { body: Folow { half_life: 80ms } }
    }
}

camera_rig! {
    rig Listed {
        camera Main { body: Follow, modifiers: [Shak] }
    }
}

camera_rig! {
    rig Parameter {
        camera Main { body: Follow { ofset: (0, 1, 2) } }
    }
}

camera_rig! {
    rig Nested {
        camera Main { body: Follow, constraints: [Confine { volum: BoxVolume { half_size: (1, 1, 1) } }] }
    }
}

camera_rig! {
    rig State {
        camera Main { body: Follow { center: (0, 1, 2) } }
    }
}

fn main() {}
