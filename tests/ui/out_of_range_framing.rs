use camera_rig::prelude::*;

camera_rig! {
    rig Backward {
        camera Main { body: Follow, constraints: [Fit { max_advance: -1 }] }
    }
}

camera_rig! {
    rig Fov {
        camera Main { body: Follow, constraints: [Fit { min_fov: Some(120deg) }] }
    }
}

camera_rig! {
    rig Height {
        camera Main { body: Follow, constraints: [Fit { min_height: Some(9), max_height: Some(8) }] }
    }
}

camera_rig! {
    rig Behind {
        camera Main { body: Track { points: [(0, 0, 0), (9, 0, 0)], look_ahead: -1s } }
    }
}

fn main() {}
