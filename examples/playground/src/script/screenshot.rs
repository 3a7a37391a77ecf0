//! Saves the picture, unless it is blank.

use super::{Outcome, require};
use crate::game::Game;
use crate::hud;
use crate::render::Renderer;
use macroquad::prelude::*;
use std::path::Path;

pub fn save(game: &Game, renderer: &Renderer, path: &Path) -> Outcome {
    save_drawn(|| renderer.draw(game), || hud::draw(game), path)
}

pub fn save_drawn(draw_world: impl Fn(), draw_hud: impl Fn(), path: &Path) -> Outcome {
    draw_world();
    // Judged without the HUD, whose text would pass for a picture.
    let is_blank = is_blank(&get_screen_data());
    draw_hud();
    let mut image = get_screen_data();
    for alpha in image.bytes.iter_mut().skip(3).step_by(4) {
        *alpha = u8::MAX;
    }
    image.export_png(path.to_str().ok_or("the folder's name is not UTF-8")?);
    require(!is_blank, &format!("{} is blank", path.display()))
}

/// Whether it has too few edges to show anything but sky, ground or the inside of a wall.
fn is_blank(image: &Image) -> bool {
    let rows = image.get_image_data().chunks(image.width()).step_by(8);
    let is_edge = |pair: &&[[u8; 4]]| pair[0][1].abs_diff(pair[1][1]) > 16;
    let edges = rows.flat_map(|row| row.windows(2)).filter(is_edge).count();
    edges < image.height() / 8
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(shade: fn(u32, u32) -> f32) -> Image {
        let mut image = Image::gen_image_color(64, 64, BLACK);
        for (x, y) in (0..64 * 64).map(|index| (index % 64, index / 64)) {
            image.set_pixel(x, y, Color::from_vec(Vec4::splat(shade(x, y))));
        }
        image
    }

    #[test]
    fn one_colour_or_a_gradient_is_blank_and_a_checker_is_not() {
        assert!(is_blank(&picture(|_, _| 0.5)));
        assert!(is_blank(&picture(|x, y| (x + y) as f32 / 128.0)));
        assert!(!is_blank(&picture(|x, y| ((x / 8 + y / 8) % 2) as f32)));
    }
}
