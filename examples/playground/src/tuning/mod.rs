//! A panel of sliders for every parameter of the rig, a page for each camera.

mod file;
mod row;

pub use file::TuningFile;

use crate::hud::keys_height;
use crate::input::Input;
use crate::rig::{Playground, PlaygroundCamera};
use crate::style::{self, ACCENT, BACKING, GROOVE, LINE, MARGIN, MUTED, TEXT};
use camera_rig::prelude::*;
use macroquad::prelude::*;
use row::Row;

const WIDTH: f32 = 450.0;
const NOTE_HEIGHT: f32 = 4.0 * LINE;
const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
const SAVE_LABEL: &str = if IN_BROWSER {
    "Copy as camera.toml"
} else {
    "Save to camera.toml"
};
const HINT: &str = "Drag a slider or click a switch. The wheel scrolls.";

#[derive(Default)]
pub struct Panel {
    open: bool,
    /// An index into the rig's cameras. One past them is the rig's own modifiers.
    page: usize,
    /// How many rows are scrolled off the top.
    scroll: usize,
    /// Whether the mouse button went down on the panel, and is still down.
    grabbed: bool,
    /// The path of the slider that is being dragged.
    dragged: Option<String>,
    /// The docs of the row under the pointer, or what came of the last click.
    note: String,
}

impl Panel {
    pub fn toggle(&mut self) {
        (self.open, self.note) = (!self.open, HINT.into());
    }

    pub fn covers(&self, x: f32) -> bool {
        self.open && frame().x < x
    }

    /// Acts on the mouse, and takes from `input` what it has used.
    pub fn update(&mut self, rig: &mut Playground, file: &mut TuningFile, input: &mut Input) {
        let pointer = input.pointer;
        let is_over = self.open && frame().contains(pointer.position);
        self.grabbed = pointer.down
            && if pointer.pressed {
                is_over
            } else {
                self.grabbed
            };
        if self.grabbed {
            input.look = Vec2::ZERO;
        } else {
            self.dragged = None;
        }
        if is_over {
            let scrolled = self
                .scroll
                .saturating_add_signed(-3 * input.wheel.round() as isize);
            let hidden = Row::all_of(self.owner(), rig)
                .len()
                .saturating_sub(row_areas().count());
            (self.scroll, input.wheel) = (scrolled.min(hidden), 0.0);
        }
        if is_over && pointer.pressed {
            self.press_buttons(rig, file, pointer.position);
        }
        if is_over || self.grabbed {
            self.work_rows(rig, file, input);
        }
    }

    fn press_buttons(&mut self, rig: &mut Playground, file: &mut TuningFile, at: Vec2) {
        let pages = Playground::CAMERAS.len() + 1;
        for (button, step) in page_buttons().into_iter().zip([pages - 1, 1]) {
            if button.contains(at) {
                (self.page, self.scroll) = ((self.page + step) % pages, 0);
            }
        }
        if save_button().contains(at) {
            self.note = match file.save(rig) {
                Ok(()) if IN_BROWSER => "It is on the clipboard.".into(),
                Ok(()) => "Saved. Its comments and its order are kept.".into(),
                Err(refusal) => format!("Not saved: {refusal}"),
            };
        }
        if copy_button().contains(at) {
            let changes = rig.changes().to_string();
            if changes.is_empty() {
                self.note = "Nothing has changed yet.".into();
            } else {
                print!("{changes}");
                miniquad::window::clipboard_set(&changes);
                self.note = "It is on the clipboard. Paste it over those keys in the rig.".into();
            }
        }
    }

    fn work_rows(&mut self, rig: &mut Playground, file: &mut TuningFile, input: &Input) {
        let at = input.pointer.position;
        for (row, area) in self.rows(rig) {
            let slider = Row::slider(area);
            let is_clicked = input.pointer.pressed && area.contains(at) && at.x > slider.x - 8.0;
            if is_clicked && row.param.value.number().is_some() {
                self.dragged = Some(row.path.clone());
            }
            if area.contains(at) && self.dragged.is_none() {
                self.note = row.param.info.docs.replace('\n', " ");
            }
            if is_clicked || self.dragged.as_ref() == Some(&row.path) {
                self.note = match file.tuning.set(
                    rig,
                    &row.path,
                    row.value_at((at.x - slider.x) / slider.w),
                ) {
                    Ok(()) => row.param.info.docs.replace('\n', " "),
                    Err(refusal) => refusal.to_string(),
                };
            }
        }
    }

    pub fn draw(&self, rig: &Playground) {
        if !self.open {
            return;
        }
        style::fill(frame(), BACKING);
        let title = self
            .owner()
            .map_or("the rig's modifiers", PlaygroundCamera::id);
        style::write(title, inside().point(), ACCENT);
        let [previous, next] = page_buttons();
        for (button, label) in [
            (previous, "<"),
            (next, ">"),
            (save_button(), SAVE_LABEL),
            (copy_button(), "Copy as camera_rig! syntax"),
        ] {
            style::fill(button, GROOVE);
            style::write(
                label,
                button.center() - vec2(style::width(label), LINE) / 2.0,
                TEXT,
            );
        }
        for (row, area) in self.rows(rig) {
            row.draw(area);
        }
        let top = vec2(inside().x, copy_button().y - NOTE_HEIGHT + LINE / 2.0);
        for (line, down) in style::wrap(&self.note, inside().w)
            .lines()
            .zip([0.0, 1.0, 2.0])
        {
            style::write(line, top + down * LINE * Vec2::Y, MUTED);
        }
    }

    /// Where the slider for a path is, if it shows.
    pub fn slider(&self, rig: &Playground, path: &str) -> Option<Rect> {
        let (_, area) = self
            .rows(rig)
            .into_iter()
            .find(|(row, _)| row.path == path)?;
        Some(Row::slider(area))
    }

    fn owner(&self) -> Option<PlaygroundCamera> {
        Playground::CAMERAS.get(self.page).copied()
    }

    /// The rows that show, and where.
    fn rows(&self, rig: &Playground) -> Vec<(Row, Rect)> {
        let rows = Row::all_of(self.owner(), rig).into_iter().skip(self.scroll);
        rows.zip(row_areas()).collect()
    }
}

fn frame() -> Rect {
    let height = screen_height() - keys_height() - 2.0 * MARGIN;
    let width = WIDTH.min(screen_width() - 2.0 * MARGIN);
    Rect::new(screen_width() - width - MARGIN, MARGIN, width, height)
}

fn inside() -> Rect {
    let Rect { x, y, w, h } = frame();
    Rect::new(x + MARGIN, y + MARGIN, w - 2.0 * MARGIN, h - 2.0 * MARGIN)
}

fn page_buttons() -> [Rect; 2] {
    [68.0, 32.0].map(|from_right| Rect::new(inside().right() - from_right, inside().y, 32.0, LINE))
}

pub fn save_button() -> Rect {
    Rect::new(
        inside().x,
        inside().bottom() - 28.0,
        0.43 * inside().w,
        28.0,
    )
}

pub fn copy_button() -> Rect {
    let (save, left) = (save_button(), save_button().right() + 8.0);
    Rect::new(left, save.y, inside().right() - left, save.h)
}

fn row_areas() -> impl Iterator<Item = Rect> {
    let first = Rect::new(inside().x, inside().y + 1.5 * LINE, inside().w, LINE);
    std::iter::successors(Some(first), |row| Some(row.offset(LINE * Vec2::Y)))
        .take_while(|row| row.bottom() <= copy_button().y - NOTE_HEIGHT)
}
