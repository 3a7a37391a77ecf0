//! What is drawn over the world: the cameras' shares, the keys and the rig's explanation.

use crate::game::Game;
use crate::input::KEYS;
use crate::keys;
use crate::rig::{Playground, PlaygroundCamera};
use crate::style::{
    self, ACCENT, BACKING, FONT_SIZE, GROOVE, LINE, MARGIN, MUTED, SMALL_FONT_SIZE, TEXT,
};
use camera_rig::prelude::*;
use macroquad::prelude::*;

const SHARES_WIDTH: f32 = 180.0;
/// In a narrower picture than this, a list of every camera would cover the player.
const ROOM_FOR_ALL_SHARES: f32 = 560.0;

pub fn draw(game: &Game) {
    let (rig, layout) = (&game.rig, game.layout());
    let picture = layout.picture;
    let bottom = layout.keys.map_or(picture.h, |keys| keys.y);
    let room = style::padded(Rect::new(0.0, 0.0, picture.w, bottom));
    draw_letterbox(rig.share(PlaygroundCamera::Cutscene), picture);
    let aiming = rig.share(PlaygroundCamera::Eyes) + rig.share(PlaygroundCamera::Sights);
    draw_crosshair(aiming, picture.center());
    match game.show_explanation {
        true => draw_explanation(rig, room),
        false => draw_shares(rig, picture.w >= ROOM_FOR_ALL_SHARES),
    }
    if layout.keys.is_some() {
        keys::draw(&KEYS, |key| game.is_on(key));
    }
    draw_problem(&game.file.problem, room);
    game.panel.draw(rig);
}

fn draw_letterbox(share: f32, picture: Rect) {
    let height = 0.1 * picture.h * share;
    for y in [0.0, picture.h - height] {
        draw_rectangle(0.0, y, picture.w, height, BLACK);
    }
}

fn draw_crosshair(share: f32, center: Vec2) {
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let (from, to) = (center + 5.0 * way, center + 13.0 * way);
        draw_line(from.x, from.y, to.x, to.y, 2.0, WHITE.with_alpha(share));
    }
}

/// Backs a box of this many lines in the top left corner, and gives where each line starts.
fn corner_box(line_size: Vec2, lines: usize) -> impl Iterator<Item = Vec2> {
    let size = line_size * vec2(1.0, lines as f32) + 2.0 * MARGIN;
    style::fill(Rect::new(MARGIN, MARGIN, size.x, size.y), BACKING);
    (0..lines).map(move |line| vec2(0.0, line_size.y * line as f32) + 2.0 * MARGIN)
}

fn draw_shares(rig: &Playground, lists_all: bool) {
    let mut cameras = Playground::CAMERAS.to_vec();
    cameras.retain(|&camera| lists_all || rig.share(camera) > 0.0);
    for (&camera, at) in cameras
        .iter()
        .zip(corner_box(vec2(SHARES_WIDTH, LINE), cameras.len()))
    {
        let color = if camera == rig.shot().camera {
            TEXT
        } else {
            MUTED
        };
        style::write(camera.id(), at, color);
        let bar = |share: f32| Rect::new(at.x + 90.0, at.y + 7.0, 90.0 * share, 6.0);
        style::fill(bar(1.0), GROOVE);
        style::fill(bar(rig.share(camera)), ACCENT);
    }
}

fn draw_explanation(rig: &Playground, room: Rect) {
    // Small text leaves the middle of a large picture clear.
    let scale = f32::from(SMALL_FONT_SIZE) / f32::from(FONT_SIZE);
    let most = style::padded(room).size() / scale;
    let text = style::wrap(&rig.explain().to_string(), most.x);
    let lines = Vec::from_iter(text.lines().take((most.y / LINE) as usize));
    let width = lines.iter().copied().map(style::width).fold(0.0, f32::max);
    let places = corner_box(scale * vec2(width, LINE), lines.len());
    for (line, at) in lines.into_iter().zip(places) {
        style::write_sized(line, at, TEXT, SMALL_FONT_SIZE);
    }
}

/// The first mistakes of the tuning file, at the foot of `room`.
fn draw_problem(problem: &str, room: Rect) {
    let text = style::wrap(problem, style::padded(room).w);
    let lines: Vec<_> = text.lines().take(6).collect();
    let width = lines.iter().copied().map(style::width).fold(0.0, f32::max);
    let top = room.bottom() - LINE * lines.len() as f32;
    for (line, row) in lines.into_iter().zip(0_u8..) {
        let y = top + LINE * f32::from(row);
        style::fill(Rect::new(MARGIN, y, width + 2.0 * MARGIN, LINE), BACKING);
        style::write(line, vec2(2.0 * MARGIN, y), ACCENT);
    }
}
