use camera_rig::prelude::*;

camera_rig! {
    rig Misspelt {
        camera Main { bdoy: Follow }
    }
}

camera_rig! {
    rig Unknown {
        camera Main { body: Follow, speed: 3 }
    }
}

camera_rig! {
    rig Twice {
        camera Main { body: Follow, fov: 60deg, fov: 70deg }
    }
}

camera_rig! {
    rig Lens {
        camera Main { body: Follow, fov: 60deg, ortho: 10 }
    }
}

camera_rig! {
    rig OfRig {
        target: [player],
        camera Main { follow: player, body: Follow }
    }
}

camera_rig! {
    rig Parameter {
        camera Main { body: Orbit { radius: 1, radius: 2 } }
    }
}

fn main() {}
