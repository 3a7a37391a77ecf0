//! A party that one camera shows.

use crate::common::*;
use crate::scenery::{Block, cast, degrees_between, gap, worst_hitch};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

camera_rig! {
    rig Party {
        targets: [party[4]],
        camera Shared { fov: 50deg, body: Follow { offset: (0, 6, 8), pivot: (0, 1, 0) }, constraints: [Fit, Collide] }
    }
}

fn player(x: f32, z: f32) -> Option<Target> {
    Some(at(x, 0.0, z).radius(0.5))
}

fn lopsided() -> [Option<Target>; 4] {
    [-10.0, -9.0, -8.0, 20.0].map(|x| player(x, 0.0))
}

#[test]
fn the_outline_is_centred_whatever_turns_the_camera() {
    camera_rig! {
        rig Any {
            targets: [party[4]],
            default: Plain,
            camera Plain { body: Follow, constraints: [Fit] }
            camera Aimed { priority: 1, body: Follow, constraints: [Fit], aim: LookAt }
            camera Fixed { priority: 2, ortho: 9, body: Follow, constraints: [Fit], aim: Facing { pitch: -20deg } }
            camera Above { priority: 3, body: TopDown { yaw: 0deg }, constraints: [Fit] }
            camera Stand { priority: 4, body: Tripod { position: (0, 9, 40) }, constraints: [Fit { max_retreat: 0 }], aim: LookAt }
        }
    }
    for &camera in Any::CAMERAS {
        let mut rig = Any::new();
        rig.push(camera);
        let shot = run(&mut rig, 2.0, lopsided());
        let [left, right] = [-10.0, 20.0].map(|x| shot.screen_point([x, 0.0, 0.0]).unwrap().x);
        if camera == AnyCamera::Stand {
            assert_eq!(shot.position, [0.0, 9.0, 40.0]);
            assert_near(left, -right, 0.05);
        } else {
            assert_near(shot.position[0], 5.0, 1e-3);
            assert_near(left, -right, 1e-3);
            assert!((0.8..0.9).contains(&right), "{camera}: {right}");
        }
    }
}

#[test]
fn a_member_who_joins_leaves_or_comes_back_elsewhere_is_eased() {
    let (mut rig, mut shots, world) = (Party::new(), Vec::new(), &mut |_| None);
    // In frames this short, only a jump in speed is a large change of it.
    let dt = FRAME / 10.0;
    // At 0 it starts as sharply as whichever member reaches the margin.
    rig.cameras.shared.constraints.fit.out_half_life = Seconds::millis(100.0);
    for tenth in 0..9000 {
        let frame = tenth / 10;
        let fourth = match frame {
            60..300 => player(20.0, 0.0),
            330..600 => player(-30.0, 5.0),
            _ => None,
        };
        shots.push(rig.update_in(
            world,
            dt,
            [player(-1.0, 0.0), player(1.0, 0.0), None, fourth],
        ));
        if frame == 299 || frame == 599 {
            assert!(
                rig.shot()
                    .screen_point(fourth.unwrap().position())
                    .unwrap()
                    .is_on_screen()
            );
        }
    }
    for pair in shots.windows(2) {
        let turned = degrees_between(pair[0].forward(), pair[1].forward());
        assert!(!pair[1].cut && turned < 0.01, "{turned}");
        assert!(Vec3::from(pair[0].position).distance(pair[1].position.into()) < 0.1);
    }
    assert!(worst_hitch(&shots, dt) < 3.6, "{}", worst_hitch(&shots, dt));
    assert!(step(&shots[0], &shots[8999]) < 0.05);
}

#[test]
fn a_group_that_empties_holds_or_is_absent() {
    camera_rig! {
        rig Raid {
            targets: [party[2], foes[3]?],
            default: Walk,
            camera Walk { body: Follow }
            camera Fight { priority: 1, active: true, look_at: foes, body: Follow, constraints: [Fit] }
        }
    }
    let (mut rig, party) = (Raid::new(), [player(4.0, 0.0), player(6.0, 0.0)].into());
    let foes = [None, player(-30.0, -9.0), player(9.0, -20.0)];
    let shot = run(
        &mut rig,
        1.0,
        RaidTargets {
            party,
            foes: foes.into(),
        },
    );
    assert_eq!(shot.camera, RaidCamera::Fight);
    assert!(
        foes.iter()
            .flatten()
            .all(|it| shot.screen_point(it.position()).unwrap().is_on_screen())
    );
    let shot = run(&mut rig, 2.0, [None::<Target>; 2]);
    assert_eq!(
        (shot.camera, shot.issues.is_empty()),
        (RaidCamera::Walk, true)
    );
    assert_at(shot.position, [5.0, 2.0, 5.0], 1e-4);
}

#[test]
fn a_group_does_not_enlarge_a_target() {
    // A position, flags, a velocity, a radius, a rotation, a head and a lens.
    assert_eq!(size_of::<Target>(), 12 + 4 + 12 + 4 + 16 + 28 + 8);
}

/// Whether both players, this far to each side, are on screen after one more frame.
fn shows_both(rig: &mut Party, blocks: &[Block], x: f32, z: f32) -> bool {
    let party = [player(-x, z), player(x, z), None, None];
    let shot = rig.update_in(&mut |sweep| cast(blocks, sweep), FRAME, party);
    assert!(gap(blocks, shot.position) > 0.1);
    party.iter().flatten().all(|it| {
        shot.screen_point(it.position())
            .is_some_and(ScreenPoint::is_on_screen)
    })
}

#[test]
fn a_pillar_between_two_players_hides_neither() {
    let (mut rig, pillar) = (Party::new(), [[[-0.5, 0.0, -0.5], [0.5, 4.0, 0.5]]]);
    let lost = (0..240)
        .filter(|&frame| !shows_both(&mut rig, &pillar, 3.0, 4.0 - 3.0 * FRAME * frame as f32));
    assert_eq!(lost.count(), 0, "frames with a player off screen");
}

#[test]
fn under_a_ceiling_the_lens_widens_to_keep_both_players() {
    let (mut rig, ceiling) = (Party::new(), [[[-50.0, 5.0, -50.0], [50.0, 6.0, 50.0]]]);
    assert!(
        (0..240).all(|_| shows_both(&mut rig, &ceiling, 7.0, 0.0)),
        "{:?}",
        rig.shot()
    );
    assert!(rig.shot().fov().unwrap() > Angle::degrees(50.0) && rig.shot().position[1] < 5.0);

    rig.cameras.shared.constraints.fit.max_fov = Angle::degrees(55.0);
    (0..240).for_each(|_| _ = shows_both(&mut rig, &ceiling, 20.0, 0.0));
    assert!(rig.shot().fov().unwrap() <= Angle::degrees(55.01));
}

#[test]
fn one_who_walks_behind_a_wall_does_not_take_the_camera_from_the_others() {
    let (mut rig, wall) = (Party::new(), [[[-30.0, 0.0, 1.0], [-3.0, 9.0, 1.5]]]);
    for frame in 0..300 {
        let party = [
            player((-0.05 * frame as f32).max(-8.0), 0.0),
            player(1.0, 0.0),
            player(2.0, 0.0),
            None,
        ];
        let shot = rig.update_in(&mut |sweep| cast(&wall, sweep), FRAME, party);
        assert!(
            shot.position[2] > 6.0 && (frame == 0 || !shot.cut),
            "{frame}: {:?}",
            shot.position
        );
    }
}

/// With these seeds the lead stands by an edge that is nearer than the ball of the widened lens.
#[test]
fn the_eye_rises_over_a_lead_who_stands_by_an_edge() {
    camera_rig! {
        rig Dungeon {
            targets: [party[4]],
            camera Shared {
                fov: 50deg,
                body: Follow { offset: (0, 7, 9), pivot: (0, 1, 0) },
                constraints: [Fit { margin: 0.2, out_half_life: 100ms }, Collide],
            }
        }
    }
    for seed in [50001, 50083] {
        let playtest = camera_rig::playtest::Playtest::new(Dungeon::new());
        playtest
            .seeds(seed..seed + 1)
            .frame_rates(&[30])
            .run()
            .assert_clean();
    }
}
