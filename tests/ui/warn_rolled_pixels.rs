#![deny(deprecated)]

use camera_rig::prelude::*;

camera_rig! {
    rig Pixels {
        axes: Axes::XY_Y_UP,
        camera Side { ortho: 9, body: Follow, modifiers: [PixelSnap] }
        modifiers: [Shake],
    }
}

camera_rig! {
    rig Level {
        axes: Axes::XY_Y_UP,
        camera Side { ortho: 9, body: Follow }
        modifiers: [Shake { max_roll: 0deg }, PixelSnap],
    }
}

fn main() {}
