//! One parameter in the panel. Nothing here knows any stage.

use crate::rig::{Playground, PlaygroundCamera};
use crate::style::{self, ACCENT, GROOVE, LETTER, LINE, MUTED, TEXT};
use camera_rig::prelude::*;
use camera_rig::tuning::{ParamValue, Tunable};
use macroquad::prelude::*;

const SLIDER_WIDTH: f32 = 90.0;
const VALUE_WIDTH: f32 = 8.0 * LETTER;
/// The space between columns, which a knob at the end of its slider reaches into.
const GAP: f32 = 8.0;

pub struct Row {
    pub path: String,
    pub param: Tunable<PlaygroundCamera>,
    /// Its value in the rig as declared, or else its default.
    declared: Option<ParamValue>,
}

impl Row {
    /// The parameters of a camera, or with `None` those of the rig's own modifiers.
    pub fn all_of(owner: Option<PlaygroundCamera>, rig: &Playground) -> Vec<Self> {
        let (mut rows, fresh) = (Vec::new(), crate::rig::in_level());
        rig.each_param(|path, param| {
            if param.camera == owner {
                let path = path.to_string();
                let declared = fresh
                    .param(&path)
                    .map_or(param.default, |it| Some(it.value));
                rows.push(Self {
                    path,
                    param,
                    declared,
                });
            }
        });
        rows
    }

    /// Where the label, the slider and the value are, in a row drawn at `area`.
    pub fn columns(area: Rect) -> [Rect; 3] {
        let value = area.right() - VALUE_WIDTH;
        let slider = value - GAP - SLIDER_WIDTH;
        [
            (area.x, slider - GAP - area.x),
            (slider, SLIDER_WIDTH),
            (value, VALUE_WIDTH),
        ]
        .map(|(x, width)| Rect::new(x, area.y, width, LINE))
    }

    /// The label in full, and the parameter's docs.
    pub fn note(&self) -> String {
        let docs = self.param.info.docs.replace('\n', " ");
        format!("{}: {docs}", self.label())
    }

    /// The value with the slider a share of the way along. A switch or a choice moves on by one.
    pub fn value_at(&self, share: f32) -> ParamValue {
        let (low, high) = self.span();
        let number = low.lerp(high, share.clamp(0.0, 1.0));
        // Round values paste better.
        let round = |number: f32, steps: f32| (number * steps).round() / steps;
        match self.param.value {
            ParamValue::Bool(on) => ParamValue::Bool(!on),
            ParamValue::Choice(name) => {
                let mut later = self
                    .param
                    .choices
                    .iter()
                    .skip_while(|&&other| other != name);
                ParamValue::Choice(later.nth(1).or(self.param.choices.first()).unwrap_or(&name))
            }
            ParamValue::Angle(_) => Angle::degrees(round(number.to_degrees(), 10.0)).into(),
            ParamValue::Time(_) => Seconds::millis(round(1000.0 * number, 1.0)).into(),
            value => value.with_number(round(number, 100.0)),
        }
    }

    /// The ends of the slider: a stretch around the declared value, within the limits.
    fn span(&self) -> (f32, f32) {
        let middle = self
            .declared
            .and_then(ParamValue::number)
            .filter(|it| it.is_finite());
        let (middle, (min, max)) = (middle.unwrap_or(0.0), self.param.limits);
        let least = match self.param.value {
            ParamValue::Time(_) | ParamValue::Angle(_) => 0.5,
            _ if middle == 0.0 => 2.0,
            _ => 0.1,
        };
        let reach = (2.0 * middle.abs()).max(least);
        ((middle - reach).max(min), (middle + reach).min(max))
    }

    pub fn draw(&self, area: Rect) {
        let value = self.param.value;
        let color = if Some(value) == self.declared {
            TEXT
        } else {
            ACCENT
        };
        let [label, slider, figure] = Self::columns(area);
        style::write(&self.short_label(label.w), label.point(), MUTED);
        let Some(number) = value.number() else {
            return style::write_in(&value.to_string(), slider.combine_with(figure), color);
        };
        let (low, high) = self.span();
        let share = ((number - low) / (high - low).max(f32::EPSILON)).clamp(0.0, 1.0);
        style::fill(Rect::new(slider.x, slider.y + 8.0, slider.w, 3.0), GROOVE);
        draw_poly(
            slider.x + slider.w * share,
            slider.y + 9.5,
            16,
            5.0,
            0.0,
            color,
        );
        style::write_in(&value.to_string(), figure, color);
    }

    /// A label that is wider than `room` loses its start, since its end tells it from its neighbours.
    fn short_label(&self, room: f32) -> String {
        let reversed = |text: &str| String::from_iter(text.chars().rev());
        reversed(&style::shortened(&reversed(&self.label()), room))
    }

    /// The path without what the page's title already says.
    fn label(&self) -> String {
        let (_, rest) = self.path.split_once('.').unwrap_or(("", &self.path));
        rest.trim_start_matches("constraints.")
            .trim_start_matches("modifiers.")
            .replace(".views.", " in ")
    }
}

#[test]
fn a_label_keeps_its_end_and_stays_in_its_column() {
    let rows = Row::all_of(Some(PlaygroundCamera::Explore), &crate::rig::in_level());
    let labels = Vec::from_iter(rows.iter().map(|row| row.short_label(150.0)));
    assert!(labels.iter().all(|label| style::width(label) <= 150.0));
    for label in ["fov", "…follow_half_life"] {
        assert!(labels.contains(&label.into()), "{labels:?}");
    }
}
