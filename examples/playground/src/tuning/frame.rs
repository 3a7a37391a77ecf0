//! Where the parts of the panel go.

use super::IN_BROWSER;
use crate::style::{self, LINE};
use macroquad::prelude::*;

const BUTTON_HEIGHT: f32 = 24.0;
const GAP: f32 = 6.0;
const NOTE_HEIGHT: f32 = 4.0 * LINE;

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    Reset,
    Previous,
    Next,
    Save,
    Copy,
}

impl Button {
    pub const ALL: [Self; 5] = [
        Self::Reset,
        Self::Previous,
        Self::Next,
        Self::Save,
        Self::Copy,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Reset => "Reset",
            Self::Previous => "<",
            Self::Next => ">",
            Self::Save if IN_BROWSER => "Copy camera.toml",
            Self::Save => "Save camera.toml",
            Self::Copy => "Copy rig text",
        }
    }
}

/// The panel's place in the window.
#[derive(Clone, Copy, Default)]
pub struct Frame(pub Rect);

impl Frame {
    pub fn title(self) -> Rect {
        let inside = style::padded(self.0);
        let width = self.button(Button::Reset).x - GAP - inside.x;
        Rect::new(inside.x, inside.y + 2.0, width, LINE)
    }

    pub fn button(self, button: Button) -> Rect {
        let inside = style::padded(self.0);
        let half = (inside.w - GAP) / 2.0;
        let (from_right, row, width) = match button {
            Button::Reset => (128.0, 0.0, 56.0),
            Button::Previous => (66.0, 0.0, 30.0),
            Button::Next => (30.0, 0.0, 30.0),
            Button::Save => (inside.w, 1.0, half),
            Button::Copy => (half, 1.0, half),
        };
        let y = inside.y + row * (BUTTON_HEIGHT + GAP);
        Rect::new(inside.right() - from_right, y, width, BUTTON_HEIGHT)
    }

    pub fn rows(self) -> impl Iterator<Item = Rect> {
        let (top, note) = (self.button(Button::Copy).bottom() + GAP, self.note());
        let first = Rect::new(note.x, top, note.w, LINE);
        std::iter::successors(Some(first), |row| Some(row.offset(LINE * Vec2::Y)))
            .take_while(move |row| row.bottom() + GAP <= note.y)
    }

    pub fn note(self) -> Rect {
        let inside = style::padded(self.0);
        let top = inside.bottom() - NOTE_HEIGHT;
        Rect::new(inside.x, top, inside.w, NOTE_HEIGHT)
    }
}

#[test]
fn nothing_overprints_in_any_window() {
    use super::row::Row;
    use crate::layout::Layout;
    use crate::layout::tests::{WINDOWS, assert_tidy};
    for window in WINDOWS {
        let frame = Frame(Layout::new(window, true).panel.unwrap());
        let mut areas = vec![frame.title(), frame.note()];
        areas.extend(Button::ALL.map(|button| frame.button(button)));
        areas.extend(frame.rows().flat_map(Row::columns));
        assert_tidy(&areas, frame.0);
        assert!(frame.rows().count() >= 3, "{window}");
        for button in Button::ALL {
            let label = button.label();
            assert!(style::width(label) < frame.button(button).w, "{label}");
        }
    }
}
