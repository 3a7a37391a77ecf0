//! Impulses reach the modifiers that show, at once.

use crate::support::*;
use camera_rig::prelude::*;

camera_rig! {
    rig Shaken {
        default: A,
        camera A { body: Tripod { position: (0, 0, 5) }, modifiers: [Shake { decay: 0 }] }
        camera B { priority: 1, body: Tripod { position: (5, 0, 0) }, modifiers: [Shake { decay: 0 }] }
        blends { _ -> _: 1s }
        modifiers: [Shake { decay: 0 }],
    }
}

fn traumas(rig: &Shaken) -> [f32; 3] {
    let (a, b) = (&rig.cameras.a.modifiers, &rig.cameras.b.modifiers);
    [&a.shake, &b.shake, &rig.modifiers.shake].map(|shake| shake.trauma())
}

#[test]
fn they_reach_the_rig_and_every_camera_that_shows() {
    let mut rig = Shaken::new();
    rig.update(0.0, origin());
    rig.send(Impulse::shake(0.125));
    assert_eq!(traumas(&rig), [0.125, 0.0, 0.125]);
    rig.set_active(ShakenCamera::B, true);
    rig.update(0.5, origin());
    rig.send(Impulse::shake(0.25));
    assert_eq!(traumas(&rig), [0.375, 0.25, 0.375]);
    rig.update(1.0, origin());
    rig.send(Impulse::shake(0.25));
    assert_eq!(traumas(&rig), [0.0, 0.5, 0.625]);
}

#[test]
fn any_number_fit_in_a_frame_and_trauma_outlasts_a_cut() {
    let mut rig = Shaken::new();
    rig.update(0.0, origin());
    for _ in 0..4096 {
        rig.send(Impulse::shake(1.0 / 8192.0));
    }
    rig.cut();
    rig.update(FRAME, origin());
    assert_eq!(traumas(&rig), [0.5, 0.0, 0.5]);
    rig.send(Impulse::shake(7.0));
    assert_eq!(traumas(&rig), [1.0, 0.0, 1.0]);
}

#[test]
fn a_distant_one_is_not_felt_and_a_bad_one_is_reported() {
    let mut rig = Shaken::new();
    rig.update(0.0, origin());
    rig.send(Impulse::shake(1.0).at([0.0; 3], 4.9));
    assert!(rig.update(FRAME, origin()).issues.is_empty());
    rig.send(Impulse::shake(f32::NAN));
    let issues = rig.update(FRAME, origin()).issues;
    assert!(issues.contains(Issue::InvalidImpulse));
    assert_eq!(traumas(&rig), [0.0; 3]);
}

camera_rig! {
    rig Eyes {
        camera Main { body: FirstPerson { offset: (0, 0, 0) } }
        modifiers: [Recoil { random_yaw: 0deg }, Landing],
    }
}

#[test]
fn kicks_add_up() {
    let mut rig = Eyes::new();
    rig.update(0.0, origin());
    for _ in 0..4 {
        rig.send(Impulse::recoil(Angle::degrees(1.0), Angle::degrees(-0.5)));
    }
    let shot = rig.update(0.092, origin());
    assert_near(pitch(&shot), 4.0, 1e-3);
    assert_near(yaw(&shot), -2.0, 1e-3);
}

#[test]
fn a_landing_that_is_both_sent_and_seen_counts_once_and_a_warp_is_none() {
    let deepest = |event: fn(&mut Eyes)| {
        let mut rig = Eyes::new();
        rig.update(FRAME, origin().moving([0.0, -10.0, 0.0]).grounded(false));
        event(&mut rig);
        peak(play(1.0, 240.0, |dt| rig.update(dt, origin()).position[1]))
    };
    assert_near(deepest(|rig| rig.send(Impulse::landing(10.0))), 0.23, 1e-3);
    assert_near(deepest(|rig| rig.send(Impulse::landing(12.0))), 0.29, 1e-3);
    assert_eq!(deepest(|rig| rig.warp([0.0; 3])), 0.0);
}

#[test]
fn a_landing_during_a_dip_goes_no_deeper_than_max_dip() {
    for delay in [0.03, 0.06, 0.1, 0.15, 0.2] {
        let mut rig = Eyes::new();
        rig.modifiers.landing.max_dip = 0.25;
        rig.update(0.0, origin());
        let mut heights = Vec::new();
        for seconds in [delay, 1.0] {
            rig.send(Impulse::landing(50.0));
            heights.extend(play(seconds, 1000.0, |dt| {
                rig.update(dt, origin()).position[1]
            }));
        }
        let deepest = peak(heights);
        assert!(
            (0.249..0.251).contains(&deepest),
            "{deepest} after {delay} s"
        );
    }
}

#[test]
fn a_reset_restarts_the_noise_from_the_seed_that_was_set() {
    let shaken = |rig: &mut Shaken| {
        rig.update(0.0, origin());
        rig.send(Impulse::shake(1.0));
        rig.update(0.1, origin()).rotation
    };
    let mut rig = Shaken::new();
    rig.set_seed(7);
    let first = shaken(&mut rig);
    assert_ne!(first, shaken(&mut Shaken::new()));
    for _ in 0..2 {
        rig.reset();
        assert_eq!(shaken(&mut rig), first);
    }
}

#[test]
fn the_seed_decides_the_noise() {
    let shaken = |seed| {
        let mut rig = Shaken::new();
        rig.set_seed(seed);
        rig.update(0.0, origin());
        rig.send(Impulse::shake(1.0));
        rig.update(0.1, origin()).rotation
    };
    assert_eq!(shaken(1), shaken(1));
    assert_ne!(shaken(1), shaken(2));
}
