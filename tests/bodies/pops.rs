//! No body pops, whatever it inherits and however the game steers it.

use crate::common::{assert_sound, pop_in_frame, seeds};
use crate::support::*;

camera_rig! {
    rig Restless {
        default: Follow,
        camera Follow {
            body: Follow { frame: OffsetFrame::Velocity, dead_zone: (1, 0, 1), look_ahead: 200ms },
        }
        camera Orbit { priority: 1, body: DynamicOrbit { recenter_after: Some(200ms) } }
        camera Led { priority: 2, body: LeadingFollow { recenter_after: Some(100ms) } }
        camera Rail {
            priority: 3,
            body: Track {
                points: [(-9, 4, -9), (9, 5, -7), (10, 3, 9), (-8, 6, 8)],
                // Or it would start right above its pivot, from the eyes, where no heading is smooth.
                offset: (0.5, 0, 0),
                closed: true,
                smooth: false,
                start: TrackEnd { offset: (1, 0, 1), relative: true },
                end: TrackEnd { fov: Some(40deg) },
            },
        }
        camera Aiming { priority: 4, body: Shoulder }
        camera Eyes { priority: 5, body: FirstPerson }
        camera Above { priority: 6, body: TopDown }
        camera Flying { priority: 7, body: Fly }
        // A blend would hide a jump in the first frames after the handover.
        blends { _ -> _: Blend { time: 0s, inherit: true } }
    }
}

/// A subject that runs loops and stops in between.
fn subject(time: f64) -> Target {
    let walked = (time.floor() + (1.6 * time.fract()).min(1.0)) as f32;
    at(
        7.0 * walked.sin(),
        0.3 * (3.0 * walked).sin(),
        6.0 * (0.7 * walked).cos(),
    )
}

#[test]
fn random_switching_and_steering_never_pops() {
    for seed in seeds() {
        let (mut rig, mut random) = (Restless::new(), fastrand::Rng::with_seed(seed));
        rig.update(FRAME, subject(0.0));
        for frame in 0..600 {
            let (amount, cameras) = (random.f32() * 2.0 - 1.0, &mut rig.cameras);
            match random.u8(..60) {
                0 => cameras
                    .orbit
                    .body
                    .set_orbit(deg(180.0 * amount), deg(60.0 * amount)),
                1 => cameras.orbit.body.zoom_by(amount.exp()),
                2 => cameras.aiming.body.swap_sides(),
                3 => cameras.above.body.turn(random.i8(-3..=3)),
                4 => cameras.above.body.set_zoom_level(random.usize(..3)),
                5 => cameras.above.body.reset_pan(),
                6 => cameras.above.body.pan([4.0 * amount, 1.0]),
                7 => cameras.flying.body.set_movement([amount, 0.0, -amount]),
                8..=11 => rig.push(random.choice(RestlessCamera::ALL).unwrap()),
                _ => {}
            }
            let start = f64::from(frame) * f64::from(FRAME);
            let pop = pop_in_frame(&mut rig, start, FRAME, |rig, time, dt| {
                rig.update(dt, subject(time))
            });
            assert_eq!(
                pop,
                None,
                "seed {seed}, frame {frame}, {}",
                rig.shot().camera
            );
            assert_sound(&rig.shot());
            assert!(rig.shot().issues.is_empty());
        }
    }
}
