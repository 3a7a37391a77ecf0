//! The options of a blend, and a body that takes recoil.

use camera_rig::Bezier;
use camera_rig::playtest::{Fault, Level, Playtest};
use camera_rig::prelude::*;

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];
const ARC: Blend = Blend::over(Seconds::new(1.0)).shape(BlendShape::Cylindrical);

camera_rig! {
    rig Tour {
        default: Near,
        camera Near { body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5) } }
        camera Far { priority: 1, body: Follow { offset: (6, 6, 6), pivot: HEAD } }
        camera Map { priority: 2, ortho: 12, body: Follow { offset: (0, 8, 8), pivot: HEAD } }
        camera Eyes { priority: 3, body: TrueFirstPerson { recoil: Some(Recoil {}) } }
    }
}

/// None of these cameras has a `Collide`.
fn playtest(camera: TourCamera, blend: Blend) -> Playtest<'static, Tour> {
    Playtest::new(Tour::new())
        .level(Level::Open)
        .seeds(0..1)
        .switches(&[camera])
        .each_frame(move |rig, _| rig.blend_next(blend))
        .excuse(Fault::InWall, Tour::CAMERAS)
        .excuse(Fault::Hidden, Tour::CAMERAS)
}

fn play(camera: TourCamera, blend: Blend) {
    playtest(camera, blend).run().assert_clean();
}

#[test]
fn a_sine() {
    play(TourCamera::Far, ARC.curve(Easing::Bezier(Bezier::SINE)));
}

#[test]
fn an_overshoot() {
    // A cubic that overshoots has a corner at one end, as a linear curve has at both.
    playtest(
        TourCamera::Far,
        ARC.curve(Easing::Bezier(Bezier::OVERSHOOT)),
    )
    .excuse(Fault::Hitch, Tour::CAMERAS)
    .run()
    .assert_clean();
}

#[test]
fn an_early_turn() {
    play(TourCamera::Far, ARC.turn_share(0.5));
}

#[test]
fn pulling_back() {
    play(TourCamera::Map, ARC.pull_back(true));
}

#[test]
fn recoil_in_the_body() {
    play(TourCamera::Eyes, ARC.inherit(true));
}
