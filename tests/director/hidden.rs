//! Cameras that do not show, or do not run, while the game makes its calls.

use crate::common::*;
use crate::linear;
use camera_rig::draw::LineKind;
use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        targets: [player, boss?],
        default: Main,
        camera Main { body: Follow { half_life: 0s } }
        camera Eyes { priority: 1, body: FirstPerson }
        camera Ready { priority: 2, always_update: true, body: FirstPerson }
        camera Duel { priority: 3, look_at: boss, body: Tripod { position: (0, 0, 9) } }
        #[allow(shallow_zone, hidden_zone)]
        zone Low { priority: 4, volume: SphereVolume { center: (500, 0, 0), radius: 2 }, body: Tripod { position: (1, 0, 0) } }
        zone High { priority: 5, volume: SphereVolume { center: (500, 0, 0), radius: 9 }, body: Tripod { position: (2, 0, 0) } }
    }
}

#[test]
fn set_look_reaches_a_camera_that_is_only_pushed_or_always_updates() {
    for (camera, push_first) in [(GameCamera::Eyes, true), (GameCamera::Ready, false)] {
        let mut rig = Game::new();
        if push_first {
            rig.push(camera);
        }
        rig.set_look(Angle::degrees(70.0), Angle::ZERO);
        rig.push(camera);
        assert_near(angles(&rig.update(FRAME, origin())).0, 70.0, 1e-3);
    }
}

#[test]
fn a_camera_that_runs_unseen_is_drawn() {
    let (mut rig, mut drawn) = (Game::new(), Vec::new());
    rig.update(FRAME, origin());
    rig.draw(|line| drawn.extend((line.kind == LineKind::Frustum).then_some(line.camera)));
    drawn.dedup();
    assert_eq!(drawn, [GameCamera::Main, GameCamera::Ready]);
}

#[test]
fn a_blend_that_freezes_right_after_a_warp_starts_on_the_new_side() {
    for call in [Game::warp, Game::shift_origin] {
        let mut rig = Game::new();
        rig.update(FRAME, origin());
        call(&mut rig, [100.0, 0.0, 0.0]);
        rig.blend_next(linear(1.0).source(BlendSource::Frozen));
        rig.push(GameCamera::Eyes);
        assert_at(
            rig.update(0.5, at(100.0, 0.0, 0.0)).position,
            [100.0, 1.85, 2.5],
            1e-4,
        );
    }
}

#[test]
fn a_camera_that_holds_its_pose_moves_with_the_origin() {
    let mut rig = Game::new();
    rig.push(GameCamera::Duel);
    rig.update(
        FRAME,
        GameTargets {
            player: origin(),
            boss: Some(origin()),
        },
    );
    rig.update(FRAME, origin());
    rig.shift_origin([100.0, 0.0, 0.0]);
    assert_eq!(
        rig.update(FRAME, at(100.0, 0.0, 0.0)).position,
        [100.0, 0.0, 9.0]
    );
}

#[test]
fn a_warp_that_would_take_a_target_out_of_reach_is_refused() {
    let (mut rig, far) = (Game::new(), at(9e14, 0.0, 0.0));
    rig.update(FRAME, far);
    rig.warp(far.position());
    assert!(rig.update(FRAME, far).issues.contains(Issue::InvalidInput));
}

#[test]
fn a_fading_zone_under_a_whole_one_has_no_say() {
    let mut rig = Game::new();
    let shot = run(&mut rig, 0.1, at(501.0, 0.0, 0.0));
    assert_eq!(shot.position, [2.0, 0.0, 0.0]);
    assert_eq!(rig.share(GameCamera::Low), 0.0);
}

#[test]
fn explain_owns_up_when_its_modifiers_do_not_give_the_shots_rotation() {
    camera_rig! { rig Tilted { camera Main { body: FirstPerson } modifiers: [Lean { dutch: 20deg }] } }
    let mut rig = Tilted::new();
    rig.update(FRAME, origin());
    assert!(!rig.explain().to_string().contains("do not add up"));
    rig.modifiers.lean.dutch = Angle::ZERO;
    assert!(rig.explain().to_string().contains("do not add up"));
}

#[test]
fn explain_names_rank_where_rank_decides_for_a_slot_that_is_also_requested() {
    camera_rig! {
        rig Rooms {
            camera Main { body: Follow }
            zone Room[2] { priority: 1, active: true, volume: SphereVolume { radius: 9 }, body: Follow }
        }
    }
    let mut rig = Rooms::new();
    rig.cameras.room[1].rank = 5;
    rig.request(RoomsCamera::Room(1));
    rig.update(FRAME, origin());
    assert!(
        rig.explain()
            .to_string()
            .contains("and has the higher rank")
    );
}
