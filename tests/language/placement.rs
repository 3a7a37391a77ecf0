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

    impl Middle {
        /// The rig's own constants leave such names free.
        pub const ZOOM: f32 = 2.0;
    }
}

#[test]
fn several_rigs_share_a_module() {
    assert_eq!(first_shot::<cameras::Left>().position, [-1.0, 0.0, 0.0]);
    assert_eq!(first_shot::<cameras::Right>().position, [1.0, 0.0, 0.0]);
    assert_eq!(first_shot::<cameras::Middle>().position, [0.0, 0.0, 1.0]);
    assert_eq!(cameras::Middle::ZOOM, 2.0);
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
