use camera_rig::prelude::*;

camera_rig! {
    rig Misspelt {
        #[allow(hiden_zone)]
        camera Main { body: Follow }
    }
}

camera_rig! {
    rig Foreign {
        #[allow(dead_code)]
        camera Main { body: Follow }
    }
}

camera_rig! {
    rig Derived {
        #[derive(Hash)]
        camera Main { body: Follow }
    }
}

camera_rig! {
    rig Snapshot {
        #[snapshot]
        camera Main { body: Follow }
    }
}

camera_rig! {
    rig Parameter {
        camera Main { body: Orbit { #[cfg(test)] radius: 2 } }
    }
}

camera_rig! {
    rig Condition {
        #[cfg(feature: "vr")]
        camera Main { body: Follow }
    }
}

fn main() {}
