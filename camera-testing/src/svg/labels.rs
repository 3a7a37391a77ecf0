//! Puts labels on the map, clear of each other and, where it can, of the lines.

use super::canvas::{Align, Canvas, FONT_SIZE, fill, text_width};
use super::geometry::{Rect, encloses};
use super::palette::PANEL;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use camera_runtime::stage::Vec2;

/// The side, in pixels, of the grid cells that record where lines run.
const CELL: f32 = 3.0;
/// The directions in which a label may sit from the thing that it names, best first.
const SIDES: [Vec2; 8] = [
    Vec2::new(1.0, 0.0),
    Vec2::new(-1.0, 0.0),
    Vec2::new(0.0, -1.0),
    Vec2::new(0.0, 1.0),
    Vec2::new(1.0, 1.0),
    Vec2::new(-1.0, 1.0),
    Vec2::new(1.0, -1.0),
    Vec2::new(-1.0, -1.0),
];

pub struct Labels {
    frame: Rect,
    taken: Vec<Rect>,
    inked: BTreeSet<[i32; 2]>,
}

impl Labels {
    pub fn within(frame: Rect) -> Self {
        Self {
            frame: frame.grown(-3.0),
            taken: Vec::new(),
            inked: BTreeSet::new(),
        }
    }

    /// Keeps all labels out of a rectangle.
    pub fn reserve(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    /// Keeps labels off a line, unless there is no other room.
    pub fn avoid(&mut self, points: &[Vec2]) {
        for pair in points.windows(2) {
            let steps = (pair[0].distance(pair[1]) / CELL).min(1000.0) as u16 + 1;
            let along =
                (0..=steps).map(|step| pair[0].lerp(pair[1], f32::from(step) / f32::from(steps)));
            self.inked.extend(along.map(cell));
        }
    }

    /// Writes a label next to a point, or leaves it out if there is no room.
    pub fn beside(&mut self, canvas: &mut Canvas, point: Vec2, color: &str, text: &str) {
        let around = |gap: f32| {
            SIDES.map(|side| point + side * (half_size(text) + gap / side.length_squared()))
        };
        let middles = [4.0, 7.0, 11.0].into_iter().flat_map(around);
        self.place(canvas, middles, color, text);
    }

    /// Writes a label within a closed path, or else against the outside of it.
    pub fn on(&mut self, canvas: &mut Canvas, shape: &[Vec2], color: &str, text: &str) {
        let (bounds, half) = (Rect::around(shape), half_size(text));
        let room = (0.5 * bounds.size() - half - 4.0).max(Vec2::ZERO);
        let fits = |middle: &Vec2| SIDES.iter().all(|it| encloses(shape, middle + half * it));
        let sides = SIDES.into_iter().rev().chain([Vec2::ZERO]);
        let inner = sides.map(|side| bounds.center() + room * side).filter(fits);
        let outer = SIDES.into_iter().filter_map(|side| {
            let by_reach = |a: &&Vec2, b: &&Vec2| a.dot(side).total_cmp(&b.dot(side));
            Some(shape.iter().max_by(by_reach)? + side * (half + 2.0))
        });
        self.place(canvas, inner.chain(outer), color, text);
    }

    fn place(
        &mut self,
        canvas: &mut Canvas,
        middles: impl Iterator<Item = Vec2>,
        color: &str,
        text: &str,
    ) {
        let half = half_size(text);
        let boxes = middles.map(|middle| Rect::around([middle - half, middle + half]));
        let free = boxes.filter(|&rect| {
            let is_in_frame = self.frame.contains(rect.min) && self.frame.contains(rect.max);
            is_in_frame && !self.taken.iter().any(|taken| taken.overlaps(rect))
        });
        // A place further down the list must be clearly better.
        let cost = |&(rank, rect): &(usize, Rect)| rank + 2 * self.ink_in(rect);
        if let Some((_, rect)) = free.enumerate().min_by_key(cost) {
            if self.ink_in(rect) > 0 {
                canvas.rect(rect, format_args!(r#"rx="3" {}"#, fill(PANEL, 0.75)));
            }
            canvas.text(rect.center(), Align::Middle, color, text);
            self.reserve(rect.grown(1.0));
        }
    }

    fn ink_in(&self, rect: Rect) -> usize {
        let ([left, top], [right, bottom]) = (cell(rect.min), cell(rect.max));
        let column = |x| self.inked.range([x, top]..=[x, bottom]).count();
        (left..=right).map(column).sum()
    }
}

fn half_size(text: &str) -> Vec2 {
    0.5 * Vec2::new(text_width(text) + 4.0, FONT_SIZE + 2.0)
}

fn cell(point: Vec2) -> [i32; 2] {
    (point / CELL).to_array().map(|number| number as i32)
}
