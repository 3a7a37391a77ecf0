use camera_rig::prelude::*;

camera_rig! {
    rig Missing {
        camera Main { body: Follow, fov: 60 }
    }
}

camera_rig! {
    rig Fraction {
        camera Main { body: Follow { half_life: 0.2 } }
    }
}

camera_rig! {
    rig Unknown {
        camera Main { body: Follow { half_life: 2sec } }
    }
}

camera_rig! {
    rig Wrong {
        camera Main { body: Follow { half_life: 3deg } }
    }
}

camera_rig! {
    rig Distance {
        camera Main { body: Orbit { radius: 5m } }
    }
}

camera_rig! {
    rig Spaced {
        camera Main { body: Follow { half_life: 80 ms } }
    }
}

camera_rig! {
    rig SpacedDistance {
        camera Main { body: Orbit { radius: 5 m } }
    }
}

camera_rig! {
    rig InAxes {
        axes: flat(2sec),
        camera Main { body: Follow { offset: (1, 2) } }
    }
}

camera_rig! {
    rig Operand {
        camera Main { body: Follow { half_life: 2.0 * 80ms } }
    }
}

fn main() {}
