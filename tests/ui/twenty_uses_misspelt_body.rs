use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        targets: [player, boss?],
        default: Explore,
        camera Explore { body: Folow, constraints: [Collide] }
        camera Duel { priority: 1, body: Follow, aim: LookAt }
        modifiers: [quake: Shake],
    }
}

include!("shared/twenty_uses.rs");
