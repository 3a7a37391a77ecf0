//! The colours and the text that the HUD and the tuning panel share.

use macroquad::prelude::*;

pub const BACKING: Color = Color::new(0.07, 0.09, 0.14, 0.84);
pub const TEXT: Color = Color::from_hex(0xf2f4f8);
pub const MUTED: Color = Color::from_hex(0xa9b4c6);
pub const GROOVE: Color = Color::from_hex(0x414b60);
pub const ACCENT: Color = Color::from_hex(0xffc93c);
pub const MARGIN: f32 = 12.0;
pub const LINE: f32 = 19.0;
pub const FONT_SIZE: u16 = 14;
pub const SMALL_FONT_SIZE: u16 = 11;
/// The width of a letter in pixels. The font is monospaced, at 0.602 of its size.
pub const LETTER: f32 = 0.602 * FONT_SIZE as f32;

pub fn load_font() {
    let font = load_ttf_font_from_bytes(epaint_default_fonts::HACK_REGULAR);
    let font = font.expect("the built-in font is valid");
    // A font atlas that grows in mid-frame garbles that frame's text.
    let letters = [Font::ascii_character_list(), vec!['…']].concat();
    for size in [FONT_SIZE, SMALL_FONT_SIZE] {
        font.populate_font_cache(&letters, size);
    }
    set_default_font(font);
}

pub fn fill(area: Rect, color: Color) {
    draw_rectangle(area.x, area.y, area.w, area.h, color);
}

/// Writes one line, whose top left corner is `at`.
pub fn write(text: &str, at: Vec2, color: Color) {
    write_sized(text, at, color, FONT_SIZE);
}

/// Writes one line, and cuts off its end if it is too long for `area`.
pub fn write_in(text: &str, area: Rect, color: Color) {
    write(&shortened(text, area.w), area.point(), color);
}

/// Writes as many of the lines as fit `area`.
pub fn write_lines(text: &str, area: Rect, color: Color) {
    for (line, row) in text.lines().zip(0..(area.h / LINE) as u8) {
        write(line, area.point() + LINE * f32::from(row) * Vec2::Y, color);
    }
}

pub fn write_sized(text: &str, at: Vec2, color: Color, size: u16) {
    let size = f32::from(size);
    draw_text(text, at.x.round(), (at.y + size).round(), size, color);
}

pub fn width(text: &str) -> f32 {
    LETTER * text.chars().count() as f32
}

/// The start of the text, with an ellipsis if the rest is wider than `room`.
pub fn shortened(text: &str, room: f32) -> String {
    if width(text) <= room {
        return text.into();
    }
    let kept = (room / LETTER - 1.0) as usize;
    text.chars().take(kept).chain(['…']).collect()
}

/// What is left of an area inside its margins.
pub fn padded(area: Rect) -> Rect {
    let size = area.size() - 2.0 * MARGIN;
    Rect::new(area.x + MARGIN, area.y + MARGIN, size.x, size.y)
}

/// Breaks text into lines no wider than `room`.
pub fn wrap(text: &str, room: f32) -> String {
    wrap_text(text, None, FONT_SIZE, 1.0, room)
}
