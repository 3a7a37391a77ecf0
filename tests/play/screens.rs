//! The shape of the screen, and what an orthographic view shows.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

#[test]
fn the_player_is_on_a_narrow_screen_over_the_shoulder() {
    camera_rig! { rig Phone { camera Sights { fov: 45deg, body: Shoulder } } }
    let (mut rig, portrait) = (Phone::new(), 390.0 / 844.0);
    rig.set_aspect(portrait);
    let [x, _] = on_screen(&rig.update(FRAME, origin()), HEAD, portrait);
    assert!((-1.0..0.0).contains(&x), "the head is at {x}");
}

#[test]
fn splitting_the_screen_is_a_cut_and_dragging_a_window_is_not() {
    camera_rig! { rig Party { camera Shared { body: Follow, constraints: [Fit] } } }
    let (mut rig, group) = (Party::new(), origin().radius(9.0));
    run(&mut rig, 0.1, group);
    for (aspect, is_cut) in [(8.0 / 9.0, true), (0.9, false)] {
        rig.set_aspect(aspect);
        assert_eq!(rig.update(FRAME, group).cut, is_cut);
    }
}

#[test]
fn a_tilted_orthographic_view_stays_on_the_map() {
    camera_rig! {
        rig Map {
            camera Main {
                ortho: 12,
                body: TopDown { yaw: 0deg },
                constraints: [Confine { volume: BoxVolume { half_size: (30, 100, 30) } }],
            }
        }
    }
    for way in [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
        let shot = run(&mut Map::new(), 1.0, Target::at(28.0 * way));
        let forward = Vec3::from(shot.forward());
        let ground =
            near_corners(&shot, 0.0, 16.0 / 9.0).map(|at| at - forward * (at.y / forward.y));
        let furthest = ground.map(|at| at.dot(way)).into_iter().fold(0.0, f32::max);
        assert_near(furthest, 30.0, 0.01);
        assert_at_most([toward_edge(&shot, 28.0 * way)], 1.0);
    }
}
