//! Draws what the player saw, by casting a ray through the game's world for each pixel.

use super::{PERSON, Walls};
use crate::svg::canvas::{Align, Canvas};
use camera_runtime::Shot;
use camera_runtime::stage::{Vec2, Vec3};
use std::collections::BTreeMap;

/// The rays across a still, and the units of the picture that each takes.
const WIDTH: usize = 160;
const PIXEL: usize = 2;
const STILLS_IN_A_ROW: usize = 3;
/// The units between two stills, and the height of a line of text.
const GAP: usize = 8;
const LINE: usize = 24;
/// How many metres a ray goes.
const REACH: f32 = 60.0;
/// A colour has few shades, so that neighbouring pixels merge and the file stays small.
const SHADES: f32 = 16.0;

type Color = [u8; 3];

const SKY: Color = [200, 222, 242];
const WALL: Color = [226, 220, 208];
const FIGURE: Color = [240, 110, 40];
/// A pixel of the near plane that is in a wall, or beyond one.
const CLIPPED: Color = [200, 0, 120];

/// One frame of a filmstrip.
pub struct Still {
    pub shot: Shot<usize>,
    pub aspect: f32,
    pub near_plane: f32,
    /// The subject.
    pub feet: Vec3,
    pub up: Vec3,
    pub height: f32,
    pub caption: String,
}

/// The stills side by side, as the text of an SVG file.
pub fn strip(title: &str, stills: &[Still], walls: &mut Walls<'_>) -> String {
    let rows = (WIDTH as f32 / stills[0].aspect).clamp(1.0, 2.0 * WIDTH as f32) as usize;
    let (across, down) = (WIDTH * PIXEL + GAP, rows * PIXEL + LINE);
    let width = GAP + across * STILLS_IN_A_ROW;
    let height = LINE + down * stills.len().div_ceil(STILLS_IN_A_ROW);
    let mut canvas = Canvas::default();
    canvas.markup(format_args!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">"#
    ));
    canvas.markup(r#"<rect width="100%" height="100%" fill="white"/>"#);
    let label = |canvas: &mut Canvas, x: usize, top: usize, text: &str| {
        let at = Vec2::new(x as f32, (top + LINE / 2) as f32);
        canvas.text(at, Align::Start, "black", text);
    };
    label(&mut canvas, GAP, 0, title);
    for (index, still) in stills.iter().enumerate() {
        let x = GAP + across * (index % STILLS_IN_A_ROW);
        let y = LINE + down * (index / STILLS_IN_A_ROW);
        canvas.markup(format_args!(
            r#"<g transform="translate({x} {y}) scale({PIXEL}) translate(0 .5)" shape-rendering="crispEdges">"#
        ));
        for ([red, green, blue], path) in runs(&still.pixels(rows, walls)) {
            canvas.markup(format_args!(
                r#"<path stroke="rgb({red},{green},{blue})" d="{path}"/>"#
            ));
        }
        canvas.markup("</g>");
        label(&mut canvas, x, y + rows * PIXEL, &still.caption);
    }
    canvas.markup("</svg>");
    canvas.0
}

/// For each colour, a path with one stroke for each run of its pixels.
fn runs(pixels: &[Color]) -> BTreeMap<Color, String> {
    let mut paths = BTreeMap::<Color, String>::new();
    for (y, row) in pixels.chunks(WIDTH).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            *paths.entry(run[0]).or_default() += &format!("M{x} {y}h{}", run.len());
            x += run.len();
        }
    }
    paths
}

fn shaded(color: Color, light: f32) -> Color {
    color.map(|part| (f32::from(part) * (light * SHADES).round() / SHADES) as u8)
}

impl Still {
    fn metre(&self) -> f32 {
        self.height / PERSON
    }

    /// The point at this depth behind a pixel.
    fn point(&self, pixel: usize, rows: usize, depth: f32) -> Vec3 {
        let x = ((pixel % WIDTH) as f32 + 0.5) / WIDTH as f32 - 0.5;
        let y = 0.5 - ((pixel / WIDTH) as f32 + 0.5) / rows as f32;
        let shot = &self.shot;
        let aside = Vec3::from(shot.right()) * (x * self.aspect) + Vec3::from(shot.up()) * y;
        Vec3::from(shot.position)
            + Vec3::from(shot.forward()) * depth
            + aside * shot.lens.height_at(depth)
    }

    fn pixels(&self, rows: usize, walls: &mut Walls<'_>) -> Vec<Color> {
        let reach = REACH * self.metre() + self.feet.distance(self.shot.position.into());
        let cast = |pixel| {
            let [from, to] = [0.0, reach].map(|depth| self.point(pixel, rows, depth));
            let way = (to - from).normalize_or_zero();
            (from, way, walls.hit(from, to, 0.0))
        };
        let rays = Vec::from_iter((0..WIDTH * rows).map(cast));
        let hits = Vec::from_iter(rays.iter().map(|&(from, way, hit)| Some(from + way * hit?)));
        let color = |(pixel, &(from, way, distance)): (usize, &(Vec3, Vec3, Option<f32>))| {
            let distance = distance.unwrap_or(f32::MAX);
            if distance < from.distance(self.point(pixel, rows, self.near_plane)) {
                return CLIPPED;
            }
            let behind = hits[pixel].map_or(SKY, |point| {
                // A sweep gives no normal. The nearer neighbour each way lies on the same surface.
                let along = |stride: usize| {
                    let neighbours = [pixel + stride, pixel.wrapping_sub(stride)].into_iter();
                    let steps = neighbours.filter_map(|other| Some((*hits.get(other)?)? - point));
                    let shortest = steps.min_by(|a, b| a.length().total_cmp(&b.length()));
                    shortest.unwrap_or_default()
                };
                let normal = along(1).cross(along(WIDTH)).normalize_or(self.up);
                let facing = normal * -normal.dot(way).signum();
                shaded(WALL, self.light(point, facing, distance))
            });
            let Some(light) = self.figure(from, way, distance) else {
                return behind;
            };
            let figure = shaded(FIGURE, light);
            let fade = (self.shot.subject_fade() * 4.0).round() / 5.0;
            [0, 1, 2]
                .map(|i| (f32::from(figure[i]) * (1.0 - fade) + f32::from(behind[i]) * fade) as u8)
        };
        rays.iter().enumerate().map(color).collect()
    }

    /// How bright a surface is. Squares of a metre and a haze make depth easy to read.
    fn light(&self, point: Vec3, normal: Vec3, distance: f32) -> f32 {
        let squares = ((point / self.metre() + 0.13).floor()).element_sum();
        let sun = (self.up + Vec3::new(0.5, 0.2, 0.3)).normalize();
        let light = 0.66 + 0.26 * normal.dot(sun) + squares.rem_euclid(2.0) / SHADES;
        light * (1.0 - 0.3 * (distance / (0.5 * REACH * self.metre())).min(1.0))
    }

    /// How bright the subject is where a ray meets it before `distance`. It is a stack of balls.
    fn figure(&self, from: Vec3, way: Vec3, distance: f32) -> Option<f32> {
        let trunk =
            (2..=13_u8).map(|level| (0.1 * f32::from(level), 0.15 + 0.006 * f32::from(level)));
        let meet = |(height, radius): (f32, f32)| {
            let center = (self.feet - from) / self.metre() + self.up * height;
            let along = center.dot(way);
            let inside = (radius * radius - (center - way * along).length_squared()).sqrt();
            let met = (along - inside) * self.metre();
            (met > self.near_plane && met < distance).then_some((met, 0.6 + 0.4 * inside / radius))
        };
        let balls = trunk.chain([(1.65, 0.14)]).filter_map(meet);
        Some(balls.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }
}
