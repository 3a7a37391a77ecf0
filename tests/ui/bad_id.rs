use camera_rig::prelude::*;

camera_rig! {
    rig Empty {
        camera Main { id: "", body: Follow }
    }
}

camera_rig! {
    rig Slash {
        camera Main { id: "camera/main", body: Follow }
    }
}

camera_rig! {
    rig Space {
        camera Main { id: "main camera", body: Follow }
    }
}

camera_rig! {
    rig Bare {
        camera Main { id: main, body: Follow }
    }
}

fn main() {}
