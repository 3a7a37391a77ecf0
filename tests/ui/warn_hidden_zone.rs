#![deny(deprecated)]

use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        camera Main { body: Follow }
        zone Hall { priority: 20, body: Follow, volume: BoxVolume { half_size: (10, 4, 10) } }
        zone Shrine { priority: 10, body: Follow, volume: SphereVolume { radius: 3 } }
    }
}

camera_rig! {
    #[allow(missing_ortho)]
    rig Flat {
        axes: Axes::XY_Y_UP,
        camera Main { body: Follow }
        zone Level { priority: 20, body: Follow, volume: BoxVolume { half_size: (9, 9) }, fade: Fade::TIMED }
        zone Copy { priority: 10, body: Follow, volume: BoxVolume { center: (0, 0, 50), half_size: (9, 9) } }
    }
}

camera_rig! {
    rig Union {
        camera Main { body: Follow }
        zone Road { priority: 20, body: Follow, volume: [Trigger, CapsuleVolume { start: (0, 0, 0), end: (90, 0, 0), radius: 9 }] }
        zone Stops { priority: 10, body: Follow, volume: [SphereVolume { radius: 3 }, BoxVolume { center: (80, 0, 0), half_size: (3, 3, 3) }] }
    }
}

fn main() {}
