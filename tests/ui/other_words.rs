use camera_rig::prelude::*;

camera_rig! {
    rig Cinemachine {
        default: Main,
        camera Main { body: Follow { damping: 0.5 } }
        camera Free { priority: 1, body: DynamicOrbit { radius: 5 } }
        zone Hall { priority: 2, volume: BoxVolume { center: (0, 0, 0), size: (9, 9, 9) }, body: Follow }
        camera Rail { priority: 3, body: Track { auto_dolly: true } }
        blends { _ -> _: Blend { bezier: Some(Bezier::SINE) } }
    }
}

camera_rig! {
    rig Guesses {
        camera Main { body: Dolly, near: 0.1, noise: Handheld, look_at: (0, 0, 0) }
        blends { _ -> _: 150ms ease_out }
    }
}

fn main() {}
