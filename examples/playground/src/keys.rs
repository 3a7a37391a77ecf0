//! The list of keys along the bottom of the window, which marks those that are on.

use crate::layout::window;
use crate::style::{self, ACCENT, BACKING, LETTER, LINE, MARGIN, TEXT};
use macroquad::prelude::*;

/// Each key's name, and what it does.
pub type Keys = [(&'static str, &'static str)];

const GAP: f32 = 2.0 * LETTER;

/// Where each key goes. They run on as words do, so they fit any width.
pub fn places(keys: &Keys, window: Vec2) -> Vec<Rect> {
    let mut at = vec2(MARGIN, 0.0);
    let places = Vec::from_iter(keys.iter().map(|(key, does)| {
        let width = style::width(key) + LETTER + style::width(does);
        if at.x + width > window.x - MARGIN {
            at = vec2(MARGIN, at.y + LINE);
        }
        let place = Rect::new(at.x, at.y, width, LINE);
        at.x += width + GAP;
        place
    }));
    let down = Vec2::Y * (window.y - MARGIN / 2.0 - LINE - at.y);
    places.iter().map(|place| place.offset(down)).collect()
}

/// The part of the window that the list takes.
pub fn strip(keys: &Keys, window: Vec2) -> Rect {
    let top = places(keys, window)[0].y - MARGIN / 2.0;
    Rect::new(0.0, top, window.x, window.y - top)
}

/// `is_on` takes a key's name.
pub fn draw(keys: &Keys, is_on: impl Fn(&str) -> bool) {
    style::fill(strip(keys, window()), BACKING);
    for (&(key, does), place) in keys.iter().zip(places(keys, window())) {
        let [key_color, color] = if is_on(key) {
            let mark = Rect::new(place.x - GAP / 4.0, place.y, place.w + GAP / 2.0, LINE);
            style::fill(mark, ACCENT);
            [BLACK; 2]
        } else {
            [ACCENT, TEXT]
        };
        style::write(key, place.point(), key_color);
        let at = vec2(place.right() - style::width(does), place.y);
        style::write(does, at, color);
    }
}

#[test]
fn every_key_shows_whole_in_the_lower_half_of_any_window() {
    use crate::layout::tests::{WINDOWS, assert_tidy};
    let keys = &crate::input::KEYS;
    for window in WINDOWS {
        let lower_half = Rect::new(0.0, window.y / 2.0, window.x, window.y / 2.0);
        assert_tidy(&places(keys, window), strip(keys, window));
        assert_tidy(&[strip(keys, window)], lower_half);
    }
}
