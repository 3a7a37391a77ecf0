//! `Collide` has the last word on the shot.

use crate::common::*;
use crate::scenery::*;
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

const RADIUS: f32 = 0.15;

camera_rig! {
    rig Indoors {
        default: Explore,
        camera Explore {
            body: DynamicOrbit { offset: HEAD, shape: OrbitShape::sphere(5), elevation: 0deg },
            constraints: [Collide { outer_radius: 0 }],
        }
        camera Side {
            priority: 1,
            body: Orbit { offset: HEAD, yaw: 90deg, elevation: 0deg },
            constraints: [Collide { outer_radius: 0 }],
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
    assert_near(resting.position[1], RADIUS, 1e-4);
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
    assert_near(xs.into_iter().fold(0.0, f32::max), 0.5 - RADIUS, 1e-3);
}

#[test]
fn damping_leaves_no_camera_in_a_wall_that_comes_nearer() {
    let mut rig = Indoors::new();
    rig.modifiers.damping.enabled = true;
    rig.update_in(&mut walls([(Vec3::Z, 9.0)]), FRAME, origin());
    let shot = rig.update_in(&mut walls([(Vec3::Z, 2.0)]), FRAME, origin());
    assert_at(shot.position, [0.0, 1.6, 2.0 - RADIUS], 1e-3);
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
fn a_pillar_that_only_hides_the_pivot_leaves_a_blend_alone() {
    let (mut rig, mut free, mut world) = (Indoors::new(), Indoors::new(), pillar([-1.0, 1.0], 0.4));
    for frame in 0..70 {
        for rig in [&mut rig, &mut free] {
            rig.set_active(IndoorsCamera::Side, frame > 0);
        }
        let expected = free.update_in(&mut |_| None, FRAME, origin());
        assert_eq!(rig.update_in(&mut world, FRAME, origin()), expected);
    }
}

#[test]
fn the_usual_frame_takes_only_the_sweeps_of_the_arm() {
    for (camera, expected) in [(IndoorsCamera::Explore, 1), (IndoorsCamera::Aim, 4)] {
        let (mut rig, mut sweeps) = (Indoors::new(), 0);
        rig.push(camera);
        let mut count = |_| {
            sweeps += 1;
            None
        };
        for frame in 0..10_u8 {
            rig.update_in(&mut count, FRAME, at(frame.into(), 0.0, 0.0));
        }
        assert_eq!(sweeps, 10 * expected);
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
    for (outer_radius, factor) in [(0.0, 0.45), (0.45, 0.45), (0.45, 3.0)] {
        let (mut rig, mut wall) = (Indoors::new(), walls([(Vec3::Z, 2.15)]));
        rig.cameras.explore.constraints.collide.outer_radius = outer_radius;
        rig.update_in(&mut wall, FRAME, origin());
        rig.cameras.explore.body.zoom_by(factor);
        for _ in 0..120 {
            let shot = rig.update_in(&mut wall, FRAME, origin());
            assert_near(shot.position[2], 2.15 - RADIUS.max(outer_radius), 1e-3);
        }
    }
}
