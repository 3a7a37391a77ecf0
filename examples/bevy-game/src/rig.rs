//! The game's cameras.

use camera_bevy::prelude::*;

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];

camera_rig! {
    pub rig Adventure {
        targets: [player, enemy?],
        default: Explore,

        camera Explore {
            body: DynamicOrbit { offset: HEAD, shape: 5, elevation: 15deg },
            constraints: [Collide],
            modifiers: [FovKick],
        }
        camera LockOn {
            priority: 15,
            active: true,
            look_at: enemy,
            body: Follow { offset: (1, 2.5, 5), pivot: HEAD, frame: TowardLookAt },
            constraints: [Collide],
            aim: LookAt { offset: (0, 1, 0), half_life: 50ms },
        }
        camera Aim { priority: 20, fov: 45deg, body: Shoulder { offset: HEAD }, constraints: [Collide] }
        camera Photo { priority: 40, body: Fly, constraints: [Collide] }

        // ANCHOR: level
        // The level in `assets/temple.glb` fills these.
        zone Room[4] {
            priority: 10,
            volume: BoxVolume,
            fade: Fade::TIMED.margin(0.5),
            body: Tripod,
            aim: LookAt { offset: (0, 1, 0) },
            modifiers: [Composition],
        }
        zone Rail[2] { priority: 11, volume: BoxVolume, body: Track { offset: (0, 1, 0) } }

        camera Cinema[6] { priority: never, body: Keyframes::<32> }
        sequence Intro { priority: never, cinematic: true, accepts_input: false }
        // ANCHOR_END: level

        blends {
            _ -> Aim: Blend { time: 200ms, inherit: true },
            _ -> LockOn: 400ms,
            _ -> Explore: Blend { time: 600ms, inherit: true },
            _ -> Intro: cut,
            _ -> Photo: Blend { time: 0s, inherit: true },
            Intro -> Explore: cut,
        }

        modifiers: [Recoil, Landing, Shake],
    }
}
