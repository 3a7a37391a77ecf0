use crate::common::seeds;
use crate::game::{loaded, values};
use crate::promises::{exercise, tune};
use camera_rig::bodies::SideScroller;
use camera_rig::constraints::Fit;
use camera_rig::modifiers::Jolt;
use camera_rig::prelude::*;
use camera_rig::tuning_file::{Tuning, load};
use camera_rig::volumes::PolygonVolume;

const UNTIDY: &str = include_str!("samples/untidy.toml");

#[test]
fn saving_again_and_again_keeps_the_values_and_the_comments() {
    loaded(UNTIDY);
    for seed in seeds() {
        let mut text = UNTIDY.to_owned();
        for round in 0..6 {
            text = exercise(&text, seed * 6 + round).unwrap();
        }
        for comment in UNTIDY.lines().filter_map(|line| line.split_once('#')) {
            assert!(text.contains(comment.1), "{comment:?} is not in:\n{text}");
        }
    }
}

#[test]
fn damaged_text_is_taken_whole_or_not_at_all() {
    let letters: Vec<_> = "[]{}.,=#'\"\n\r 0-é\\".chars().collect();
    let mut refused = 0;
    for seed in seeds().flat_map(|seed| seed * 8..seed * 8 + 8) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text: Vec<_> = UNTIDY.chars().collect();
        let at = random.usize(..text.len() - 3);
        text.splice(
            at..at + random.usize(..3),
            random.choice(letters.iter().copied()),
        );
        refused += u64::from(exercise(&String::from_iter(text), seed).is_none());
    }
    assert!((1..8 * seeds().end).contains(&refused), "{refused}");
}

#[test]
fn shuffled_lines_give_the_same_rig() {
    let mut lines = [
        "lead.body.inner = 8",
        "lead.body.outer = 9",
        "modifiers.body.zoom_levels = [1, 2, 3, 4, 5]",
        "modifiers.body.start_level = 4",
        "camera.first_person.body.recoil.damping = 3",
        "camera.first_person.body.recoil.stiffness = 30",
    ];
    let expected = values(&loaded(&lines.join("\n")));
    for seed in seeds() {
        fastrand::Rng::with_seed(seed).shuffle(&mut lines);
        assert_eq!(values(&loaded(&lines.join("\n"))), expected);
    }
}

camera_rig! {
    /// The built-in stages and managers that `Game` lacks.
    #[allow(muted_effect)]
    #[allow(rolled_pixels)]
    rig Rest {
        default: A,
        camera A { body: Shoulder, constraints: [Fit], modifiers: [Composition, Glance, Focus] }
        camera B { priority: 1, body: FirstPerson, modifiers: [HeadBob, Lean, Recoil, Zoom] }
        camera C { priority: 2, ortho: 9, body: SideScroller, aim: Facing, modifiers: [PixelSnap] }
        camera D { priority: 3, body: Fly, constraints: [Confine::<BoxVolume> { volume: BoxVolume { half_size: (9, 9, 9) } }] }
        camera E { priority: 4, body: Follow, aim: MatchTarget }
        zone F {
            priority: 5,
            volume: [
                CapsuleVolume { start: (0, 0, 0), end: (9, 0, 0), radius: 4 },
                PolygonVolume { points: [(0, 0, 0), (9, 0, 0), (0, 0, 9)] },
                Trigger,
            ],
            body: Tracking { position: (1, 2, 3) },
            aim: ClampedLook,
        }
        choice G { priority: 6, of: [A, B] }
        mix H { priority: 7, volume: SphereVolume { radius: 3 }, of: [A, D, E] }
        modifiers: [Damping, Handheld, Jolt, Landing],
    }
}

#[test]
fn every_stage_reads_back_to_the_bit() {
    fn round_trip<R: Rig>(seed: u64) {
        let (mut rig, mut read) = (R::default(), R::default());
        let mut tuning = Tuning::new();
        tune(
            &mut rig,
            &mut tuning,
            30,
            &mut fastrand::Rng::with_seed(seed),
        );
        assert_ne!(values(&rig), values(&read));
        load(&mut read, tuning.save().unwrap()).unwrap();
        assert_eq!(values(&read), values(&rig));
    }
    for seed in seeds() {
        round_trip::<crate::game::Game>(seed);
        round_trip::<Rest>(seed);
    }
}

#[test]
fn a_comment_that_ends_in_a_space_is_kept_once() {
    assert!(crate::promises::exercise("# A heading ", 0).is_some());
}
