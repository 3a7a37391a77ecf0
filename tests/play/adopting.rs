//! A body that adopts a place starts there, wherever its own pivot is.

use crate::common::{FRAME, assert_at, at, origin, run};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

const HEAD: [f32; 3] = [0.0, 1.6, 0.0];

camera_rig! {
    rig Relay {
        default: Low,
        camera Low { body: Orbit { elevation: 0deg } }
        camera Aiming { priority: 1, body: Shoulder }
        camera Orbiting { priority: 2, body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5) } }
        camera Led { priority: 3, body: LeadingFollow { offset: HEAD } }
        camera Rail { priority: 4, body: Track { points: [(-9, 3, 4), (9, 3, 4)], offset: HEAD } }
        blends { _ -> _: Blend { time: 0s, inherit: true } }
    }
}

use RelayCamera::{Aiming, Led, Low, Orbiting, Rail};

#[test]
fn it_starts_at_the_sources_position() {
    for source in [Low, Aiming] {
        for adopter in [Orbiting, Led, Rail] {
            let mut rig = Relay::new();
            rig.set_active(source, true);
            let before = rig.update(FRAME, origin());
            rig.push(adopter);
            assert_at(rig.update(FRAME, origin()).position, before.position, 1e-4);
        }
    }
}

#[test]
fn an_orbit_keeps_the_direction_of_view_as_it_eases_up_to_its_own_pivot() {
    let mut rig = Relay::new();
    rig.update(FRAME, origin());
    rig.push(Orbiting);
    rig.update(FRAME, origin());
    for (seconds, height) in [(0.05, 0.8), (3.0, 1.6)] {
        let shot = run(&mut rig, seconds, origin());
        assert_at(shot.position, [0.0, height, 5.0], 1e-3);
        assert_at(shot.forward(), Vec3::NEG_Z, 1e-4);
    }
}

#[test]
fn an_orbit_that_takes_over_in_a_run_does_not_stall() {
    let mut rig = Relay::new();
    rig.set_active(Aiming, true);
    rig.update(FRAME, origin());
    let before = Vec3::from(rig.update(FRAME, at(0.1, 0.0, 0.0)).position);
    rig.push(Orbiting);
    let after = rig.update(FRAME, at(0.2, 0.0, 0.0)).position;
    assert_at(after, before + 0.1 * Vec3::X, 1e-4);
}
