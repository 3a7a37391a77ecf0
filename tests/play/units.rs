//! A game in kilometres or centimetres gets the same view as one in metres.

use crate::common::{FRAME, angles, assert_at, assert_near, at, origin, run};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

const UNITS: [f32; 3] = [1.0, 1e-4, 100.0];

#[test]
fn a_velocity_frame_turns_alike() {
    camera_rig! {
        rig Game { camera Main { body: Follow { frame: OffsetFrame::Velocity, half_life: 0s } } }
    }
    for unit in UNITS {
        // Under a tenth of the arm a second, a direction counts for less.
        for (speed, half_lives) in [(5.0, 2), (0.25, 1)] {
            let mut rig = Game::new();
            rig.cameras.main.body.offset = [0.0, 2.0 * unit, 5.0 * unit];
            // It has been on its way for a while, and so is not taken to be trembling.
            run(&mut rig, 1.0, origin().moving([0.0, 0.0, -speed * unit]));
            let shot = run(&mut rig, 0.6, origin().moving([speed * unit, 0.0, 0.0]));
            assert_near(
                angles(&shot).0,
                90.0 - 90.0 * 0.5_f32.powi(half_lives),
                0.01,
            );
        }
    }
}

#[test]
fn a_leading_follow_knows_a_walk_from_standing_still() {
    camera_rig! {
        rig Game { camera Main { body: LeadingFollow { recenter_after: Some(100ms) } } }
    }
    for unit in UNITS {
        for (speed, yaw) in [(1.0, 0.0), (0.01, 180.0)] {
            let mut rig = Game::new();
            let body = &mut rig.cameras.main.body;
            (body.inner, body.outer, body.height) = (2.0 * unit, 5.0 * unit, 2.0 * unit);
            let about = origin().facing([0.0, 1.0, 0.0, 0.0]);
            let shot = run(&mut rig, 10.0, about.moving([speed * unit, 0.0, 0.0]));
            assert_near(angles(&shot).0.abs(), yaw, 0.01);
        }
    }
}

#[test]
fn an_orbit_adopts_a_place_alike() {
    camera_rig! {
        rig Game {
            default: Post,
            camera Post { body: Tripod { position: (3, 4, 0) } }
            camera Orbiting { priority: 1, body: DynamicOrbit }
            blends { _ -> _: Blend { time: 0s, inherit: true } }
        }
    }
    for unit in UNITS {
        let (mut rig, post) = (Game::new(), Vec3::new(3.0, 4.0, 0.0) * unit);
        rig.cameras.post.body.position = post.into();
        rig.cameras.orbiting.body.shape = OrbitShape::sphere(8.0 * unit);
        rig.update(FRAME, origin());
        rig.push(GameCamera::Orbiting);
        assert_at(rig.update(FRAME, origin()).position, post, 1e-3 * unit);
    }
}

#[test]
fn the_lens_does_not_balloon_from_first_person_to_an_orthographic_map() {
    camera_rig! {
        rig Game {
            default: Eyes,
            camera Eyes { body: FirstPerson }
            camera Map { priority: 1, ortho: 14, body: TopDown }
            blends { _ -> _: 1s }
        }
    }
    for unit in UNITS {
        let mut rig = Game::new();
        rig.cameras.eyes.body.offset = [0.0, 1.7 * unit, 0.0];
        rig.cameras.map.lens = Lens::orthographic(14.0 * unit);
        for level in rig.cameras.map.body.zoom_levels.iter_mut() {
            *level *= unit;
        }
        rig.update(FRAME, at(0.0, 0.0, 0.0));
        rig.push(GameCamera::Map);
        // The map shows 14 from 14 away, as a lens of 53.1° does.
        for _ in 0..25 {
            let fov = rig.update(FRAME, origin()).fov().unwrap().as_degrees();
            assert!((53.1..=60.001).contains(&fov), "{fov}°");
        }
    }
}

#[test]
fn a_zone_is_left_at_the_same_margin_in_centimetres() {
    camera_rig! {
        rig Game {
            subject_height: 180,
            default: Main,
            camera Main { body: Follow }
            zone Plain { priority: shared(1), volume: SphereVolume { center: (0, 0, 0), radius: 500 }, body: Follow }
            zone Timed { priority: shared(1), volume: SphereVolume { center: (0, 0, 2000), radius: 500 }, fade: Fade::TIMED, body: Follow }
            zone Deep {
                priority: shared(1),
                volume: SphereVolume { center: (0, 0, 4000), radius: 500 },
                fade: Fade::depth(100).half_life(0s),
                body: Follow,
            }
            mix Managed { priority: shared(1), volume: SphereVolume { center: (0, 0, 6000), radius: 500 }, of: [Main] }
            zone Own {
                priority: shared(1),
                volume: SphereVolume { center: (0, 0, 8000), radius: 500 },
                fade: Fade::TIMED.margin(0.25),
                body: Follow,
            }
        }
    }
    use GameCamera::{Deep, Managed, Own, Plain, Timed};
    let margins = [
        (Plain, 25.0),
        (Timed, 25.0),
        (Deep, 25.0),
        (Managed, 25.0),
        (Own, 0.25),
    ];
    for (place, (zone, margin)) in margins.into_iter().enumerate() {
        let mut rig = Game::new();
        let mut leaves_at = |x: f32| {
            rig.update(FRAME, at(x, 0.0, 2000.0 * place as f32));
            rig.events().any(|it| it == RigEvent::ZoneLeft(zone))
        };
        let steps = [0.0, 500.0 + 0.9 * margin, 500.0 + 1.1 * margin];
        assert_eq!(steps.map(&mut leaves_at), [false, false, true], "{zone}");
    }
}
