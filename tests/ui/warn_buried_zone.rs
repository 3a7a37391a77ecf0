#![deny(deprecated)]

use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        camera Main { priority: 10, body: Follow }
        zone Hall { priority: 5, body: Follow, volume: Trigger }
    }
}

fn main() {}
