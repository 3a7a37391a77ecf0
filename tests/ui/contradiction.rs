use camera_rig::prelude::*;

camera_rig! {
    rig Band {
        camera Main { body: LeadingFollow { inner: 6, outer: 3 } }
    }
}

camera_rig! {
    rig Rail {
        camera Main { body: Track { points: [(0, 0, 0)] } }
    }
}

camera_rig! {
    rig Thin {
        camera Main { body: Follow }
        zone Hall {
            priority: 1,
            body: Follow,
            volume: BoxVolume { half_size: (0, 4, 4) },
        }
    }
}

camera_rig! {
    rig Flat {
        camera Main { body: Follow }
        zone Hall {
            priority: 1,
            body: Follow,
            volume: BoxVolume { half_size: (4, 4, 0) },
        }
    }
}

fn main() {}
