//! A panel of sliders for every parameter of the rig, a page for each camera.

mod file;
mod frame;
#[cfg(test)]
mod pasting;
mod row;

pub use file::TuningFile;
pub use frame::Button;

use crate::input::Input;
use crate::rig::{Playground, PlaygroundCamera};
use crate::style::{self, ACCENT, BACKING, GROOVE, LINE, MUTED, TEXT};
use camera_rig::prelude::*;
use frame::Frame;
use macroquad::prelude::*;
use row::Row;

const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
const HINT: &str = "Drag a slider or click a switch. The wheel scrolls, and 3 closes this.";

#[derive(Default)]
pub struct Panel {
    pub is_open: bool,
    pub frame: Frame,
    /// An index into the rig's cameras. One past them is the rig's own modifiers.
    page: usize,
    /// The live camera that the panel last turned to.
    followed: Option<PlaygroundCamera>,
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
        *self = Self {
            is_open: !self.is_open,
            note: HINT.into(),
            ..Self::default()
        };
    }

    /// Moves the panel to `area`, and turns to the live camera if that is a new one.
    pub fn follow(&mut self, area: Rect, live: PlaygroundCamera) {
        self.frame = Frame(area);
        // A zone's slider can change the live camera, and must not be taken away in mid-drag.
        if !self.grabbed && self.followed.replace(live) != Some(live) {
            let page = Playground::CAMERAS.iter().position(|&it| it == live);
            (self.page, self.scroll) = (page.unwrap_or_default(), 0);
        }
    }

    /// Acts on the mouse, and takes from `input` what it has used.
    pub fn update(&mut self, rig: &mut Playground, file: &mut TuningFile, input: &mut Input) {
        let pointer = input.pointer;
        let is_over = self.is_open && self.frame.0.contains(pointer.position);
        self.grabbed = pointer.down
            && if pointer.pressed {
                is_over
            } else {
                self.grabbed
            };
        if self.grabbed {
            input.look = Vec2::ZERO;
        }
        if pointer.pressed || !self.grabbed {
            self.dragged = None;
        }
        if is_over {
            let scrolled = self
                .scroll
                .saturating_add_signed(-3 * input.wheel.round() as isize);
            let hidden = Row::all_of(self.owner(), rig)
                .len()
                .saturating_sub(self.frame.rows().count());
            (self.scroll, input.wheel) = (scrolled.min(hidden), 0.0);
        }
        for button in Button::ALL {
            if is_over && pointer.pressed && self.frame.button(button).contains(pointer.position) {
                self.note = self.press(button, rig, file);
            }
        }
        if is_over || self.grabbed {
            self.work_rows(rig, file, input);
        }
    }

    /// Gives the note to show.
    fn press(&mut self, button: Button, rig: &mut Playground, file: &mut TuningFile) -> String {
        match button {
            Button::Previous | Button::Next => {
                let pages = Playground::CAMERAS.len() + 1;
                let step = if button == Button::Next { 1 } else { pages - 1 };
                (self.page, self.scroll) = ((self.page + step) % pages, 0);
                HINT.into()
            }
            Button::Reset => match file.reset(rig) {
                Ok(()) if IN_BROWSER => "Every slider is back where it began.".into(),
                Ok(()) => "Every slider is back where camera.toml has it.".into(),
                Err(refusal) => format!("Not reset: {refusal}"),
            },
            Button::Save => match file.save(rig) {
                Ok(()) if IN_BROWSER => "It is on the clipboard.".into(),
                Ok(()) => "Saved. Its comments and its order are kept.".into(),
                Err(refusal) => format!("Not saved: {refusal}"),
            },
            Button::Copy => match rig_text(rig) {
                Some(text) => {
                    print!("{text}");
                    miniquad::window::clipboard_set(&text);
                    "It is on the clipboard. Paste it over those keys in the rig.".into()
                }
                None => "Nothing has changed yet.".into(),
            },
        }
    }

    fn work_rows(&mut self, rig: &mut Playground, file: &mut TuningFile, input: &Input) {
        let at = input.pointer.position;
        for (row, area) in self.rows(rig) {
            let [label, slider, _] = Row::columns(area);
            let is_clicked = input.pointer.pressed && area.contains(at) && at.x > label.right();
            if is_clicked && row.param.value.number().is_some() {
                self.dragged = Some(row.path.clone());
            }
            if area.contains(at) && self.dragged.is_none() {
                self.note = row.note();
            }
            if is_clicked || self.dragged.as_ref() == Some(&row.path) {
                let value = row.value_at((at.x - slider.x) / slider.w);
                self.note = match file.tuning.set(rig, &row.path, value) {
                    Ok(()) => row.note(),
                    Err(refusal) => refusal.to_string(),
                };
            }
        }
    }

    pub fn draw(&self, rig: &Playground) {
        if !self.is_open {
            return;
        }
        style::fill(self.frame.0, BACKING);
        let title = match self.owner() {
            Some(camera) if rig.share(camera) > 0.0 => camera.to_string(),
            Some(camera) => format!("{camera} (not live)"),
            None => "the whole rig".into(),
        };
        style::write_in(&title, self.frame.title(), ACCENT);
        for button in Button::ALL {
            let (area, label) = (self.frame.button(button), button.label());
            style::fill(area, GROOVE);
            let size = vec2(style::width(label), LINE);
            style::write(label, area.center() - size / 2.0, TEXT);
        }
        for (row, area) in self.rows(rig) {
            row.draw(area);
        }
        let note = self.frame.note();
        style::write_lines(&style::wrap(&self.note, note.w), note, MUTED);
    }

    /// Where the slider for a path is, if it shows.
    pub fn slider(&self, rig: &Playground, path: &str) -> Option<Rect> {
        let (_, area) = self
            .rows(rig)
            .into_iter()
            .find(|(row, _)| row.path == path)?;
        let [_, slider, _] = Row::columns(area);
        Some(slider)
    }

    fn owner(&self) -> Option<PlaygroundCamera> {
        Playground::CAMERAS.get(self.page).copied()
    }

    /// The rows that show, and where.
    fn rows(&self, rig: &Playground) -> Vec<(Row, Rect)> {
        let rows = Row::all_of(self.owner(), rig).into_iter().skip(self.scroll);
        rows.zip(self.frame.rows()).collect()
    }
}

/// The keys to paste over the rig's declaration, if more has changed than the level itself sets.
pub fn rig_text(rig: &Playground) -> Option<String> {
    let text = rig.changes().to_string();
    (text != crate::rig::in_level().changes().to_string()).then_some(text)
}
