use camera_rig::prelude::*;

camera_rig! {
    rig NoBody {
        camera Main { aim: LookAt }
    }
}

camera_rig! {
    rig NoVolume {
        camera Main { body: Follow }
        zone Hall {
            priority: 1,
            body: Follow,
        }
    }
}

camera_rig! {
    rig NoSubject {
        targets: [player?],
        camera Main { body: Follow }
    }
}

fn main() {}
