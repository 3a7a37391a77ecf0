use camera_rig::prelude::*;

camera_rig! {
    rig Empty {}
}

camera_rig! {
    rig OnlyZones {
        zone Hall { priority: 1, volume: Trigger, body: Follow }
    }
}

camera_rig! {
    rig Several {
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
    }
}

camera_rig! {
    rig Zone {
        default: Hall,
        camera Main { body: Follow }
        zone Hall { priority: 1, volume: Trigger, body: Follow }
    }
}

camera_rig! {
    rig Optional {
        targets: [player, boss?],
        default: Main,
        camera Main { look_at: boss, body: Follow }
    }
}

camera_rig! {
    rig SwitchedOff {
        default: Eyes,
        camera Main { body: Follow }
        #[cfg(any())]
        camera Eyes { priority: 1, body: FirstPerson }
    }
}

fn main() {}
