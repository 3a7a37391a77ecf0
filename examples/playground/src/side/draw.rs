//! Draws the 2D level.

use super::SideGame;
use super::level::{LEDGES, is_open};
use super::runner::{HEIGHT, RADIUS};
use crate::keys;
use crate::style::ACCENT;
use camera_rig::draw::LineKind;
use camera_rig::prelude::*;
use macroquad::prelude::*;
use std::sync::LazyLock;

/// Loud, since the camera is there to keep it out of the picture.
const ROCK: Color = Color::from_hex(0x7a2e2e);
const AIR: [Color; 2] = [Color::from_hex(0x1f3350), Color::from_hex(0x2c4a70)];
const LEDGE: Color = Color::from_hex(0x8fbf7f);
const KEYS: [(&str, &str); 9] = [
    ("A D", "run"),
    ("Space", "jump"),
    ("X", "shake"),
    ("Z", "zoom"),
    ("F", "forward only"),
    ("C", "scroll"),
    ("1", "map"),
    ("4", "ignore walls"),
    ("Tab", "next place"),
];

/// The cave's corners are all on a grid of half units, so tiles of that size fill it exactly.
static TILES: LazyLock<Vec<IVec2>> = LazyLock::new(|| {
    let all = (-48..120).flat_map(|x| (-2..88).map(move |y| ivec2(x, y)));
    all.filter(|tile| is_open(0.5 * tile.as_vec2() + 0.25, 0.0))
        .collect()
});

impl SideGame {
    pub fn draw_world(&self) {
        let (middle, height) = match self.show_map {
            true => (vec2(18.0, 20.0), 52.0),
            false => (self.view().center(), self.view().h),
        };
        let pixels = screen_height() / height;
        let screen_middle = 0.5 * vec2(screen_width(), screen_height());
        let on_screen = |point: Vec2| screen_middle + (point - middle) * vec2(pixels, -pixels);
        let fill = |low: Vec2, size: Vec2, color| {
            let at = on_screen(low + Vec2::Y * size.y);
            draw_rectangle(at.x, at.y, size.x * pixels, size.y * pixels, color);
        };
        clear_background(ROCK);
        for tile in TILES.iter() {
            let shade = AIR[((tile.x >> 2) + (tile.y >> 2)).rem_euclid(2) as usize];
            fill(0.5 * tile.as_vec2(), Vec2::splat(0.5), shade);
        }
        for &[left, right, y] in LEDGES {
            fill(vec2(left, y - 0.3), vec2(right - left, 0.3), LEDGE);
        }
        fill(
            self.player.feet - Vec2::X * RADIUS,
            vec2(2.0 * RADIUS, HEIGHT),
            ACCENT,
        );
        if self.show_map {
            self.rig.draw(|line| {
                let [from, to] =
                    [line.from, line.to].map(|end| on_screen(Vec3::from(end).truncate()));
                let color = match line.kind {
                    LineKind::Zone => SKYBLUE,
                    LineKind::FadeBand => BLUE,
                    LineKind::Bounds => ORANGE,
                    _ => WHITE,
                };
                draw_line(from.x, from.y, to.x, to.y, 2.0, color);
            });
        }
    }

    pub fn draw_hud(&self) {
        keys::draw(&KEYS, |key| self.is_on(key));
    }
}
