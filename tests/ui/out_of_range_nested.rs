use camera_rig::prelude::*;

const ARENA: SphereVolume = params!(SphereVolume { radius: -3 });

camera_rig! {
    rig End {
        camera Main { body: Track { points: [(0, 0, 0), (1, 0, 0)], end: TrackEnd { fov: Some(0deg) } } }
    }
}

camera_rig! {
    rig Literal {
        camera Main { body: Follow, constraints: [Confine { volume: BoxVolume { half_size: (1, -1, 1) } }] }
    }
}

camera_rig! {
    rig Named {
        camera Main { body: Follow, constraints: [Confine::<SphereVolume> { volume: ARENA }] }
    }
}

fn main() {}
