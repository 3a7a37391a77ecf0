//! The shortest rig with walls, and the book's recipes for third person and for a shooter.

use camera_rig::prelude::*;

pub const HEAD: [f32; 3] = [0.0, 1.6, 0.0];

camera_rig! {
    pub rig Newcomer { camera Main { body: DynamicOrbit, constraints: [Collide] } }
}

camera_rig! {
    pub rig Action {
        targets: [player, enemy?],
        default: Explore,

        camera Explore {
            body: DynamicOrbit {
                offset: HEAD,
                shape: 5,
                follow_half_life: 60ms,
                recenter_after: 3s,
            },
            constraints: [Collide],
            modifiers: [FovKick],
        }

        // Always on, so it takes over whenever there is an enemy to look at.
        camera LockOn {
            priority: 10,
            active: true,
            look_at: enemy,
            body: Follow { offset: (1, 2.5, 5), pivot: HEAD, frame: TowardLookAt },
            constraints: [Collide],
            aim: LookAt { offset: (0, 1, 0), half_life: 50ms },
        }

        camera Aim {
            priority: 20,
            fov: 45deg,
            body: Shoulder { offset: HEAD },
            constraints: [Collide],
        }

        blends {
            _ -> Aim: Blend { time: 150ms, inherit: true },
            _ -> Explore: Blend { time: 300ms, inherit: true },
            _ -> LockOn: 300ms,
        }

        modifiers: [Recoil, Landing, Shake],
    }
}

camera_rig! {
    pub rig Shooter {
        default: Hip,
        camera Hip { body: DynamicOrbit { offset: HEAD }, constraints: [Collide] }
        camera Sights {
            priority: 10,
            fov: 45deg,
            body: Shoulder { offset: HEAD, keep_aim: true },
            constraints: [Collide],
        }
        blends { _ -> _: 250ms }
        modifiers: [Recoil, Shake { keep_aim: true }, Jolt],
    }
}
