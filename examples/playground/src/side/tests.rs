//! Plays the cave with a camera that scrolls, or that only goes forward.

use super::SideGame;
use super::runner::{Runner, has_room};
use crate::input::{Action, Input};
use macroquad::prelude::*;
use macroquad::rand::RandGenerator;

const FRAME: f32 = 1.0 / 60.0;
/// The book on a phone, the book on a desktop, and a whole screen.
const ASPECTS: [f32; 3] = [0.7, 1.5, 16.0 / 9.0];
const FORWARD_ONLY: Action = Action::Fire;
const SCROLL: Action = Action::Cutscene;

fn step(game: &mut SideGame, way: f32, actions: &[Action]) {
    let input = Input {
        walk: vec2(way, 0.0),
        actions: actions.into(),
        ..Input::default()
    };
    game.update(&input, FRAME);
}

fn start(feet: Vec2, aspect: f32, actions: &[Action]) -> SideGame {
    let mut game = SideGame::new();
    (game.player, game.aspect) = (Runner::at(feet), aspect);
    step(&mut game, 0.0, &[]);
    step(&mut game, 0.0, actions);
    game
}

fn is_seen(game: &SideGame) -> bool {
    game.view().contains(game.player.middle())
}

#[test]
fn the_edge_holds_a_player_who_stands_or_runs_either_way() {
    for (action, key) in [(FORWARD_ONLY, "F"), (SCROLL, "C")] {
        for (aspect, way) in ASPECTS
            .iter()
            .flat_map(|&it| [-1.0, 0.0, 1.0].map(|way| (it, way)))
        {
            let mut game = start(vec2(20.0, 0.0), aspect, &[action]);
            for _ in 0..20 * 60 {
                step(&mut game, way, &[]);
                assert!(is_seen(&game), "{key}, {aspect}, {way}");
            }
            assert!(game.is_on(key), "{key}, {aspect}, {way}");
        }
    }
}

#[test]
fn no_play_loses_the_player_or_pushes_them_into_rock() {
    let starts = [
        (-20.0, 0.0),
        (44.0, 18.0),
        (20.0, 21.0),
        (39.0, 27.75),
        (44.0, 32.5),
    ];
    for seed in 0..90 {
        let random = RandGenerator::new();
        random.srand(seed as u64);
        let actions = [&[FORWARD_ONLY][..], &[SCROLL], &[FORWARD_ONLY, SCROLL]][seed / 3 % 3];
        let mut game = start(starts[seed % 5].into(), ASPECTS[seed % 3], actions);
        let (mut way, mut unseen) = (0.0, 0.0);
        for frame in 0..20 * 60 {
            if frame % 40 == 0 {
                way = random.gen_range(0, 3) as f32 - 1.0;
            }
            let jump = Vec::from_iter((random.gen_range(0, 50) == 0).then_some(Action::Jump));
            step(&mut game, way, &jump);
            let feet = game.player.feet;
            assert!(has_room(feet), "seed {seed} is in rock at {feet}");
            unseen = if is_seen(&game) { 0.0 } else { unseen + FRAME };
            // The view takes a moment to get over the thin wall.
            assert!(unseen < 0.4, "seed {seed} loses the player at {feet}");
        }
    }
}

#[test]
fn without_wall_handling_the_view_takes_in_rock() {
    for (actions, shows_rock) in [(&[][..], false), (&[Action::Walls], true)] {
        let mut game = start(vec2(58.0, 0.0), 1.5, actions);
        (0..60).for_each(|_| step(&mut game, 0.0, &[]));
        assert_eq!(game.shows_rock(), shows_rock);
    }
}
