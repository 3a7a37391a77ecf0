//! The cameras that are measured.

mod by_hand;
mod extras;
mod ours;
mod scale;
mod with_dolly;

use crate::input::{Input, Output};

/// A camera, with all that a game does to it in a frame.
pub trait Case {
    fn frame(&mut self, input: &Input) -> Output;
}

/// Its cost is that of the loop, which is taken off every figure.
struct Nothing;

impl Case for Nothing {
    fn frame(&mut self, _: &Input) -> Output {
        Output::default()
    }
}

type Make = fn() -> Box<dyn Case>;

pub const ALL: &[(&str, Make)] = &[
    ("nothing", || Box::new(Nothing)),
    ("follow", || Box::new(ours::Chase::new())),
    ("follow-dolly", || {
        Box::new(with_dolly::Follow::<false>::new())
    }),
    ("follow-hand", || Box::new(by_hand::Follow::default())),
    ("follow-guarded", || {
        Box::new(by_hand::Guarded::<by_hand::Follow>::default())
    }),
    ("follow-lagging", || Box::new(ours::Trail::new())),
    ("follow-lagging-dolly", || {
        Box::new(with_dolly::Follow::<true>::new())
    }),
    ("orbit", || Box::new(ours::Circle::new())),
    ("orbit-dolly", || Box::new(with_dolly::Orbit::new())),
    ("orbit-hand", || Box::new(by_hand::Orbit::default())),
    ("orbit-guarded", || {
        Box::new(by_hand::Guarded::<by_hand::Orbit>::default())
    }),
    ("modifiers-at-rest", || Box::new(ours::Calm::new())),
    ("mid-blend", || Box::new(ours::Full::blending())),
    ("sequence", || Box::new(extras::Cutscene::new())),
    ("choice-8", || Box::new(extras::Watched::from_all_round())),
    ("turning-up", || Box::new(extras::Planet::new())),
    ("polygon-64", || Box::new(extras::Fenced::in_a_star())),
    ("cameras-2", || Box::new(scale::Two::new())),
    ("cameras-200", || Box::new(scale::TwoHundred::new())),
    ("zones-1", || Box::new(scale::OneZone::new())),
    ("zones-101", || Box::new(scale::ManyZones::new())),
    ("slots-active", || Box::new(scale::Pool::with_active(1000))),
    ("slots-inactive", || Box::new(scale::Pool::with_active(0))),
    ("rigs-10000", || Box::new(scale::Crowd::of(10_000))),
    ("rigs-10000-cold", || Box::new(scale::Crowd::of(10_000))),
    ("settling", || Box::new(scale::Settling::default())),
];

pub const SMALLEST_RIG: usize = size_of::<scale::Smallest>();
pub use ours::MODIFIERS_AT_REST;

pub fn make(name: &str) -> Box<dyn Case> {
    let known = ALL.iter().find(|(known, _)| *known == name);
    known
        .unwrap_or_else(|| panic!("no case is called `{name}`"))
        .1()
}
