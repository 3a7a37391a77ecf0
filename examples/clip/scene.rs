//! Draws a frame by casting rays through the same walls that the rig sweeps.
//! Every surface has a flat colour, because gradients would not fit in the file.

use crate::figure::Figure;
use crate::lap::{Frame, castle};
use crate::{HEIGHT, WIDTH};
use camera_rig::prelude::*;
use camera_rig::stage::Vec3;

pub type Color = [u8; 3];

/// The unit direction to the sun, which shines on the stairs and in through the arches.
const SUN: Vec3 = Vec3::new(0.36, 0.7139, 0.6);
/// The Z of the wall behind the stairs. It casts no shadow, or half of the lap would be dark.
const BACK_WALL: f32 = 7.99;
/// In metres. No two points of the castle are further apart.
const REACH: f32 = 45.0;
/// In metres. A ray starts this far off a surface, so that it does not hit that.
const GAP: f32 = 0.002;
/// A rotated grid within a pixel, which suits edges that are nearly level or upright.
const EDGE_SAMPLES: [[f32; 2]; 4] = [[0.4, 0.1], [0.9, 0.4], [0.6, 0.9], [0.1, 0.6]];

const SKY: Vec3 = Vec3::new(140.0, 204.0, 240.0);
const PLASTER: Vec3 = Vec3::new(255.0, 228.0, 186.0);
const MARBLE: Vec3 = Vec3::new(255.0, 250.0, 238.0);
const BRICK: Vec3 = Vec3::new(232.0, 128.0, 92.0);
const TEAL: Vec3 = Vec3::new(64.0, 180.0, 172.0);
const TILES: [Vec3; 2] = [
    Vec3::new(246.0, 200.0, 148.0),
    Vec3::new(236.0, 182.0, 132.0),
];

/// The pixels of a frame, row by row.
pub fn draw(frame: &Frame) -> Vec<Color> {
    let (mut walls, figure) = (castle(), Figure::posed(frame));
    let mut sample = |x: f32, y: f32| {
        let (x, y) = (2.0 * x / WIDTH as f32 - 1.0, 1.0 - 2.0 * y / HEIGHT as f32);
        let ray = frame.shot.ray(ScreenPoint { x, y }, REACH);
        let from = Vec3::from(ray.from);
        let way = (Vec3::from(ray.to) - from) / REACH;
        let distance = walls.sweep(ray);
        let behind = distance.map_or(SKY, |it| surface(&mut walls, &figure, from + way * it, way));
        let Some([point, normal, color]) = figure.hit(from, way, distance.unwrap_or(REACH)) else {
            return behind;
        };
        // Light from the camera keeps the figure readable in shadow.
        let is_lit = normal.dot(SUN) > 0.1 && is_sunny(&mut walls, point);
        let shade = match (is_lit, normal.dot(SUN - way) > 0.6) {
            (true, _) => 0.0,
            (false, true) => 0.25,
            (false, false) => 0.8,
        };
        color
            .lerp(shaded(color), shade)
            .lerp(behind, frame.shot.subject_fade())
    };
    // Only a pixel whose corners differ holds an edge, and is sampled again to smooth that.
    let columns = WIDTH + 1;
    let grid = (0..columns * (HEIGHT + 1)).map(|i| (i % columns, i / columns));
    let grid = Vec::from_iter(grid.map(|(x, y)| sample(x as f32, y as f32)));
    let pixel = |i: usize| {
        let (x, y) = (i % WIDTH, i / WIDTH);
        let corners = [0, 1, columns, columns + 1].map(|it| grid[y * columns + x + it]);
        let mut color = corners[0];
        if corners != [color; 4] {
            let samples = EDGE_SAMPLES.map(|[dx, dy]| sample(x as f32 + dx, y as f32 + dy));
            color = samples.iter().sum::<Vec3>() / 4.0;
        }
        color.to_array().map(|channel| channel as u8)
    };
    (0..WIDTH * HEIGHT).map(pixel).collect()
}

/// The colour of the castle at a point that a ray reached along `way`.
fn surface(walls: &mut impl Surroundings, figure: &Figure, point: Vec3, way: Vec3) -> Vec3 {
    // A sweep gives no normal. The castle is made of boxes, so it is the axis that leads into one.
    let point = point - way * GAP;
    let mut is_normal = |it: &Vec3| walls.sweep(ray(point, *it * -2.0 * GAP)).is_some();
    let [x, y, z] = Vec3::AXES.map(|axis| axis * -axis.dot(way).signum());
    let normal = [y, x].into_iter().find(&mut is_normal).unwrap_or(z);
    let is_lit =
        normal.dot(SUN) > 0.0 && is_sunny(walls, point) && figure.hit(point, SUN, REACH).is_none();
    // Each side has its own brightness, so that corners show in shadow too.
    let color = paint(point, normal) * (1.0 - 0.1 * normal.x.abs() + 0.2 * normal.y.min(0.0));
    if is_lit { color } else { shaded(color) }
}

/// The level has no materials, so this paints its parts by where they are.
fn paint(Vec3 { x, y, z }: Vec3, normal: Vec3) -> Vec3 {
    let is_outer_wall = !(-11.99..7.99).contains(&x) || !(-19.99..BACK_WALL).contains(&z);
    let is_arch_wall = (-10.61..-9.99).contains(&z);
    // The arches are 5 m apart, and their curves are centred 2 m up.
    let from_arch = ((x + 2.5).rem_euclid(5.0) - 2.5).hypot((y - 2.0).max(0.0));
    if normal.y > 0.0 && y < 0.1 {
        let square = (x / 2.0 + 0.25).floor() + (z / 2.0 + 0.25).floor();
        TILES[usize::from(square.rem_euclid(2.0) > 0.5)]
    } else if is_arch_wall && from_arch < 1.65 && x < 7.0 {
        BRICK
    } else if is_outer_wall || is_arch_wall {
        let is_band = y < 0.9 || (5.2..5.6).contains(&y);
        let from_banner = ((x + 1.0).rem_euclid(3.0) - 1.5).abs();
        let is_banner = z > BACK_WALL && from_banner < 0.5 && (2.6 + from_banner..5.2).contains(&y);
        if is_band {
            TEAL
        } else if is_banner && (-3.0..7.0).contains(&x) {
            BRICK
        } else {
            PLASTER
        }
    } else if normal.y <= 0.0 && z > 6.19 {
        // The risers of the stairs stand out from the treads.
        BRICK
    } else if normal.y > 0.0 && x < -8.0 && (z / 2.0).rem_euclid(2.0) > 1.0 {
        // Stripes on the gallery show the figure's speed.
        MARBLE.lerp(TEAL, 0.45)
    } else {
        MARBLE
    }
}

/// Shadows lean to violet, against the warm sun.
fn shaded(color: Vec3) -> Vec3 {
    color * Vec3::new(0.6, 0.57, 0.62) + Vec3::new(20.0, 22.0, 66.0)
}

fn is_sunny(walls: &mut impl Surroundings, point: Vec3) -> bool {
    let length = ((BACK_WALL - point.z) / SUN.z).clamp(GAP, REACH);
    walls.sweep(ray(point, SUN * length)).is_none()
}

fn ray(from: Vec3, step: Vec3) -> Sweep {
    Sweep::new(from, from + step, 0.0, u32::MAX)
}
