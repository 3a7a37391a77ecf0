use camera_rig::prelude::*;

camera_rig! {
    rig Pool {
        camera Main { body: Follow }
        zone Room[100_000] { priority: 1, volume: BoxVolume, body: Tripod }
    }
}

camera_rig! {
    rig Pools {
        camera Main { body: Follow }
        zone Room[4000] { priority: 1, volume: BoxVolume, body: Tripod }
        zone Cave[96] { priority: 2, volume: BoxVolume, body: Tripod }
    }
}

camera_rig! {
    rig Deep {
        camera Main { body: Orbit { radius: (((((((((((((((((((((((((((((((1))))))))))))))))))))))))))))))) } }
    }
}

fn main() {
    let _ = Deep::new().is_active(DeepCamera::Main);
}
