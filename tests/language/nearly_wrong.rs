//! For each error in `tests/ui`, the nearest rig that is right.

use crate::{first_shot, ids};
use camera_rig::prelude::*;

const CLOSE: Follow = params!(Follow { offset: (0, 1, 2) });
const ARENA: SphereVolume = params!(SphereVolume { radius: 3 });
const FASTEST: f32 = 60.0;
const SLOW: Seconds = Seconds::new(2.0);
/// In capitals, so no slip for `cut`.
const CUT: Blend = Blend::CUT;

#[test]
fn names_and_ids_that_only_just_differ() {
    camera_rig! {
        rig Game {
            targets: [player, players?],
            default: Main,
            camera Main { id: "room.2", body: Follow }
            camera Mains { id: "a-Z_0.é", priority: 1, follow: players, look_at: player, body: Follow }
            zone Room[2] { priority: 2, volume: BoxVolume, body: Tripod }
            modifiers: [Shake, second_shake: Shake { frequency: 2 }],
        }
    }
    assert_eq!(ids::<Game>(), ["room.2", "a-Z_0.é", "room.0", "room.1"]);
    assert_eq!(Game::new().modifiers.second_shake.frequency, 2.0);
}

#[test]
fn priorities_that_are_shared_or_at_the_ends_of_an_i32() {
    camera_rig! {
        rig Game {
            default: Main,
            camera Main { body: Follow }
            camera Eyes { priority: shared(10), body: FirstPerson }
            camera Duel { priority: shared(10), body: Follow }
            camera Top { priority: 2_147_483_647, body: Follow }
            camera Bottom { priority: -2_147_483_648, body: Follow }
        }
    }
    let priorities = GameCamera::ALL.map(GameCamera::priority);
    assert_eq!(priorities, [i32::MIN, 10, 10, i32::MAX, i32::MIN]);
}

#[test]
fn one_camera_among_zones_is_the_default() {
    camera_rig! {
        rig Game {
            targets: [player, boss?],
            zone Hall { priority: 1, look_at: boss, volume: Trigger, fade: Fade::TIMED.margin(0.5), body: Follow }
            camera Main { ortho: 10, body: Follow }
        }
    }
    let shot = first_shot::<Game>();
    assert_eq!(
        (shot.camera, shot.ortho_height()),
        (GameCamera::Main, Some(10.0))
    );
}

#[test]
fn blends_that_overlap_but_differ() {
    camera_rig! {
        rig Game {
            camera Main { body: Follow }
            zone Room[2] { priority: 1, volume: BoxVolume, body: Tripod }
            blends { Main -> Room: SLOW, Room -> Main: CUT, Room -> Room: 0s, Main <-> _: 1s, _ <-> _: cut }
        }
    }
    let mut rig = Game::new();
    rig.update(0.1, Target::at([0.0; 3]));
    rig.cameras.room[0].body.position = [0.0, 1.0, 1.0];
    rig.push(GameCamera::Room(0));
    assert_eq!(
        rig.update(0.5, Target::at([0.0; 3])).blend_remaining,
        Seconds::new(1.5)
    );
}

#[test]
fn each_stage_under_its_key_with_values_at_the_ends_of_their_ranges() {
    camera_rig! {
        rig Game {
            default: Main,
            camera Main {
                fov: 179deg,
                body: Follow { half_life: 0s, ..CLOSE },
                constraints: [
                    Collide { layers: 4_294_967_295 },
                    Confine { volume: BoxVolume { half_size: (9, 9, 9) } },
                    arena: Confine::<SphereVolume> { volume: ARENA },
                ],
                aim: LookAt,
                modifiers: [Shake { frequency: FASTEST, weight: 1 }],
            }
            camera High { priority: 1, body: Orbit { elevation: 89deg } }
            camera Band { priority: 2, body: LeadingFollow { inner: 3, outer: 3 } }
            camera Rail { priority: 3, body: Track::<2> { points: [(0, 0, 0), (1, 0, 0)] } }
            camera Still { priority: 4, body: Tripod { position: (1, 2, 3) } }
        }
    }
    let cameras = Game::new().cameras;
    assert_eq!(cameras.main.constraints.collide.layers, u32::MAX);
    assert_eq!(cameras.main.body.offset, [0.0, 1.0, 2.0]);
    assert_eq!(cameras.rail.body.points.len(), 2);
}

#[test]
fn in_2d_two_numbers_are_a_position_and_a_box_is_flat() {
    camera_rig! {
        #[allow(missing_ortho)]
        rig Game {
            axes: Axes::XY_Y_UP,
            camera Main { body: Follow }
            zone Hall { priority: 1, volume: BoxVolume { half_size: (4, 4) }, body: Tripod { position: (1, 2) } }
        }
    }
    assert_eq!(Game::new().cameras.hall.body.position, [1.0, 2.0, 0.0]);
    assert_eq!(first_shot::<Game>().camera, GameCamera::Hall);
}

#[test]
fn as_many_slots_as_the_limit() {
    camera_rig! {
        rig Game {
            camera Main { body: Follow }
            zone Room[4095] { priority: 1, volume: Trigger, body: Tripod }
        }
    }
    assert_eq!(Game::CAMERAS.len(), 4096);
    assert_eq!(GameCamera::Room(4094).id(), "room.4094");
}
