//! Rigs that use every stage between them. `tests/conformance` checks that they do.

use camera_rig::bodies::SideScroller;
use camera_rig::modifiers::Jolt;
use camera_rig::prelude::*;
use camera_rig::up::Up;
use camera_rig::volumes::PolygonVolume;

const YARD: BoxVolume = params!(BoxVolume {
    half_size: (14, 9, 14)
});
const CAVE: PolygonVolume = params!(PolygonVolume {
    points: [
        (-20, -9, 0),
        (20, -9, 0),
        (20, 6, 0),
        (2, 6, 0),
        (2, 16, 0),
        (-20, 16, 0)
    ],
});

macro_rules! spatial {
    ($Rig:ident $($up:tt)*) => {
        camera_rig! {
            pub rig $Rig {
                $($up)*
                default: Explore,
                camera Explore { body: DynamicOrbit { offset: (0, 1.6, 0) }, constraints: [Collide] }
                camera Chase { priority: 1, body: Follow { frame: OffsetFrame::Heading }, aim: LookAt, modifiers: [Composition] }
                camera Round { priority: 2, body: Orbit, constraints: [Confine { volume: YARD }, Fit] }
                camera Leash { priority: 3, body: LeadingFollow, constraints: [Collide] }
                camera Aim { priority: 4, body: Shoulder, modifiers: [Zoom, Focus] }
                camera Eyes { priority: 5, body: FirstPerson, modifiers: [HeadBob, Lean] }
                camera Head { priority: 6, body: TrueFirstPerson }
                camera Cockpit { priority: 7, body: Follow { frame: OffsetFrame::Target }, aim: MatchTarget }
                camera Map { priority: 8, ortho: 20, body: TopDown }
                camera Ghost { priority: 9, body: Fly }
                camera Car { priority: 13, body: Chase }
                camera Board { priority: 14, body: Overview }
                camera Held { priority: 15, body: Animated }
                camera Keyed {
                    priority: 16,
                    body: Keyframes { keys: [Keyframe { position: (-9, 3, 9) }, Keyframe { time: 1s, position: (9, 4, 9), roll: 9deg, fov: 40deg }] },
                }
                camera Stand { body: Tripod { position: (9, 4, 2) }, aim: ClampedLook }
                camera Slide { body: Tracking { position: (0, 6, 12) }, aim: Facing { pitch: -20deg } }
                camera Rail { body: Track { points: [(-9, 3, 9), (0, 5, 14), (9, 3, 9)] }, modifiers: [Handheld] }
                sequence Intro { priority: 10, takes: [Stand: 700ms, Rail: 900ms] }
                choice Best { priority: 11, of: [Stand, Slide, Rail] }
                mix Both { priority: 12, of: [Slide, Rail] }
                zone Ball { priority: -1, volume: SphereVolume { center: (8, 0, 0), radius: 5 }, body: Orbit }
                zone Lane { priority: -2, volume: CapsuleVolume { start: (-9, 0, 0), end: (0, 0, 9), radius: 4 }, body: Follow }
                zone Door { priority: -3, volume: Trigger, body: Follow }
                blends {
                    _ -> _: Blend { time: 600ms, shape: BlendShape::Cylindrical, inherit: true },
                    _ -> Round: Blend { time: 800ms, shape: BlendShape::Spherical },
                    _ -> Map: 400ms,
                }
                modifiers: [Glance, Damping, Shake, Recoil, Jolt, Landing, FovKick],
            }
        }
    };
}

spatial!(Level);
spatial!(Turned up: Up,);

camera_rig! {
    pub rig Flat {
        axes: Axes::XY_Y_UP,
        default: Side,
        camera Side { ortho: 9, body: SideScroller, constraints: [Confine::<PolygonVolume> { volume: CAVE }] }
        camera Wide { priority: 1, ortho: 14, body: Follow }
        modifiers: [Shake, #[allow(rolled_pixels)] PixelSnap],
    }
}
