//! One rig for each body, with every other stage there to be switched on.

use crate::matrix::{self, Stance};
use camera_rig::prelude::*;

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];
/// Smaller than the ground that the bot covers, so that it has work to do.
const BOUNDS: BoxVolume = params!(BoxVolume {
    center: (0, 8, 0),
    half_size: (9, 8, 9)
});

macro_rules! with_every_stage {
    ($($test:ident, $stance:ident, { $($body:tt)* })*) => {$(
        #[test]
        fn $test() {
            camera_rig! {
                rig Stages {
                    default: Partner,
                    camera Partner {
                        body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5) },
                        constraints: [Collide { enabled: false }],
                    }
                    camera Plain {
                        priority: 1,
                        body: $($body)*,
                        constraints: [
                            Fit { enabled: false },
                            Confine { volume: BOUNDS, enabled: false },
                            Collide { enabled: false },
                        ],
                    }
                    camera LookAt {
                        priority: 2,
                        body: $($body)*,
                        constraints: [Collide { enabled: false }],
                        aim: LookAt { offset: HEAD, half_life: 100ms },
                    }
                    camera ClampedLook { priority: 3, body: $($body)*, aim: ClampedLook { offset: HEAD } }
                    camera Facing { priority: 4, body: $($body)*, aim: Facing }
                    camera MatchTarget { priority: 5, body: $($body)*, aim: MatchTarget }
                    modifiers: [
                        Composition { enabled: false },
                        Glance { enabled: false },
                        Focus { enabled: false },
                        Damping { enabled: false },
                        Shake { max_offset: 0.2, enabled: false },
                        Handheld { max_offset: 0.05, enabled: false },
                        Recoil { enabled: false },
                        Landing { enabled: false },
                        HeadBob { enabled: false },
                        Lean { enabled: false },
                        FovKick { enabled: false },
                        Zoom { enabled: false },
                        PixelSnap { enabled: false },
                    ],
                }
            }
            matrix::play_all::<Stages>(stringify!($test), Stance::$stance, matrix::Controls {
                glance: |rig| rig.modifiers.glance.start([30.0, 3.0, -30.0]),
                make_orthographic: |rig| rig.cameras.plain.lens = Lens::orthographic(12.0),
            });
        }
    )*};
}

with_every_stage! {
    follow, Follows, { Follow { pivot: HEAD } }
    follow_from_above, Follows, { Follow { offset: (0, 10, 0), pivot: HEAD } }
    orbit, Follows, { Orbit { offset: HEAD } }
    dynamic_orbit, Follows, {
        DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5), follow_half_life: 60ms }
    }
    leading_follow, Follows, { LeadingFollow { offset: HEAD } }
    shoulder, Follows, { Shoulder }
    first_person, Follows, { FirstPerson }
    true_first_person, Follows, { TrueFirstPerson }
    top_down, Follows, { TopDown { offset: HEAD } }
    track, Follows, { Track { points: [(-7, 4, 7), (0, 4, 6), (7, 4, 7)], offset: HEAD } }
    tripod, Stands, { Tripod { position: (-7, 4.5, 7) } }
    tracking, Stands, { Tracking { position: (-6, 4.5, 6) } }
    fly, Flies, { Fly { offset: (0, 2, 2) } }
}
