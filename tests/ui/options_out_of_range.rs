use camera_rig::Bezier;
use camera_rig::modifiers::Jolt;
use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: Roam,
        camera Roam {
            body: DynamicOrbit { drag: 2, jump_height: -1 },
            constraints: [Collide { radius: -0.1 }],
            modifiers: [Jolt { frequency: 0 }],
        }
        camera Eyes { priority: 1, body: TrueFirstPerson { recoil: Some(Recoil { random_yaw: 90deg }) } }
        blends {
            Roam -> Eyes: Blend { curve: Bezier::new(1.5, 0, 0.5, 1) },
            Eyes -> Roam: Blend { turn_share: 0 },
        }
    }
}

fn main() {}
