//! A rig with awkward ids and every kind of parameter.

use crate::stages::{Arena, Crane, Lift};
use camera_rig::prelude::*;
use camera_rig::stage::{Body, Context, Pose, Stage, Vec3};
use camera_rig::tuning_file::{self, Mistake, Tuning};

#[derive(Clone, Copy, Debug, PartialEq, Params)]
pub enum Filter {
    None,
    Sepia,
}

/// A body whose parameters are easy to confuse in a file.
#[derive(Clone, Debug, Params)]
#[allow(non_snake_case)]
pub struct Odd {
    pub gain: f32,
    pub GAIN: f32,
    pub größe: f32,
    pub filter: Option<Filter>,
    pub flag: Option<bool>,
    pub maybe: Option<Option<f32>>,
    /// A height in the world.
    pub ceiling: f32,
}

impl Stage for Odd {
    fn shift_origin(&mut self, delta: Vec3) {
        self.ceiling += delta.y;
    }
}

impl Body for Odd {
    const FACES_PIVOT: bool = true;

    fn place(&mut self, _: &mut Pose, _: &mut impl Context) {}
}

camera_rig! {
    pub rig Game {
        default: Explore,
        camera Explore { body: Follow, constraints: [Collide], aim: LookAt, modifiers: [FovKick] }
        camera Lead { priority: 1, body: LeadingFollow }
        camera Eyes { id: "camera.first_person", priority: 2, body: TrueFirstPerson }
        camera Sights { id: "explore.aim", priority: 3, body: DynamicOrbit }
        camera Map { id: "modifiers", priority: 4, ortho: 20, body: TopDown }
        camera Boom { id: "version", priority: 5, body: Crane }
        camera Rail { id: "blends", priority: 6, body: Track { points: [(0, 1, 0), (4, 1, 0)] } }
        camera Upper { id: "Up", priority: 7, body: Odd }
        camera Lower { id: "up", priority: 8, body: Orbit }
        zone Hall {
            priority: 9,
            volume: [SphereVolume { center: (30.1, 0, 0), radius: 4 }, Arena { radius: 1 }],
            body: Tripod { position: (31.7, 5.3, -13.9) },
            active: false,
        }
        zone Room[3] { priority: 10, volume: BoxVolume, body: Track }
        sequence Intro { priority: 11, takes: [Lead: 1s, Lower: 2s via 300ms, Eyes: 3s] }
        blends { _ -> _: 400ms, Explore <-> Sights: 200ms }
        modifiers: [Shake, Lift],
    }
}

/// Each path with its value, which is printed to the last bit.
pub fn values(rig: &impl Rig) -> Vec<String> {
    let mut all = Vec::new();
    rig.each_param(|path, param| all.push(format!("{path} = {}", param.value)));
    all
}

#[track_caller]
pub fn loaded(text: &str) -> Game {
    let mut rig = Game::new();
    tuning_file::load(&mut rig, text).unwrap();
    rig
}

/// A rig with the tuning that has loaded this text.
#[track_caller]
pub fn tuned(text: &str) -> (Game, Tuning<Game>) {
    let (mut rig, mut tuning) = (Game::new(), Tuning::new());
    tuning.load(&mut rig, text).unwrap();
    (rig, tuning)
}

/// The mistakes of a text, which must leave the rig as it was.
#[track_caller]
pub fn mistakes(text: &str) -> Vec<Mistake> {
    let mut rig = Game::new();
    let error = tuning_file::load(&mut rig, text).expect_err(text);
    assert_eq!(values(&rig), values(&Game::new()));
    error.mistakes().to_vec()
}

/// Requires that a text has just one mistake, on this line and with these words.
#[track_caller]
pub fn assert_mistake(text: &str, line: usize, words: &str) {
    let found = mistakes(text);
    let is_it = matches!(&found[..], [one] if one.line == Some(line) && one.cause.contains(words));
    assert!(is_it, "{text}\ngives {found:#?}");
}
