use camera_rig::prelude::*;

camera_rig! {
    rig Comma {
        camera Main { body: Follow aim: LookAt }
    }
}

camera_rig! {
    rig InStage {
        camera Main { body: Orbit { radius: 3 yaw: 10deg } }
    }
}

camera_rig! {
    rig InList {
        camera Main { body: Follow, modifiers: [Damping Shake] }
    }
}

camera_rig! {
    rig InVector {
        camera Main { body: Tripod { position: (1 2, 3) } }
    }
}

camera_rig! {
    rig Semicolon {
        camera Main { body: Follow; aim: LookAt }
    }
}

camera_rig! {
    rig Equals {
        camera Main { body = Follow }
    }
}

camera_rig! {
    rig Brackets {
        camera Main { body: Follow, modifiers: Shake }
    }
}

camera_rig! {
    rig Keyword {
        camera type { body: Follow }
    }
}

camera_rig! {
    rig Word {
        camra Main { body: Follow }
    }
}

fn main() {}
