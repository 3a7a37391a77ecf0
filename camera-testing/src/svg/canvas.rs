//! Writes the elements of an SVG. All text goes through here, and is escaped.

use super::geometry::{Rect, simplified};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use camera_runtime::stage::Vec2;
use core::fmt::Display;

pub const FONT_SIZE: f32 = 12.0;

#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

#[derive(Default)]
pub struct Canvas(pub String);

impl Canvas {
    /// Adds a line of markup, which holds no text of the user's.
    pub fn markup(&mut self, markup: impl Display) {
        self.0 += &format!("{markup}\n");
    }

    pub fn rect(&mut self, rect: Rect, style: impl Display) {
        let ([x, y], [width, height]) = (numbers(rect.min), numbers(rect.size()));
        self.markup(format_args!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {style}/>"#
        ));
    }

    pub fn dot(&mut self, center: Vec2, radius: f32, style: impl Display) {
        let [x, y] = numbers(center);
        self.markup(format_args!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" {style}/>"#
        ));
    }

    pub fn line(&mut self, points: &[Vec2], style: impl Display) {
        self.points("polyline", points, style);
    }

    pub fn polygon(&mut self, points: &[Vec2], style: impl Display) {
        self.points("polygon", points, style);
    }

    fn points(&mut self, element: &str, points: &[Vec2], style: impl Display) {
        if points.len() > 1 {
            let points = simplified(points, 0.15).into_iter();
            let pairs = Vec::from_iter(points.map(|point| numbers(point).join(","))).join(" ");
            self.markup(format_args!(r#"<{element} points="{pairs}" {style}/>"#));
        }
    }

    /// Writes text whose middle is at the height of `at`.
    pub fn text(&mut self, at: Vec2, align: Align, color: &str, text: &str) {
        let ([x, y], text) = (numbers(at + Vec2::Y * (0.35 * FONT_SIZE)), escaped(text));
        let anchor = match align {
            Align::Start => "",
            Align::Middle => r#" text-anchor="middle""#,
            Align::End => r#" text-anchor="end""#,
        };
        self.markup(format_args!(
            r#"<text x="{x}" y="{y}" fill="{color}"{anchor}>{text}</text>"#
        ));
    }
}

pub fn stroke(color: &str, width: f32) -> String {
    format!(r#"stroke="{color}" stroke-width="{width}""#)
}

pub fn fill(color: &str, opacity: f32) -> String {
    format!(r#"fill="{color}" fill-opacity="{opacity}""#)
}

pub fn outlined(color: &str, width: f32, fill_opacity: f32) -> String {
    stroke(color, width) + " " + &fill(color, fill_opacity)
}

fn numbers(point: Vec2) -> [String; 2] {
    point.to_array().map(|number| decimal(number.into(), 1))
}

/// A round number with its unit, for a scale.
pub fn measure(number: f64, unit: &str) -> String {
    match number < 1e5 {
        true => decimal(number, 3) + unit,
        false => format!("{:e}{unit}", number as f32),
    }
}

/// A number with at most this many decimals.
fn decimal(number: f64, decimals: usize) -> String {
    let text = format!("{number:.decimals$}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_string(),
        short => short.to_string(),
    }
}

/// How wide text is in a monospace font, in which East Asian letters take two cells.
pub fn text_width(text: &str) -> f32 {
    let cells = |letter| if letter < '\u{1100}' { 1.0 } else { 2.0 };
    0.61 * FONT_SIZE * text.chars().map(cells).sum::<f32>()
}

/// The text, or as much of its end as fits. Ids tend to differ at the end.
pub fn shortened(text: &str, width: f32) -> String {
    let ends = text.char_indices().map(|it| format!("…{}", &text[it.0..]));
    let mut choices = [text.to_string()].into_iter().chain(ends);
    choices
        .find(|it| text_width(it) <= width)
        .unwrap_or_default()
}

pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '<' | '>' | '&' | '"' | '\'' => escaped += &format!("&#{};", u32::from(letter)),
            // XML cannot hold these characters, even when they are escaped.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(letter),
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_name_stays_text() {
        let mut canvas = Canvas::default();
        canvas.text(Vec2::ZERO, Align::Start, "red", "</text>&'\"\0");
        let text = "&#60;/text&#62;&#38;&#39;&#34;\u{fffd}";
        assert_eq!(
            canvas.0,
            format!("<text x=\"0\" y=\"4.2\" fill=\"red\">{text}</text>\n")
        );
    }
}
