use camera_rig::prelude::*;

camera_rig! {
    rig Flat {
        axes: Axes::XY_Y_UP,
        default: Side,
        camera Side { body: SideScroller }
        camera Deep { priority: 1, body: Follow { offset: (0, 0, 10) } }
        camera Map { priority: 2, ortho: 9, body: Follow }
    }
}

fn main() {}
