//! The shares and the lens over time.

use super::canvas::{Align, Canvas, fill, measure, stroke, text_width};
use super::geometry::{Rect, multiples, round_up};
use super::palette::{BRIGHT, GRID, MUTED, PANEL};
use super::run::Recorded;
use super::scene::Scene;
use alloc::vec::Vec;
use camera_runtime::Lens;
use camera_runtime::stage::Vec2;

/// What a plot of the lens is called, its unit, and its value for a lens of its kind.
type Quantity = (&'static str, &'static str, fn(Lens) -> Option<f32>);

const QUANTITIES: [Quantity; 2] = [
    ("field of view", "°", |lens| Some(lens.fov()?.as_degrees())),
    ("height of the view", "", Lens::ortho_height),
];

/// The plots of the lens that a run has values for.
fn quantities(scene: &Scene<'_>) -> impl Iterator<Item = Quantity> {
    let samples = &scene.run.samples;
    let is_used = |(.., of): &Quantity| samples.iter().any(|sample| of(sample.lens).is_some());
    QUANTITIES.into_iter().filter(is_used)
}

pub fn count(scene: &Scene<'_>) -> usize {
    1 + quantities(scene).count()
}

/// Draws the plots one above the other.
pub fn draw(canvas: &mut Canvas, scene: &Scene<'_>, space: Rect) {
    let height = space.size().y / count(scene) as f32;
    let (left, width) = (space.min.x + 44.0, space.size().x - 52.0);
    let plot = |index: u8| {
        let top = space.min.y + f32::from(index) * height + 24.0;
        Plot {
            scene,
            frame: Rect::new(left, top, width, height - 52.0),
            range: (0.0, 100.0),
        }
    };
    shares(canvas, &plot(0));
    managers(canvas, &plot(0));
    for (index, quantity) in (1..).zip(quantities(scene)) {
        lens(canvas, plot(index), quantity);
    }
}

struct Plot<'a> {
    scene: &'a Scene<'a>,
    frame: Rect,
    range: (f64, f64),
}

impl Plot<'_> {
    fn at(&self, time: f64, value: f64) -> Vec2 {
        let across = time / self.scene.run.duration().max(1e-3);
        let down = (self.range.1 - value) / (self.range.1 - self.range.0);
        self.frame.min + self.frame.size() * Vec2::new(across as f32, down as f32)
    }

    fn axes(&self, canvas: &mut Canvas, title: &str, (step, unit): (f64, &str)) {
        let (frame, (low, high)) = (self.frame, self.range);
        canvas.text(frame.min - Vec2::Y * 14.0, Align::Start, BRIGHT, title);
        canvas.rect(frame, format_args!(r#"fill="{PANEL}""#));
        for value in multiples(step, low, high) {
            let left = self.at(0.0, value);
            canvas.line(&[left, left.with_x(frame.max.x)], stroke(GRID, 1.0));
            let text = measure(value, unit);
            canvas.text(left - Vec2::X * 6.0, Align::End, MUTED, &text);
        }
        let mut free = f32::MIN..frame.max.x + 26.0;
        for time in self.scene.marked_times() {
            let (foot, text) = (self.at(time, low), measure(time, "s"));
            canvas.line(&[foot, foot.with_y(frame.min.y)], stroke(GRID, 1.0));
            let reach = 0.5 * text_width(&text) + 2.0;
            if free.contains(&(foot.x - reach)) && free.contains(&(foot.x + reach)) {
                canvas.text(foot + Vec2::Y * 13.0, Align::Middle, MUTED, &text);
                free.start = foot.x + reach;
            }
        }
    }
}

/// Stacks the shares, in the order in which the cameras first showed.
fn shares(canvas: &mut Canvas, plot: &Plot<'_>) {
    plot.axes(canvas, "share of the picture", (50.0, "%"));
    let (scene, samples) = (plot.scene, &plot.scene.run.samples);
    let mut floor = alloc::vec![0.0; samples.len()];
    for &camera in &scene.run.shown {
        let share = |sample: &Recorded| {
            let found = sample.shares.iter().find(|(known, _)| *known == camera);
            found.map_or(0.0, |&(_, share)| 100.0 * f64::from(share))
        };
        let (mut top, mut bottom) = (Vec::new(), Vec::new());
        for (index, (sample, floor)) in samples.iter().zip(&mut floor).enumerate() {
            let (own, next) = (share(sample), samples.get(index + 1).map_or(0.0, share));
            if own > 0.0 || next > 0.0 || !top.is_empty() {
                bottom.push(plot.at(sample.time, *floor));
                *floor += own;
                top.push(plot.at(sample.time, *floor));
            }
            if index + 1 == samples.len() || (own == 0.0 && next == 0.0) {
                top.extend(bottom.drain(..).rev());
                canvas.polygon(&top, fill(scene.color(camera), 0.85));
                top.clear();
            }
        }
    }
}

/// Marks the stretches that a manager shows, over its members' shares.
fn managers(canvas: &mut Canvas, plot: &Plot<'_>) {
    let samples = &plot.scene.run.samples;
    for stretch in samples.chunk_by(|a, b| a.manager == b.manager) {
        let (first, last) = (&stretch[0], &stretch[stretch.len() - 1]);
        if let Some(manager) = first.manager {
            let [from, to] = [first, last].map(|sample| plot.at(sample.time, 100.0));
            let (id, drop) = (&plot.scene.ids[manager], Vec2::Y * 18.0);
            let band = Rect::new(from.x, from.y, to.x - from.x, drop.y);
            canvas.rect(band, fill(GRID, 0.85));
            canvas.line(&[from + drop, from, to, to + drop], stroke(BRIGHT, 1.0));
            if text_width(id) <= to.x - from.x {
                canvas.text(from.midpoint(to + drop), Align::Middle, BRIGHT, id);
            }
        }
    }
}

fn lens(canvas: &mut Canvas, mut plot: Plot<'_>, (title, unit, of): Quantity) {
    let (scene, frame) = (plot.scene, plot.frame);
    let samples = scene.run.samples.iter();
    let values = samples.filter_map(|sample| of(sample.lens)).map(f64::from);
    let low = values.clone().fold(f64::MAX, f64::min);
    let high = values.fold(0.0, f64::max);
    let step = round_up((high - low).max(0.2 * high) / f64::from(frame.size().y / 36.0).min(4.0));
    let below = |value: f64| (value / step) as u64 as f64 * step;
    plot.range = (below(low - 0.1 * step), below(high + 0.1 * step) + step);
    plot.axes(canvas, title, (step, unit));
    for (camera, stretch) in scene.stretches() {
        for part in stretch.split(|sample| of(sample.lens).is_none()) {
            let point = |sample: &Recorded| Some(plot.at(sample.time, of(sample.lens)?.into()));
            let points: Vec<_> = part.iter().filter_map(point).collect();
            canvas.line(&points, stroke(scene.color(camera), 2.2));
        }
    }
}
