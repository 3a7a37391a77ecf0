use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        targets: [player, boss?],
        default: Explore,

        camera Explore {
            body: DynamicOrbit { half_life: 80 },
            aim: LookAt,
        }

        camera Duel {
            priority: 30,
            look_at: bos,
            body: Orbit { elevation: 95deg },
            aim: Shake,
        }

        modifiers: [Dampng],
    }
}

fn main() {}
