//! Where a rig can be declared, and what it carries over from there.

use crate::first_shot;
use camera_rig::prelude::*;

mod cameras {
    use camera_rig::prelude::*;

    camera_rig! {
        pub rig Left { camera Main { body: Tripod { position: (-1, 0, 0) }, modifiers: [Zoom] } }
        pub(super) rig Right { camera Main { body: Tripod { position: (1, 0, 0) }, modifiers: [Zoom] } }
    }

    camera_rig! {
        pub(crate) rig Middle { camera Main { body: Tripod { position: (0, 0, 1) } } modifiers: [Zoom] }
    }
}

#[test]
fn several_rigs_share_a_module() {
    assert_eq!(first_shot::<cameras::Left>().position, [-1.0, 0.0, 0.0]);
    assert_eq!(first_shot::<cameras::Right>().position, [1.0, 0.0, 0.0]);
    assert_eq!(first_shot::<cameras::Middle>().position, [0.0, 0.0, 1.0]);
}

#[test]
fn a_rig_leaves_plain_constant_names_to_the_user() {
    camera_rig! {
        rig Game {
            camera Main { fov: Game::MAIN_LENS, body: Tripod { position: Game::MAIN_BODY } }
            zone Room[2] { priority: 1, volume: Trigger, fade: Game::ROOM_FADE, body: Follow }
            blends { _ -> _: Game::BLEND_1, Main -> Room: Game::BLEND_MAIN_TO_ROOM }
            modifiers: [Zoom { fov_scale: Game::RIG_ZOOM, arm_pull: Game::ZOOM }],
        }
    }
    impl Game {
        const MAIN_BODY: [f32; 3] = [1.0, 2.0, 3.0];
        const MAIN_LENS: Angle = Angle::degrees(40.0);
        const ROOM_FADE: Fade = Self::ROOM_SLOT;
        const ROOM_SLOT: Fade = Fade::TIMED;
        const BLEND_1: Blend = Blend::CUT;
        const BLEND_MAIN_TO_ROOM: Blend = Blend::CUT;
        const RIG_ZOOM: f32 = 0.25;
        const ZOOM: f32 = 0.75;
    }
    assert_eq!(first_shot::<Game>().position, [1.0, 2.0, 3.0]);
    let rig = Game::new();
    assert_eq!(rig.cameras.main.lens.fov(), Some(Angle::degrees(40.0)));
    assert_eq!(rig.modifiers.zoom.fov_scale, 0.25);
    assert_eq!(rig.modifiers.zoom.arm_pull, 0.75);
}

#[test]
fn a_rig_can_have_the_name_of_a_stage_that_it_does_not_hide() {
    camera_rig! {
        rig Orbit { camera Main { body: Tripod { position: (1, 0, 0) } } }
        rig Fly { camera Main { body: camera_rig::bodies::Fly } }
    }
    assert_eq!(first_shot::<Orbit>().position, [1.0, 0.0, 0.0]);
    assert_eq!(first_shot::<Fly>().camera, FlyCamera::Main);
}

#[test]
fn a_rig_in_a_function_sees_its_items() {
    const HEIGHT: f32 = 7.0;
    type Stand = Tripod;
    camera_rig! {
        rig Local { camera Main { body: Stand { position: (0, HEIGHT, 1) } } }
    }
    assert_eq!(first_shot::<Local>().position, [0.0, 7.0, 1.0]);
}

#[test]
fn a_rig_can_be_a_static() {
    static RIG: cameras::Left = cameras::Left::new();
    assert_eq!(RIG.cameras.main.body.position, [-1.0, 0.0, 0.0]);
}

#[test]
fn docs_and_attributes_carry_over() {
    camera_rig! {
        /// The rig.
        #[derive(Clone, Default)]
        #[repr(align(256))]
        #[snapshot]
        rig Game {
            targets: [
                /// The hero.
                player,
            ],
            /// The camera.
            camera Main { body: Follow }
            modifiers: [
                /// The quake.
                Shake,
            ],
        }
    }
    assert_eq!(align_of::<Game>(), 256);
    let code = Game::EXPANSION
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    for documented in [
        "/// The rig. #[derive(",
        "/// The hero. pub player:",
        "/// The camera. pub main:",
        "/// The camera. Main,",
        "/// The quake. pub shake:",
    ] {
        assert!(code.contains(documented), "{documented}");
    }
}
