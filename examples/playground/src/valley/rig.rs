//! The cameras of the valley.

use camera_rig::prelude::*;

camera_rig! {
    pub rig Rally {
        targets: [car],
        default: Behind,

        camera Behind { body: Chase, constraints: [Collide], modifiers: [FovKick { threshold: 15, full_speed: 45 }] }
        camera Driver {
            priority: 10,
            body: FirstPerson { relative: true, offset: (-0.4, 1.3, 0.2), yaw_limits: [-130deg, 130deg], recenter_after: 1s },
        }
        camera Map {
            priority: 20,
            body: Overview { distance: 50, bounds: [(-150, 0, -150), (150, 0, 150)] },
        }

        blends { _ -> _: 400ms, _ -> Map: Blend { time: 1s, inherit: true }, Map -> _: 1s }
        modifiers: [Shake],
    }
}
