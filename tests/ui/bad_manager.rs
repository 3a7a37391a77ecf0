use camera_rig::prelude::*;

camera_rig! {
    rig Keys {
        default: Main,
        camera Main { body: Follow }
        camera Door { body: Orbit }
        mix Drive { priority: 1, of: [Main, Door], fov: 50deg, wieghts: [1, 0] }
    }
}

camera_rig! {
    rig Values {
        default: Main,
        camera Main { body: Follow }
        camera Door { body: Orbit }
        mix Drive { priority: 1, of: [Main, Door], weights: [1, -1] }
        choice Room { priority: 2, of: [Door], volume: Trigger, fade: Fade::depth(2) }
    }
}

camera_rig! {
    rig Pools {
        default: Main,
        camera Main { body: Follow }
        camera Door { priority: 1, own_blends: true, body: Orbit }
        mix Drive[2] { priority: 2, of: [Main] }
        #[tunable]
        blends { Main -> Door: 1s }
    }
}

camera_rig! {
    rig Never {
        default: Door,
        camera Main { body: Follow }
        camera Door { priority: never, body: Orbit }
    }
}

fn main() {}
