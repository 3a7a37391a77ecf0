//! What comes late, early or gradually.

use crate::common::*;
use camera_rig::prelude::*;

camera_rig! { rig Blast { camera Main { body: Tripod { position: (0, 0, 5) } } modifiers: [Shake { decay: 0 }] } }

#[test]
fn an_impulse_is_felt_when_it_arrives_as_weakened_by_its_way() {
    for rate in [30.0, 144.0] {
        let mut rig = Blast::new();
        rig.update(FRAME, origin());
        rig.send(
            Impulse::shake(1.0)
                .at([100.0, 0.0, 5.0], 400.0)
                .travelling(200.0),
        );
        rig.shift_origin([7.0, 0.0, 0.0]);
        let mut is_still = |_: &u32| {
            rig.update(1.0 / rate, origin());
            rig.modifiers.shake.trauma() == 0.0
        };
        let frames = (1..999).find(|frame| !is_still(frame)).unwrap();
        assert_near(frames as f32 / rate, 0.5, 1.01 / rate);
        assert_near(rig.modifiers.shake.trauma(), 0.75, 1e-5);
    }
}

#[test]
fn no_impulse_is_lost_however_many_travel() {
    let mut rig = Blast::new();
    rig.update(FRAME, origin());
    for step in 1..=50 {
        rig.send(
            Impulse::shake(0.01)
                .at([(step * 37 % 50 + 1) as f32, 0.0, 5.0], 0.0)
                .travelling(25.0),
        );
    }
    // Those that wait are the eight furthest.
    run(&mut rig, 1.7, origin());
    assert_near(rig.modifiers.shake.trauma(), 0.42, 1e-4);
    run(&mut rig, 0.4, origin());
    assert_near(rig.modifiers.shake.trauma(), 0.5, 1e-4);
    rig.send(Impulse::shake(0.5).travelling(0.0));
    assert!(
        rig.update(FRAME, origin())
            .issues
            .contains(Issue::InvalidImpulse)
    );
}

#[test]
fn a_camera_takes_over_once_it_has_wanted_to_for_its_delay() {
    camera_rig! {
        rig Patient {
            default: Main,
            camera Main { body: Follow }
            camera Late { priority: 1, delay: 500ms, body: Orbit }
            zone Nook { priority: 2, delay: 500ms, volume: SphereVolume { center: (50, 0, 0), radius: 5 }, body: Orbit }
        }
    }
    use PatientCamera::{Late, Main, Nook};
    let (mut rig, inside) = (Patient::new(), at(50.0, 0.0, 0.0));
    rig.update(FRAME, origin());
    for (is_on, seconds, winner) in [
        (true, 0.45, Main),
        (false, 0.1, Main),
        (true, 0.45, Main),
        (true, 0.1, Late),
        (false, FRAME, Main),
    ] {
        rig.set_active(Late, is_on);
        assert_eq!(run(&mut rig, seconds, origin()).camera, winner);
    }
    assert_eq!(run(&mut rig, 0.45, inside).camera, Main);
    assert!(rig.explain().to_string().contains("waits out its delay") && rig.share(Nook) == 0.0);
    assert_eq!(run(&mut rig, 0.1, inside).camera, Nook);
    assert_eq!(Patient::new().update(FRAME, inside).camera, Nook);
}

#[test]
fn a_choice_by_scores_alone_takes_no_sweeps_and_minds_no_wall() {
    camera_rig! {
        rig Scored {
            default: Best,
            camera Sees { body: Follow }
            camera Blind { body: Follow, aim: Facing { yaw: 180deg } }
            choice Best { of: [Sees, Blind], scores: [1, 2], by_sight: false }
        }
    }
    let mut rig = Scored::new();
    assert_eq!(
        rig.update_in(&mut |_| panic!("it swept"), FRAME, origin())
            .camera,
        ScoredCamera::Blind
    );
    rig.cameras.best.by_sight = true;
    assert_eq!(run(&mut rig, 2.0, origin()).camera, ScoredCamera::Sees);
}

#[test]
fn a_mix_is_half_way_to_new_weights_after_its_half_life() {
    camera_rig! {
        rig Eased {
            default: Both,
            camera Near { body: Follow { offset: (0, 0, 4) } }
            camera Far { body: Follow { offset: (0, 0, 8) } }
            mix Both { of: [Near, Far], half_life: 500ms }
        }
    }
    let mut rig = Eased::new();
    rig.update(FRAME, origin());
    rig.cameras.both.weights = [0.0, 3.0];
    assert_near(run(&mut rig, 0.5, origin()).position[2], 6.0, 0.05);
    assert_eq!(run(&mut rig, 9.0, origin()).position[2], 8.0);
    rig.cameras.both.weights = [1.0, 0.0];
    rig.cut();
    assert_eq!(rig.update(FRAME, origin()).position[2], 4.0);
}

#[test]
fn a_blend_turns_early_to_the_new_subject_and_holds_it() {
    camera_rig! {
        rig Reveal {
            targets: [hero, boss],
            default: Hero,
            camera Hero { body: Follow }
            camera Boss { priority: 1, follow: boss, body: Follow }
            blends { _ -> _: Blend { time: 2s, turn_share: 0.3, turn_to_subject: true } }
        }
    }
    let (mut rig, targets) = (
        Reveal::new(),
        RevealTargets {
            hero: origin(),
            boss: at(60.0, 0.0, -10.0),
        },
    );
    rig.update(FRAME, targets);
    rig.push(RevealCamera::Boss);
    for frame in 1..=130 {
        let (before, shot) = (rig.shot(), rig.update(FRAME, targets));
        assert!(crate::scenery::degrees_between(before.forward(), shot.forward()) < 5.0);
        if frame > 36 {
            let boss = shot.screen_point(targets.boss.position()).unwrap();
            assert_at([boss.x, boss.y, 0.0], [0.0; 3], 1e-3);
        }
    }
}
