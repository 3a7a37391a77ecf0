//! The bot starts and skips a sequence, and plays under a choice and a mix.

use camera_rig::playtest::{Fault, Level, Playtest};
use camera_rig::prelude::*;

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];

camera_rig! {
    rig Show {
        default: Explore,
        camera Explore { body: DynamicOrbit { offset: HEAD }, constraints: [Collide] }
        camera Near { body: Follow { offset: (1, 2, 4), pivot: HEAD }, constraints: [Collide] }
        camera Far { fov: 75deg, body: Follow { offset: (-3, 4, 8), pivot: HEAD }, constraints: [Collide] }
        camera Crane { body: Track { points: [(-40, 25, 60), (40, 30, 60)], ride: Some(3s) }, aim: LookAt }
        sequence Intro { priority: never, takes: [Crane: 1.5s, Crane: 1s, Near: 500ms via cut, Far: 1s] }
        choice Best { priority: 1, of: [Near, Far], distance: Some(5) }
        mix Drive { priority: 2, of: [Near, Far] }
        blends { _ -> _: Blend { time: 1s, shape: BlendShape::Cylindrical } }
    }
}

fn playtest(camera: ShowCamera) -> Playtest<'static, Show> {
    let playtest = Playtest::new(Show::new()).seeds(0..2).switches(&[camera]);
    playtest.each_frame(|rig, monitor| {
        let speed = 0.5 + 0.5 * monitor.time().as_secs().sin();
        rig.cameras.drive.weights = [1.0 - speed, speed];
    })
}

#[test]
fn a_sequence() {
    // The crane has no `Collide`, since it must keep to its rail.
    playtest(ShowCamera::Intro)
        .level(Level::Open)
        .excuse(Fault::InWall, &[ShowCamera::Crane])
        .excuse(Fault::Hidden, &[ShowCamera::Crane])
        .run()
        .assert_clean();
}

#[test]
fn a_choice() {
    playtest(ShowCamera::Best).run().assert_clean();
}

#[test]
fn a_mix() {
    playtest(ShowCamera::Drive).run().assert_clean();
}

#[test]
fn the_bot_pushes_what_never_claims_and_leaves_members_alone() {
    let mut most = [0.0_f32; 2];
    let playtest = Playtest::new(Show::new()).seeds(0..2).frame_rates(&[30]);
    let watch = |rig: &mut Show, _: &mut _| {
        most[0] = most[0].max(rig.share(ShowCamera::Intro));
        most[1] = most[1].max(rig.share(ShowCamera::Crane) - rig.share(ShowCamera::Intro));
    };
    let _ = playtest.each_frame(watch).run();
    assert!(most[0] == 1.0 && most[1] < 1e-5, "{most:?}");
}
