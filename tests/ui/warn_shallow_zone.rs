#![deny(deprecated)]

use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        camera Main { body: Follow }
        zone Corridor { priority: 1, body: Follow, volume: BoxVolume { half_size: (1, 3, 20) } }
    }
}

camera_rig! {
    rig Low {
        camera Main { body: Follow }
        zone Crawl { priority: 1, body: Follow, volume: BoxVolume { half_size: (9, 1, 9), vertical_depth: true }, fade: Fade::depth(1.5) }
    }
}

fn main() {}
