//! What the colours and the kinds of line mean.

use super::canvas::{Align, Canvas, outlined, stroke, text_width};
use super::geometry::Rect;
use super::map::DASHED;
use super::palette::{BRIGHT, MUTED};
use super::scene::Scene;
use alloc::format;
use camera_runtime::stage::Vec2;
use camera_tools::draw::LineKind;

const ROW: f32 = 22.0;
const MOST_CAMERAS: usize = 24;

/// Sets entries side by side, and starts a new row when one is full.
struct Flow<'a> {
    canvas: &'a mut Canvas,
    space: Rect,
    next: Vec2,
}

impl Flow<'_> {
    /// Writes the text of an entry, and gives the rectangle for its sign.
    fn entry(&mut self, sign_width: f32, color: &str, text: &str) -> Rect {
        let width = sign_width + 6.0 + text_width(text);
        if self.next.x + width > self.space.max.x {
            self.new_row();
        }
        let at = self.next;
        let start = at + Vec2::X * (sign_width + 6.0);
        self.canvas.text(start, Align::Start, color, text);
        self.next.x += width + 18.0;
        Rect::new(at.x, at.y - 6.0, sign_width, 12.0)
    }

    fn line(&mut self, text: &str, style: &str) {
        let sign = self.entry(20.0, MUTED, text);
        let ends = [sign.min, sign.max].map(|end| end.with_y(sign.center().y));
        self.canvas.line(&ends, style);
    }

    fn patch(&mut self, width: f32, color: &str, text: &str, style: &str) {
        let sign = self.entry(width, color, text);
        self.canvas.rect(sign, style);
    }

    fn new_row(&mut self) {
        self.next = Vec2::new(self.space.min.x, self.next.y + ROW);
    }
}

/// Draws from the top of `space`, and gives the height at which it ends.
pub fn draw(canvas: &mut Canvas, scene: &Scene<'_>, space: Rect) -> f32 {
    let (shown, next) = (&scene.run.shown, space.min + Vec2::Y * (0.5 * ROW));
    let mut flow = Flow {
        canvas,
        space,
        next,
    };
    for &camera in shown.iter().take(MOST_CAMERAS) {
        let style = format!(r#"rx="3" fill="{}""#, scene.color(camera));
        flow.patch(12.0, BRIGHT, &scene.ids[camera], &style);
    }
    if shown.len() > MOST_CAMERAS {
        let more = shown.len() - MOST_CAMERAS;
        flow.entry(0.0, MUTED, &format!("and {more} more"));
    }
    flow.new_row();
    flow.line("subject", &stroke(BRIGHT, 1.5));
    flow.line("camera", &stroke(MUTED, 2.6));
    flow.line("line of sight", &(stroke(MUTED, 0.8) + r#" opacity=".6""#));
    let sign = flow.entry(16.0, MUTED, "view");
    let Rect { min, max } = sign;
    let wedge = [min.with_y(sign.center().y), min.with_x(max.x), max];
    flow.canvas.polygon(&wedge, outlined(MUTED, 0.6, 0.28));

    let has = |kind| scene.outlines.iter().any(|outline| outline.kind == kind);
    if has(LineKind::Zone) {
        flow.patch(18.0, MUTED, "zone", &outlined(MUTED, 1.2, 0.15));
    }
    if has(LineKind::FadeBand) {
        flow.line("fully faded in", &(stroke(MUTED, 1.0) + " " + DASHED));
    }
    if has(LineKind::Track) {
        flow.line("track", &(stroke(MUTED, 7.0) + r#" opacity=".4""#));
    }
    if has(LineKind::Bounds) {
        let style = stroke(MUTED, 1.0) + r#" opacity=".6""#;
        flow.patch(18.0, MUTED, "bounds", &style);
    }
    flow.next.y + 0.5 * ROW
}
