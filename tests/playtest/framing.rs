//! The options that frame a group, slide a view and lead along a rail.

use camera_rig::playtest::{Fault, Level, Playtest};
use camera_rig::prelude::*;

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];
const CLOSING: Fit = params!(Fit {
    max_advance: 3,
    min_fov: Some(40deg),
    min_height: Some(8),
    out_half_life: 150ms,
});

/// None of these cameras has a `Collide`.
fn playtest<R: Rig>(rig: R) -> Playtest<'static, R> {
    let playtest = Playtest::new(rig).seeds(0..2).duration(Seconds::new(15.0));
    match R::LAYOUT.axes().is_2d() {
        true => playtest,
        false => playtest.level(Level::Open),
    }
    .excuse(Fault::InWall, R::CAMERAS)
    .excuse(Fault::Hidden, R::CAMERAS)
}

#[test]
fn fit_on_members() {
    camera_rig! {
        rig Party {
            targets: [party[4]],
            camera Main { body: TopDown { offset: HEAD }, constraints: [Fit { ..CLOSING }] }
        }
    }
    camera_rig! {
        rig Flat {
            axes: Axes::XY_Y_UP,
            targets: [party[4]],
            camera Main { ortho: 12, body: Follow, constraints: [Fit { ..CLOSING }] }
        }
    }
    playtest(Party::new()).run().assert_clean();
    playtest(Flat::new()).run().assert_clean();
}

#[test]
fn options_alone_and_in_blends() {
    camera_rig! {
        rig Solid {
            default: Above,
            camera Above {
                body: TopDown { offset: HEAD },
                modifiers: [Composition { slide: true, views: Views::ALL }],
            }
            camera Side {
                priority: 1,
                body: Follow { offset: (0, 3, 12), pivot: HEAD },
                aim: Facing { pitch: -8deg },
                modifiers: [Composition { slide: true, leading_room: 0.2 }],
            }
            camera Rail {
                priority: 2,
                body: Track { points: [(-14, 6, 14), (0, 6, 16), (14, 6, 14)], offset: HEAD, look_ahead: 600ms },
            }
            camera Close {
                priority: 3,
                body: Follow { offset: (0, 4, 9), pivot: HEAD },
                constraints: [Fit { ..CLOSING }],
            }
        }
    }
    playtest(Solid::new()).seeds(0..4).run().assert_clean();
}

#[test]
fn options_in_2d() {
    camera_rig! {
        rig Flat {
            axes: Axes::XY_Y_UP,
            default: Slides,
            camera Slides { ortho: 16, body: Follow, modifiers: [Composition { slide: true }] }
            camera Rail {
                priority: 1,
                ortho: 24,
                body: Track { points: [(-60, 3), (0, 4), (90, 3)], look_ahead: 600ms },
            }
        }
    }
    playtest(Flat::new()).run().assert_clean();
}
