//! One rig for each body, with every other stage there to be switched on.

use crate::matrix::{self, Stance};
use camera_rig::bodies::SideScroller;
use camera_rig::playtest::{Level, Playtest};
use camera_rig::prelude::*;
use camera_rig::volumes::PolygonVolume;

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];
/// Smaller than the ground that the bot covers, so that it has work to do.
const BOUNDS: BoxVolume = params!(BoxVolume {
    center: (0, 8, 0),
    half_size: (9, 8, 9)
});
/// A floor plan with a notch in it, which the bot walks through. It starts above the bot's head.
const FLOOR_PLAN: PolygonVolume = params!(PolygonVolume {
    points: [
        (-12, 8, 12),
        (12, 8, 12),
        (12, 8, -12),
        (3, 8, -12),
        (3, 8, -4),
        (-12, 8, -4)
    ],
    half_thickness: Some(4),
});

macro_rules! with_every_stage {
    ($($test:ident, $stance:ident, $aimed_at:ident, { $($body:tt)* })*) => {$(
        #[test]
        fn $test() {
            camera_rig! {
                rig Stages {
                    targets: [player, enemy],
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
                            polygon: Confine::<PolygonVolume> { volume: FLOOR_PLAN, enabled: false },
                            Collide { enabled: false },
                        ],
                    }
                    camera LookAt {
                        priority: 2,
                        look_at: $aimed_at,
                        body: $($body)*,
                        constraints: [Collide { enabled: false }],
                        aim: LookAt { offset: HEAD, half_life: 100ms },
                    }
                    camera ClampedLook {
                        priority: 3,
                        look_at: $aimed_at,
                        body: $($body)*,
                        aim: ClampedLook { offset: HEAD },
                    }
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
                        #[allow(dead_modifier)]
                        HeadBob { enabled: false },
                        #[allow(dead_modifier)]
                        Lean { enabled: false },
                        FovKick { enabled: false },
                        Zoom { enabled: false },
                        PixelSnap { pixels_per_unit: 32, enabled: false },
                        aimed_shake: Shake { keep_aim: true, enabled: false },
                        camera_rig::modifiers::Jolt { enabled: false },
                    ],
                }
            }
            matrix::play_all::<Stages>(stringify!($test), Stance::$stance, matrix::Controls {
                glance: |rig| rig.modifiers.glance.start([30.0, 3.0, -30.0]),
                body: |rig| &mut rig.cameras.plain.body,
                make_orthographic: |rig| rig.cameras.plain.lens = Lens::orthographic(12.0),
            });
        }
    )*};
}

with_every_stage! {
    follow, Follows, player, { Follow { pivot: HEAD } }
    follow_from_above, Follows, player, { Follow { offset: (0, 10, 0), pivot: HEAD } }
    orbit, Follows, player, { Orbit { offset: HEAD } }
    dynamic_orbit, Follows, player, {
        DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5), follow_half_life: 60ms }
    }
    leading_follow, Follows, player, { LeadingFollow { offset: HEAD } }
    shoulder, Follows, player, { Shoulder }
    first_person, Follows, enemy, { FirstPerson }
    true_first_person, Follows, enemy, { TrueFirstPerson }
    top_down, Follows, player, { TopDown { offset: HEAD } }
    track, Follows, player, { Track { points: [(-7, 4, 7), (0, 4, 6), (7, 4, 7)], offset: HEAD } }
    side_scroller, Follows, player, { SideScroller { pivot: HEAD, lead: 1.5 } }
    tripod, Stands, player, { Tripod { position: (-7, 4.5, 7) } }
    tracking, Stands, player, { Tracking { position: (-6, 4.5, 6) } }
    fly, Flies, player, { Fly { offset: (0, 2, 2) } }
}

#[test]
fn a_camera_that_blends_into_itself() {
    camera_rig! { rig Chase { camera Main { body: Follow { pivot: HEAD } } } }
    let mut last_second = 0;
    let playtest = Playtest::new(Chase::new()).level(Level::Open).seeds(0..1);
    let playtest = playtest.each_frame(|rig, monitor| {
        let second = monitor.time().as_secs() as u32;
        if std::mem::replace(&mut last_second, second) < second {
            rig.reblend(Seconds::millis(200.0));
        }
    });
    playtest.run().assert_clean();
}
