//! The level from above: zones, tracks, cameras, and the paths of the subject and of the shot.

use super::canvas::{Align, Canvas, fill, measure, outlined, stroke, text_width};
use super::geometry::{Rect, area, hull, multiples, round_up};
use super::labels::Labels;
use super::palette::{BRIGHT, GRID, MUTED, PANEL};
use super::scene::Scene;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use camera_runtime::__private::in_reach;
use camera_runtime::stage::{Vec2, Vec3};
use camera_tools::draw::LineKind;

pub const DASHED: &str = r#"stroke-dasharray="3 4""#;
/// The length of the wedge that stands for a perspective view, and the room around the level.
const WEDGE: f32 = 34.0;
const WALL: &str = r##"fill="#4a5163" shape-rendering="crispEdges""##;
const ALARM: &str = "#ff5d5d";

struct Map<'a> {
    scene: &'a Scene<'a>,
    canvas: &'a mut Canvas,
    labels: Labels,
    frame: Rect,
    middle: Vec2,
    /// Pixels to a world unit.
    scale: f32,
}

pub fn draw(canvas: &mut Canvas, scene: &Scene<'_>, frame: Rect) {
    let extent = scene.extent();
    let mut map = Map {
        scene,
        canvas,
        labels: Labels::within(frame),
        frame,
        middle: extent.center(),
        scale: (frame.grown(-WEDGE - 4.0).size() / extent.size()).min_element(),
    };
    map.grid();
    map.walls();
    let (zones, mut stands) = map.outlines();
    map.views(&mut stands);
    let times = map.paths();
    for (&camera, &point) in &stands {
        let style = stroke(PANEL, 1.5) + " " + &fill(scene.color(camera), 1.0);
        map.canvas.dot(point, 4.5, style);
        map.labels.reserve(Rect::around([point]).grown(5.0));
    }
    if let Some((place, text)) = scene.run.mark {
        let point = map.at(place);
        map.canvas.dot(point, 9.0, stroke(ALARM, 2.0));
        map.labels.beside(map.canvas, point, ALARM, text);
    }
    // Where labels do not all fit, those of cameras that showed come first.
    for showed in [true, false] {
        let is_due = |camera: &usize| scene.run.shown.contains(camera) == showed;
        for (&camera, shape) in zones.iter().filter(|(camera, _)| is_due(camera)) {
            let (color, id) = (scene.color(camera), &scene.ids[camera]);
            map.labels.on(map.canvas, shape, color, id);
        }
        for (&camera, &point) in stands.iter().filter(|(camera, _)| is_due(camera)) {
            let is_near = |zone: &Vec<Vec2>| Rect::around(zone).grown(WEDGE).contains(point);
            if !zones.get(&camera).is_some_and(is_near) {
                let (color, id) = (scene.color(camera), &scene.ids[camera]);
                map.labels.beside(map.canvas, point, color, id);
            }
        }
        for (point, text) in times.iter().filter(|_| showed) {
            map.labels.beside(map.canvas, *point, BRIGHT, text);
        }
    }
}

impl Map<'_> {
    fn at(&self, point: Vec3) -> Vec2 {
        self.frame.center() + (self.scene.flat(point) - self.middle) * self.scale
    }

    /// Draws a line that labels keep off.
    fn line(&mut self, points: &[Vec2], style: String) {
        self.canvas.line(points, style);
        self.labels.avoid(points);
    }

    /// Draws the panel, its grid, and a scale that is one square long.
    fn grid(&mut self) {
        let (frame, scale) = (self.frame, f64::from(self.scale));
        let panel = format!(r#"rx="6" fill="{PANEL}""#);
        self.canvas.rect(frame, panel);
        let step = round_up(36.0 / scale);
        for axis in 0..2 {
            let middle = f64::from(self.middle[axis]);
            let reach = f64::from(frame.size()[axis] / 2.0 - 6.0) / scale;
            for place in multiples(step, middle - reach, middle + reach) {
                let mut ends = [frame.min, frame.max];
                for end in &mut ends {
                    end[axis] = frame.center()[axis] + ((place - middle) * scale) as f32;
                }
                self.canvas.line(&ends, stroke(GRID, 1.0));
            }
        }
        let start = Vec2::new(frame.min.x + 12.0, frame.max.y - 11.0);
        let tick = Vec2::NEG_Y * 5.0;
        let end = start + Vec2::X * (step * scale) as f32;
        let text = measure(step, if step == 1.0 { " unit" } else { " units" });
        let (canvas, labels) = (&mut *self.canvas, &mut self.labels);
        canvas.line(&[start + tick, start, end, end + tick], stroke(MUTED, 1.5));
        canvas.text(end + Vec2::new(6.0, -3.0), Align::Start, MUTED, &text);
        let text_end = end + Vec2::new(text_width(&text) + 6.0, -6.0);
        labels.reserve(Rect::around([start, text_end]).grown(5.0));
    }

    fn walls(&mut self) {
        for corners in &self.scene.run.walls {
            let patch = Rect::around(corners.map(|corner| self.at(corner)));
            let (min, max) = (patch.min.max(self.frame.min), patch.max.min(self.frame.max));
            if min.cmplt(max).all() {
                self.canvas
                    .polygon(&[min, min.with_x(max.x), max, max.with_x(min.x)], WALL);
            }
        }
    }

    /// Draws the outlines. Gives the edge of each zone, and where each fixed camera stands.
    fn outlines(&mut self) -> (BTreeMap<usize, Vec<Vec2>>, BTreeMap<usize, Vec2>) {
        let (mut zones, mut stands) = (BTreeMap::<usize, Vec<Vec2>>::new(), BTreeMap::new());
        let mut last = (LineKind::Other, usize::MAX, Vec::new());
        for outline in &self.scene.outlines {
            let (camera, kind) = (outline.camera, outline.kind);
            let points: Vec<_> = outline.points.iter().map(|&point| self.at(point)).collect();
            let bounds = Rect::around(&points);
            let color = self.scene.color(camera);
            // From above, a box's floor is its ceiling, and a sphere's upright circles are lines.
            let is_zone = matches!(kind, LineKind::Zone | LineKind::FadeBand);
            let is_edge_on = is_zone && outline.is_closed && area(&points) < 1.0;
            let is_repeat = (kind, camera, &points) == (last.0, last.1, &last.2);
            if kind == LineKind::Stand {
                stands.insert(camera, bounds.center());
                continue;
            } else if is_edge_on || bounds.size().max_element() < 0.5 || is_repeat {
                continue;
            }
            let style = match kind {
                LineKind::Zone if outline.is_closed => outlined(color, 1.2, 0.1),
                LineKind::FadeBand => stroke(color, 1.0) + r#" opacity=".7" "# + DASHED,
                LineKind::Track => stroke(color, 7.0) + r#" opacity=".3""#,
                _ => stroke(color, 1.0) + r#" opacity=".6""#,
            };
            self.line(&points, style);
            if kind == LineKind::Zone {
                // A union is labelled on its largest member.
                let zone = zones.entry(camera).or_default();
                if zone.is_empty() || area(&points) > area(zone) {
                    zone.clone_from(&points);
                }
            }
            last = (kind, camera, points);
        }
        (zones, stands)
    }

    /// Draws each camera's view, and adds the camera's position to `stands`.
    fn views(&mut self, stands: &mut BTreeMap<usize, Vec2>) {
        let scene = self.scene;
        for (&camera, view) in &scene.run.views {
            let (apex, color) = (self.at(view.position), scene.color(camera));
            let is_to_scale = scene.is_to_scale(view);
            let corners = view.corners.iter().filter(|&&corner| in_reach(corner));
            let corners = corners.map(|&corner| match is_to_scale {
                true => self.at(corner),
                false => apex + scene.flat((corner - view.position).normalize_or_zero()) * WEDGE,
            });
            let mut shape = hull(corners.chain([apex]).collect());
            let opacity = if is_to_scale { 0.07 } else { 0.28 };
            self.canvas.polygon(&shape, outlined(color, 0.6, opacity));
            shape.extend(shape.first().copied());
            self.labels.avoid(&shape);
            stands.insert(camera, apex);
        }
    }

    /// Draws the paths of the subject and of the shot, and gives the time marks on the subject's.
    fn paths(&mut self) -> Vec<(Vec2, String)> {
        let (samples, mut marks) = (&self.scene.run.samples, Vec::<(Vec2, String)>::new());
        for time in self.scene.marked_times() {
            let index = samples.partition_point(|sample| sample.time < time - 1e-4);
            let Some(sample) = samples.get(index).or(samples.last()) else {
                continue;
            };
            if let Some(point) = sample.subject.map(|subject| self.at(subject)) {
                let style = stroke(self.scene.color(sample.winner), 0.8) + r#" opacity=".45""#;
                self.canvas.line(&[self.at(sample.position), point], style);
                if marks.iter().all(|(known, _)| known.distance(point) > 8.0) {
                    marks.push((point, measure(time, "s")));
                }
            }
        }
        for walk in samples.split(|sample| sample.subject.is_none()) {
            let points = Vec::from_iter(walk.iter().filter_map(|it| Some(self.at(it.subject?))));
            self.line(&points, stroke(BRIGHT, 1.5));
        }
        for (camera, stretch) in self.scene.stretches() {
            let points = Vec::from_iter(stretch.iter().map(|it| self.at(it.position)));
            self.line(&points, stroke(self.scene.color(camera), 2.2));
        }
        for (point, _) in &marks {
            self.canvas.dot(*point, 2.5, fill(BRIGHT, 1.0));
            self.labels.reserve(Rect::around([*point]).grown(3.0));
        }
        marks
    }
}
