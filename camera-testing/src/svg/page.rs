//! Lays out the whole picture.

use super::canvas::{Align, Canvas, FONT_SIZE, escaped, shortened};
use super::geometry::Rect;
use super::palette::{BACKGROUND, BRIGHT, MUTED};
use super::scene::Scene;
use super::{legend, map, plots};
use alloc::format;
use alloc::string::String;
use camera_runtime::stage::Vec2;

const WIDTH: f32 = 880.0;
const MARGIN: f32 = 20.0;
const INNER_WIDTH: f32 = WIDTH - 2.0 * MARGIN;
const FONTS: &str = "ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace";

pub fn draw(name: &str, scene: &Scene<'_>) -> String {
    let mut canvas = Canvas::default();
    let (map, plots) = arrange(scene.extent().size(), plots::count(scene));
    let about = if scene.axes.is_2d() {
        "from the front"
    } else {
        "from above"
    };
    let heading = Vec2::new(map.min.x, map.min.y - 14.0);
    canvas.text(heading, Align::Start, BRIGHT, &shortened(name, 200.0));
    canvas.text(heading.with_x(map.max.x), Align::End, MUTED, about);
    map::draw(&mut canvas, scene, map);
    plots::draw(&mut canvas, scene, plots);
    let below = Rect::new(MARGIN, plots.max.y + 4.0, INNER_WIDTH, 0.0);
    let height = legend::draw(&mut canvas, scene, below) + 12.0;
    let (title, body) = (escaped(name), canvas.0);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height:.0}" viewBox="0 0 {WIDTH} {height:.0}" role="img" font-family="{FONTS}" font-size="{FONT_SIZE}" fill="none" stroke-linejoin="round" stroke-linecap="round">
<title>The cameras of {title}, {about} and over time</title>
<rect width="100%" height="100%" rx="10" fill="{BACKGROUND}"/>
{body}</svg>
"#
    )
}

/// The places of the map and the plots: side by side, unless the level is wide.
fn arrange(level: Vec2, plot_count: usize) -> (Rect, Rect) {
    let top = MARGIN + 18.0;
    if level.x > 1.5 * level.y {
        let height = ((INNER_WIDTH - 76.0) * level.y / level.x + 76.0).clamp(180.0, 460.0);
        let map = Rect::new(MARGIN, top, INNER_WIDTH, height);
        let plots_height = 136.0 * plot_count as f32;
        let plots = Rect::new(MARGIN, map.max.y + 10.0, INNER_WIDTH, plots_height);
        (map, plots)
    } else {
        let map = Rect::new(MARGIN, top, 400.0, 520.0);
        let plots = Rect::new(map.max.x + 10.0, top - 24.0, INNER_WIDTH - 410.0, 560.0);
        (map, plots)
    }
}
