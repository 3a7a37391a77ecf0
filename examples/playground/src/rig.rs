//! Every camera of the playground.

use camera_rig::prelude::*;

const FLATTEN: Blend = params!(Blend {
    time: 1.5s,
    curve: Bezier::SINE,
    pull_back: true,
});

camera_rig! {
    /// The playground's cameras.
    pub rig Playground {
        targets: [player, guardian],
        default: Explore,

        camera Explore {
            body: DynamicOrbit {
                offset: (0, 1.5, 0),
                shape: 6.5,
                elevation: 16deg,
                follow_half_life: 40ms,
                drag: 0.3,
                avoid_angle: 50deg,
                slope_share: 0.7,
                jump_height: 0.95,
            },
            constraints: [Collide { radius: 0.25 }],
            modifiers: [FovKick { threshold: 5.5, full_speed: 8 }],
        }

        zone Hall {
            priority: 10,
            volume: BoxVolume { center: (0, 2, -25), half_size: (8, 3, 11) },
            fade: Fade::depth(3),
            body: Tracking { position: (4, 9, -12), extent: (2, 5) },
            aim: LookAt { offset: (0, 1.2, 0) },
        }

        // The level fills this.
        zone Shrine[1] {
            priority: 20,
            fov: 45deg,
            volume: SphereVolume,
            fade: Fade::depth(2.5),
            body: Tripod,
            aim: LookAt { offset: (0, 1.6, 0) },
        }

        zone Colonnade {
            priority: 15,
            volume: BoxVolume { center: (27, 2, 0), half_size: (14, 3, 3) },
            fade: Fade::TIMED,
            body: Track {
                points: [(11, 3, 8), (20, 2, 9), (30, 3, 9), (42, 6, 7)],
                offset: (0, 1.3, 0),
                start: TrackEnd { fov: 55deg },
                end: TrackEnd { fov: 45deg },
            },
        }

        camera Duel {
            priority: 30,
            look_at: guardian,
            // Wide and aimed low, to keep the player in view when a wall pushes the camera in.
            fov: 70deg,
            body: Follow { offset: (1, 2.7, 5), pivot: (0, 1.4, 0), frame: TowardLookAt },
            constraints: [Fit { max_retreat: 3, out_half_life: 150ms }, Collide { radius: 0.25 }],
            aim: LookAt { offset: (0, 1, 0), half_life: 60ms },
        }

        camera Sights {
            priority: 35,
            fov: 50deg,
            body: Shoulder { offset: (0, 1.5, 0), distance: 3, keep_aim: true },
            constraints: [Collide { radius: 0.25 }],
        }

        camera Map {
            priority: 45,
            ortho: 24,
            body: Follow { offset: (0, 24, 14) },
            aim: Facing { pitch: -60deg },
            modifiers: [Composition { slide: true, dead_zone: (0.2, 0.2) }],
        }

        camera Eyes {
            priority: 40,
            fov: 70deg,
            body: FirstPerson { offset: (0, 1.65, 0) },
            modifiers: [HeadBob, Lean, Recoil, Zoom],
        }

        camera Flyover {
            fov: 50deg,
            body: Track { points: [(-26, 9, 18), (-4, 14, 24), (24, 18, 26), (48, 20, 12)], ride: 7s },
            aim: LookAt,
            modifiers: [Handheld],
        }

        camera Portrait {
            fov: 40deg,
            body: Follow { frame: Heading, offset: (1.5, 1.5, -4), pivot: (0, 1.3, 0) },
            constraints: [Collide],
        }

        sequence Cutscene {
            priority: 50,
            cinematic: true,
            accepts_input: false,
            takes: [Flyover: 5s, Portrait: 2s via cut],
        }

        blends {
            _ -> _: 800ms,
            _ -> Explore: Blend { time: 700ms, inherit: true },
            _ -> Eyes: Blend { time: 300ms, inherit: true },
            Eyes -> Explore: 300ms,
            Explore <-> Sights: 250ms,
            _ -> Map: FLATTEN,
            Map -> Explore: FLATTEN,
            _ -> Duel: 500ms,
            _ -> Cutscene: 1.5s,
            Cutscene -> Explore: 1.5s,
        }

        modifiers: [Landing, Shake { keep_aim: true }, Jolt],
    }
}

/// The rig with the level's own camera in its slot.
pub fn in_level() -> Playground {
    let mut rig = Playground::new();
    let shrine = &mut rig.cameras.shrine[0];
    shrine.set_name("altar").expect("it is a name");
    (shrine.volume.center, shrine.volume.radius) = ([0.0, 0.0, -29.0], 4.5);
    shrine.body.position = [-3.5, 2.4, -21.0];
    rig.set_active(PlaygroundCamera::Shrine(0), true);
    rig
}
