//! Feeds any text to the reader of tuning files, and saves changes into each that loads.

#![no_main]
#![expect(dead_code, reason = "the tests use more of these modules")]

#[path = "../../tuning_file/game.rs"]
mod game;
#[path = "../../tuning_file/promises.rs"]
mod promises;
#[path = "../../tools/stages.rs"]
mod stages;

libfuzzer_sys::fuzz_target!(|text: &str| {
    promises::exercise(text, text.bytes().map(u64::from).sum());
});
