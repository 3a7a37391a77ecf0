use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        camera Main { body: Follow }
        camera Hall { priority: 1, fade: Fade::TIMED, volume: Trigger, body: Follow }
    }
}

camera_rig! {
    rig Faded {
        camera Main { body: Follow, fade: Fade::TIMED }
    }
}

camera_rig! {
    rig Inward {
        camera Main { body: Follow, axes: Axes::Z_UP_RH }
    }
}

camera_rig! {
    rig Outward {
        fov: 70deg,
        camera Main { body: Follow }
    }
}

camera_rig! {
    rig Pool {
        camera Main { body: Follow }
        camera Room[4] { priority: 1, volume: BoxVolume, body: Tripod }
    }
}

camera_rig! {
    rig Margin {
        camera Main { body: Follow }
        zone Hall {
            priority: 1,
            body: Follow,
            volume: Trigger,
            margin: 0.5,
        }
    }
}

fn main() {}
