//! `Collide` has the last word on the shot.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

/// From the eye to a corner of a near plane of 0.1, at 60° and 16:9.
const RADIUS: f32 = 0.1545;
/// How far short of a wall the eye rests, along its arm.
const CLEARANCE: f32 = RADIUS + 0.08 + 0.03;

camera_rig! {
    rig Indoors {
        default: Explore,
        camera Explore {
            body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5), elevation: 0deg },
            constraints: [Collide],
        }
        camera Side {
            priority: 1,
            body: Orbit { offset: HEAD, yaw: 90deg, elevation: 0deg },
            constraints: [Collide],
        }
        camera Aim { priority: 2, body: Shoulder, constraints: [Collide] }
        blends { _ -> _: 1s }
        modifiers: [Damping { enabled: false }, Landing, Shake { max_offset: 0.2 }],
    }
}

#[test]
fn a_landing_dips_no_camera_through_the_floor_and_costs_only_a_small_push() {
    let (mut rig, mut floor) = (Indoors::new(), walls([(Vec3::NEG_Y, 0.0)]));
    rig.set_look(Angle::ZERO, Angle::degrees(30.0));
    let resting = rig.update_in(&mut floor, FRAME, origin());
    assert_near(resting.position[1], CLEARANCE - 0.015, 1e-3);
    rig.send(Impulse::landing(14.0));
    let mut most_nod = 0.0_f32;
    for _ in 0..60 {
        let shot = rig.update_in(&mut floor, FRAME, origin());
        assert!(shot.position[1] > RADIUS - 1e-3, "{shot:?}");
        // The deepest dip is 0.35.
        assert_at(shot.position, resting.position, 0.7);
        most_nod = most_nod.max(angles(&resting).1 - angles(&shot).1);
    }
    assert!(most_nod > 3.0, "the landing did not show");
}

#[test]
fn a_shake_along_a_wall_stays_out_of_it() {
    let (mut rig, mut wall) = (Indoors::new(), walls([(Vec3::X, 0.5)]));
    rig.push(IndoorsCamera::Aim);
    rig.send(Impulse::shake(1.0));
    let xs: Vec<_> = (0..60)
        .map(|_| rig.update_in(&mut wall, FRAME, origin()).position[0])
        .collect();
    assert!(xs.iter().all(|&x| x < 0.5 - RADIUS) && xs.iter().any(|&x| x != xs[0]));
}

#[test]
fn damping_leaves_no_camera_in_a_wall_that_comes_nearer() {
    let mut rig = Indoors::new();
    rig.modifiers.damping.enabled = true;
    rig.update_in(&mut walls([(Vec3::Z, 9.0)]), FRAME, origin());
    let shot = rig.update_in(&mut walls([(Vec3::Z, 2.0)]), FRAME, origin());
    assert_at(shot.position, [0.0, 1.6, 2.0 - CLEARANCE], 1e-3);
}

#[test]
fn a_blend_does_not_pass_through_a_pillar_on_its_way() {
    // Half way from (0, 5) to (−5, 0).
    let (mut rig, mut world) = (Indoors::new(), pillar([-2.5, 2.5], 0.6));
    rig.update_in(&mut world, FRAME, origin());
    rig.push(IndoorsCamera::Side);
    for _ in 0..240 {
        let shot = rig.update_in(&mut world, FRAME, origin());
        let [x, _, z] = shot.position;
        assert!((x + 2.5).hypot(z - 2.5) > 0.6 + RADIUS - 1e-3, "{shot:?}");
        assert_eq!(shot.steady.position, shot.position);
    }
    assert_at(rig.shot().position, [-5.0, 1.6, 0.0], 1e-3);
}

#[test]
fn in_the_open_a_frame_takes_two_sweeps_and_at_most_one_more_on_average_in_a_run() {
    for (speed, most) in [(0.0, 120), (6.0, 180)] {
        let (mut rig, mut sweeps) = (Indoors::new(), 0);
        let mut count = |_| {
            sweeps += 1;
            None
        };
        for frame in 0..60_u8 {
            rig.update_in(
                &mut count,
                FRAME,
                at(speed * FRAME * f32::from(frame), 0.0, 0.0),
            );
        }
        assert!((120..=most).contains(&sweeps), "{sweeps}");
    }
}

#[test]
fn zoom_in_a_lock_on_pulls_by_a_share_of_the_arm() {
    camera_rig! {
        rig Duel {
            targets: [player, enemy],
            camera LockOn { look_at: enemy, body: Follow { offset: (0, 0, 5) }, aim: LookAt }
            modifiers: [Zoom],
        }
    }
    let mut rig = Duel::new();
    rig.set_zoomed(true);
    let shot = rig.update(
        FRAME,
        DuelTargets {
            player: origin(),
            enemy: at(0.0, 0.0, -20.0),
        },
    );
    assert_at(shot.position, [0.0, 0.0, 0.6 * 5.0], 1e-4);
}

#[test]
fn an_arm_that_changes_behind_a_wall_does_not_move_the_camera() {
    for factor in [0.45, 3.0] {
        let (mut rig, mut wall) = (Indoors::new(), walls([(Vec3::Z, 2.15)]));

        rig.update_in(&mut wall, FRAME, origin());
        rig.cameras.explore.body.zoom_by(factor);
        for _ in 0..120 {
            let shot = rig.update_in(&mut wall, FRAME, origin());
            assert_near(shot.position[2], 2.15 - CLEARANCE, 1e-3);
        }
    }
}
