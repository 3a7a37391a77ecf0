//! The cameras of the planet.

use camera_rig::prelude::*;

camera_rig! {
    pub rig Globe {
        up: Up { half_life: 0s },
        default: Explore,

        camera Explore { body: DynamicOrbit { offset: (0, 1.6, 0) }, constraints: [Collide] }
        camera Eyes { priority: 10, body: FirstPerson, modifiers: [HeadBob] }

        zone Pole {
            priority: 5,
            volume: SphereVolume { center: (0, -12, 0), radius: 4 },
            fade: Fade::TIMED,
            horizon: Subject,
            body: Tripod { position: (9, -19, 0) },
            aim: LookAt { offset: (0, 1, 0) },
        }

        blends {
            _ -> _: Blend { time: 400ms, inherit: true },
            _ <-> Pole: 1.2s,
        }

        modifiers: [Landing, Shake],
    }
}
