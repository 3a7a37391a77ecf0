//! Shares the window between the picture, the tuning panel and the list of keys.

use crate::input::KEYS;
use crate::keys;
use crate::style::{self, ACCENT, BACKING, LINE, MARGIN};
use macroquad::prelude::*;

/// The smallest window that everything fits, in pixels.
pub const SMALLEST: Vec2 = vec2(340.0, 400.0);
/// In a narrower window than this the panel goes below the picture, where the keys were.
const SIDE_BY_SIDE: f32 = 600.0;
const WIDEST_PANEL: f32 = 480.0;
/// The panel's share of the window's width or, when it is below the picture, of its height.
const PANEL_SHARE: f32 = 0.6;

pub struct Layout {
    /// Where the world is drawn. It starts at the window's top left corner.
    pub picture: Rect,
    pub panel: Option<Rect>,
    pub keys: Option<Rect>,
}

impl Layout {
    pub fn new(window: Vec2, has_panel: bool) -> Self {
        let keys = keys::strip(&KEYS, window);
        let (picture, panel, keys) = if !has_panel {
            (window, None, Some(keys))
        } else if window.x < SIDE_BY_SIDE {
            let top = ((1.0 - PANEL_SHARE) * window.y).round();
            let panel = Rect::new(0.0, top, window.x, window.y - top);
            (vec2(window.x, top), Some(panel), None)
        } else {
            let width = (PANEL_SHARE * window.x).round().min(WIDEST_PANEL);
            let panel = Rect::new(window.x - width, 0.0, width, keys.y);
            (vec2(panel.x, keys.y), Some(panel), Some(keys))
        };
        Self {
            picture: Rect::new(0.0, 0.0, picture.x.max(1.0), picture.y.max(1.0)),
            panel,
            keys,
        }
    }
}

pub fn window() -> Vec2 {
    vec2(screen_width(), screen_height())
}

/// Says at the top what size the window needs, if it is too small.
pub fn ask_for_room() {
    if window().cmpge(SMALLEST).all() {
        return;
    }
    let text = format!("This needs {} by {} pixels.", SMALLEST.x, SMALLEST.y);
    let text = style::wrap(&text, screen_width() - 2.0 * MARGIN);
    let height = LINE * text.lines().count() as f32 + 2.0 * MARGIN;
    let strip = Rect::new(0.0, 0.0, screen_width(), height);
    style::fill(strip, BACKING.with_alpha(1.0));
    style::write_lines(&text, style::padded(strip), ACCENT);
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// The smallest window, the book on a phone, each side of the switch, the book and a desktop.
    pub const WINDOWS: [Vec2; 6] = [
        SMALLEST,
        vec2(350.0, 500.0),
        vec2(SIDE_BY_SIDE - 1.0, SMALLEST.y),
        vec2(SIDE_BY_SIDE, SMALLEST.y),
        vec2(750.0, 500.0),
        vec2(1280.0, 720.0),
    ];

    /// Fails if any of the areas leaves the frame, or covers another.
    pub fn assert_tidy(areas: &[Rect], frame: Rect) {
        let shared = |a: Rect, b| a.intersect(b).map_or(0.0, |it| it.w * it.h);
        for (index, &area) in areas.iter().enumerate() {
            let outside = area.w * area.h - shared(area, frame);
            assert!(outside < 0.1, "{area:?} leaves {frame:?}");
            for &other in &areas[..index] {
                assert!(shared(area, other) < 0.1, "{area:?} covers {other:?}");
            }
        }
    }

    #[test]
    fn the_panel_covers_none_of_the_picture() {
        for window in WINDOWS {
            let layout = Layout::new(window, true);
            let mut areas = vec![layout.picture, layout.panel.unwrap()];
            areas.extend(layout.keys);
            assert_tidy(&areas, Rect::new(0.0, 0.0, window.x, window.y));
            assert!(layout.picture.size().min_element() >= 160.0, "{window}");
        }
    }
}
