//! Rigs that the user's own `macro_rules!` put together.

use crate::contents;
use camera_rig::prelude::*;

camera_rig! {
    rig Plain {
        targets: [player],
        camera Main {
            id: "first",
            priority: -3,
            fov: 50deg,
            cinematic: true,
            body: Orbit { radius: 6, half_life: 80ms, yaw: -30deg, offset: (0, 1, 0) },
            aim: LookAt { offset: (0, 2, 0) },
            modifiers: [Damping, Shake],
        }
        zone Room[4] { priority: shared(2), volume: BoxVolume, body: Track::<4> }
        blends { Main -> Room: 2s }
    }
}

#[test]
fn every_kind_of_fragment_is_read_as_if_written_out() {
    macro_rules! make {
        (
            $(#[$meta:meta])* $vis:vis $rig:ident $camera:ident $target:ident $key:ident $id:literal $low:literal,
            $fov:literal, $flag:expr, $body:ty, $half:expr, $time:expr, $yaw:expr, $offset:expr, $aim:expr,
            [$($modifier:path),*], $len:expr, $tie:expr, $rail:ty, $blend:tt
        ) => {
            camera_rig! {
                $(#[$meta])*
                $vis rig $rig {
                    targets: [$target],
                    camera $camera {
                        id: $id,
                        priority: $low,
                        fov: $fov,
                        cinematic: $flag,
                        body: $body { $key: 2.0 * $half, half_life: $time, yaw: $yaw, offset: $offset },
                        aim: $aim,
                        modifiers: [$($modifier),*],
                    }
                    zone Room[$len] { priority: shared($tie), volume: BoxVolume, body: $rail }
                    blends { $camera -> Room: $blend }
                }
            }
        };
    }
    make! {
        /// Documented.
        #[allow(muted_effect)]
        pub(crate) Made Main player radius "first" -3,
        50deg, 1 < 2, Orbit, 1.0 + 2.0, 80ms, -30deg, (0, 1, 0), LookAt { offset: (0, 2, 0) },
        [Damping, camera_rig::modifiers::Shake], 4, 2, Track<4>, 2s
    }
    assert_eq!(contents::<Made>(), contents::<Plain>());
    let mut made = Made::new();
    made.cameras.main.modifiers.shake.weight = 0.5;
    let targets = MadeTargets {
        player: Target::at([0.0; 3]),
    };
    assert_eq!(made.update(0.1, targets).camera, MadeCamera::Main);
}

#[test]
fn a_repetition_can_declare_the_cameras() {
    macro_rules! tripods {
        ($visibility:vis $($name:ident $priority:literal at $x:expr;)*) => {
            camera_rig! {
                $visibility rig Row {
                    default: Main,
                    camera Main { body: Follow }
                    $(camera $name { priority: $priority, body: Tripod { position: ($x, 1, 0) } })*
                }
            }
        };
    }
    tripods!(pub Left 1 at -2; Right 2 at 2.5;);
    let cameras = Row::new().cameras;
    assert_eq!(cameras.left.body.position, [-2.0, 1.0, 0.0]);
    assert_eq!(cameras.right.body.position, [2.5, 1.0, 0.0]);
}
