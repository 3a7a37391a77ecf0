use camera_rig::prelude::*;

camera_rig! {
    rig Names {
        default: Main,
        camera Main { body: Follow { frame: Headin } }
        camera Free { priority: 1, body: DynamicOrbit { shape: OrbitShape } }
        camera Side { priority: 2, body: SideScroller { recenter_half_life: 20deg } }
        camera Rail { priority: 3, body: Track { points: [(0, 0, 0), (1, 0, 0)], ride: 2 } }
        blends { _ -> _: Blend { curve: Bezier { x1: 2 } } }
    }
}

camera_rig! { rig Level { camera Main { body: Follow } } }

fn through() -> Portal {
    unimplemented!()
}

fn main() {
    Level::new().warp_through(through());
}
