use camera_rig::prelude::*;

camera_rig! {
    rig Follow {
        default: Near,
        camera Near { body: Follow { half_life: 80ms } }
        camera Far { priority: 1, body: Follow }
    }
}

camera_rig! {
    rig Shake { camera Main { body: Orbit } modifiers: [Shake] }
}

fn main() {
    let mut rig = Follow::new();
    rig.cameras.near.body.half_life = Seconds::new(1.0);
    rig.set_active(FollowCamera::Far, true);
    Shake::new().modifiers.shake.weight = 0.5;
}
