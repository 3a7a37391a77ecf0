//! Every form of the language inside a `macro_rules!`, which regroups operators such as `<->`.

use crate::contents;
use camera_rig::prelude::*;

const HEIGHT: f32 = 4.0;
const CLOSE: Follow = params!(Follow { offset: (1, 2, 4) });

mod direct {
    use super::*;

    include!("every_form.in");
}

mod passed_on {
    use super::*;

    /// Takes the place of the library's macro in the included file.
    macro_rules! pass_on {
        ($($t:tt)*) => { ::camera_rig::camera_rig! { $($t)* } };
    }
    use pass_on as camera_rig;

    include!("every_form.in");
}

mod written_out {
    use super::*;

    /// The text of `every_form.in`. It must stand here to be in a macro's body.
    macro_rules! declare {
        () => {
            camera_rig! {
                /// Documented.
                #[derive(Default)]
                #[cfg_attr(test, repr(align(64)))]
                #[allow(dead_modifier)]
                #[snapshot]
                pub(crate) rig Game {
                    targets: [hero, r#ally, foe?],
                    default: Roam,
                    axes: Axes::Y_UP_RH,

                    camera Roam {
                        id: "camera.roam",
                        priority: -3,
                        fov: 1.2rad,
                        body: DynamicOrbit { offset: (0, +1.6, -0.5), recenter_after: Some(2s) },
                        constraints: [
                            Collide { radius: { HEIGHT / 10.0 }, enabled: false },
                            fence: Confine { volume: BoxVolume { half_size: [90.0; 3] } },
                        ],
                        modifiers: [FovKick],
                    }
                    camera Fight {
                        priority: shared(20),
                        follow: ally,
                        look_at: foe,
                        ortho: 2.0 * HEIGHT,
                        view: ViewKind::Other,
                        active: false,
                        accepts_input: !true,
                        cinematic: 1 < 2,
                        blocks_lower: HEIGHT >= -1.0,
                        always_update: true,
                        body: ::camera_rig::bodies::Follow { frame: OffsetFrame::TowardLookAt, ..CLOSE },
                        aim: LookAt,
                    }
                    camera Spin { priority: shared(20), body: Orbit { yaw:-30deg, ..params!(Orbit { radius: 3 }) } }
                    #[cfg(not(test))]
                    camera Inspect { priority: 99, body: Missing }
                    #[cfg(any(test, target_os = "none"))]
                    zone Bridge {
                        priority: 10,
                        volume: [Trigger, SphereVolume { center: (0, 0, -40), radius: 8 }],
                        fade: Fade::TIMED.margin(0.5),
                        body: Track::<4> { points: [(9, 3, -10), (12, 5, -25)] },
                    }
                    zone Room[3] { priority: 5, volume: BoxVolume, fade: Fade { depth: 1 }, body: Tripod }
                    camera Post[2] { priority: never, inheritable: false, body: Tripod }
                    sequence Tour {
                        priority: never,
                        real_time: true,
                        max_takes: 4,
                        takes: [Spin: 2s, Post(1): 1s via cut, Room[0]: 1.5s via Blend { time: 1s }, Inspect: 1s],
                    }
                    choice Watch { priority: 30, volume: Trigger, of: [Spin, Post], distance: Some(4) }
                    mix Both { priority: 31, of: [Roam, Spin], weights: [1, 0.5] }

                    blends {
                        _ -> _: 600ms,
                        Roam <-> Fight: Blend { time: 0.2s, curve: Easing::Linear }
                        Roam<->Spin: 1s,
                        Bridge <-> _: Blend::CUT,
                        _->Room: cut,
                        Inspect <-> Roam: cut,
                    }
                    modifiers: [
                        quake: Shake { weight: 0.5, views: [ViewKind::ThirdPerson], allow_in_xr: true },
                        #[cfg(not(test))] Missing,
                    ],
                }

                #[allow(missing_ortho)]
                pub rig Flat { axes: Axes::XY_Y_UP, camera Main { body: Follow { offset: (3, 1) } } }
            }
        };
    }
    declare!();
}

#[test]
fn a_rig_can_be_passed_on_as_token_trees() {
    assert_eq!(contents::<passed_on::Game>(), contents::<direct::Game>());
    assert_eq!(passed_on::Game::EXPANSION, direct::Game::EXPANSION);
    assert_eq!(contents::<passed_on::Flat>(), contents::<direct::Flat>());
}

#[test]
fn a_rig_can_be_written_in_the_body_of_a_macro() {
    assert_eq!(contents::<written_out::Game>(), contents::<direct::Game>());
    assert_eq!(written_out::Game::EXPANSION, direct::Game::EXPANSION);
    assert_eq!(contents::<written_out::Flat>(), contents::<direct::Flat>());
}

#[test]
fn fragments_can_stand_beside_operators() {
    type Stand = Follow;
    macro_rules! declare {
        ($from:ident $arrow:tt $to:tt, $preset:expr, $depth:literal, $($stand:tt)*) => {
            camera_rig! {
                rig Made {
                    default: $from,
                    camera $from { body:$($stand)* { offset: (0, 1, -$depth), ..$preset } }
                    camera $to { priority:-$depth, body: $crate::Follow }
                    blends { $from<->$to: 2s, _ $arrow $to: cut }
                }
            }
        };
    }
    declare!(Near -> Far, CLOSE, 3, Stand);
    camera_rig! {
        rig Plain {
            default: Near,
            camera Near { body: Follow { offset: (0, 1, -3), ..CLOSE } }
            camera Far { priority: -3, body: Follow }
            blends { Near <-> Far: 2s, _ -> Far: cut }
        }
    }
    assert_eq!(contents::<Made>(), contents::<Plain>());
}
