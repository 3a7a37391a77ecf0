use camera_rig::prelude::*;

const CLOSE: Follow = params!(Follow { offset: (0, 1, 2) });

#[derive(Clone, Debug)]
struct Crane {
    height: f32,
}

#[derive(Clone, Debug, Params)]
struct Drone {}

camera_rig! {
    rig Preset {
        camera Main { body: CLOSE }
    }
}

camera_rig! {
    rig Call {
        camera Main { body: Follow::defaults(Axes::Y_UP_RH) }
    }
}

camera_rig! {
    rig Several {
        camera Main { body: [Follow, Orbit] }
    }
}

camera_rig! {
    rig Foreign {
        camera Main { body: Seconds }
    }
}

camera_rig! {
    rig Underived {
        camera Main { body: Crane { height: 3 } }
    }
}

camera_rig! {
    rig Unfinished {
        camera Main { body: Drone }
    }
}

camera_rig! {
    rig Unconfined {
        camera Main { body: Follow, constraints: [Confine::<Trigger> { volume: Trigger {} }] }
    }
}

fn main() {}
