//! `Rig::LAYOUT` as text.

use camera_rig::prelude::*;

camera_rig! {
    rig Game {
        default: A,
        camera A { body: Follow, modifiers: [Zoom, Focus] }
        camera B { priority: shared(-1), body: Follow }
        camera C { priority: shared(-1), body: Follow }
        zone D[2] { priority: 7, volume: Trigger, body: Follow }
        blends { A -> _: 1s, _ -> B: 2s, C -> B: 3s, D -> D: cut }
        modifiers: [Shake, Composition],
    }
}

/// The first words of each row of the table under a title.
fn rows(title: &str, words: usize) -> Vec<String> {
    let text = Game::LAYOUT.to_string();
    let table = text
        .split("\n\n")
        .find(|table| table.starts_with(title))
        .unwrap();
    let start = |row: &str| {
        row.split_whitespace()
            .take(words)
            .collect::<Vec<_>>()
            .join(" ")
    };
    table.lines().skip(2).map(start).collect()
}

#[test]
fn cameras_go_from_the_highest_priority_down() {
    assert_eq!(rows("cameras", 2), ["7 D[2]", "-1 B", "-1 C", "lowest A"]);
}

#[test]
fn each_change_of_camera_shows_the_blend_that_wins() {
    let expected = [
        "A D 1s", "D D cut", "_ D 0.5s", "C B 3s", "_ B 2s", "A C 1s", "_ C 0.5s", "_ A 0.5s",
    ];
    assert_eq!(rows("blends", 3), expected);
}

#[test]
fn framing_runs_first_and_a_camera_before_the_rig() {
    let expected = [
        "Framing A focus",
        "Framing _ composition",
        "Effect A zoom",
        "Effect _ shake",
    ];
    assert_eq!(rows("modifiers", 3), expected);
}

#[test]
fn debug_prints_the_same_tables() {
    assert_eq!(format!("{:#?}", Game::LAYOUT), Game::LAYOUT.to_string());
}

#[test]
fn a_blend_shows_each_option_that_is_not_the_default() {
    camera_rig! {
        rig Dark {
            default: A,
            camera A { body: Follow }
            camera B { priority: 1, body: Follow }
            blends { A -> B: Blend { through_black: true, keep_look: false } }
        }
    }
    let text = Dark::LAYOUT.to_string();
    assert!(text.contains("no keep_look, through_black"), "{text}");
}
