use camera_rig::prelude::*;

camera_rig! {
    rig Empty {
        targets: [],
        camera Main { follow: hero, body: Overview }
        zone Yard { priority: 1, volume: SphereVolume { radius: 9 }, body: Orbit }
    }
}

camera_rig! {
    rig Crowded {
        targets: [party[40], foes[]],
        camera Main { body: Follow }
    }
}

camera_rig! {
    rig Numbers {
        subject_height: 0,
        min_aspect: 16,
        default: Main,
        camera Main { look_fov: 0deg, body: Overview { max_distance: 20 } }
        camera Late { priority: 1, delay: -1s, body: Tripod { position: (0, 0, 9) } }
    }
}

camera_rig! {
    rig Shapes {
        camera Main { body: Follow }
        zone Lane {
            priority: 1,
            volume: CapsuleVolume { start: (0, 0, 0), end: (0, 0, 9), radius: 4 },
            body: Follow,
            constraints: [Confine { to_zone: true }],
        }
    }
}

fn main() {}
