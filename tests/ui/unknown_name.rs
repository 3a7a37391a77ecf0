use camera_rig::prelude::*;

camera_rig! {
    rig Start {
        default: Mian,
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
    }
}

camera_rig! {
    rig Table {
        default: Main,
        camera Main { body: Follow }
        camera Eyes { priority: 1, body: FirstPerson }
        blends {
            Main -> Eye: 1s,
            Cockpit -> _: cut,
        }
    }
}

camera_rig! {
    rig Aimed {
        targets: [player, boss],
        camera Main { follow: palyer, look_at: enemy, body: Follow }
    }
}

fn main() {}
