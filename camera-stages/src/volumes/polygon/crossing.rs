//! Whether points make a polygon. It is const, so a rig's text and level data get the same check.

/// Edges are first tested against the box round a run of this many, which rules out most pairs.
const RUN: usize = 8;

type Point = [f32; 2];
/// The least and the most corner of a box.
type Corners = [Point; 2];

/// The world axis that a polygon is most nearly square to.
pub(super) const fn facing(points: &[[f32; 3]]) -> usize {
    let ([mut x, mut y, mut z], mut rest) = ([0.0; 3], points);
    while let [a, b, ..] = rest {
        let [i, j, k] = points[0];
        let a = [a[0] - i, a[1] - j, a[2] - k];
        let b = [b[0] - i, b[1] - j, b[2] - k];
        // The areas are summed unsigned, or the two halves of a bow tie would cancel.
        x += (a[1] * b[2] - a[2] * b[1]).abs();
        y += (a[2] * b[0] - a[0] * b[2]).abs();
        z += (a[0] * b[1] - a[1] * b[0]).abs();
        rest = rest.split_at(1).1;
    }
    if x > y && x > z {
        0
    } else if y > z {
        1
    } else {
        2
    }
}

/// Why the points make no polygon when seen along `axis`. A point may be given twice in a row.
pub(super) const fn flaw(points: &[[f32; 3]], axis: usize) -> Option<&'static str> {
    if points.len() < 3 {
        return Some("a polygon needs at least three `points`");
    }
    let ring = Ring {
        points,
        across: [(axis + 1) % 3, (axis + 2) % 3],
    };
    let (mut index, mut has_area) = (0, false);
    while index < points.len() {
        let [x, y, z] = points[index];
        if !(x.is_finite() && y.is_finite() && z.is_finite()) {
            return Some("one of the `points` is not finite");
        }
        has_area = has_area || side(ring.edge(index), ring.at(0)) != 0;
        index += 1;
    }
    if !has_area {
        Some("the `points` are all in one line, so the polygon is empty")
    } else if ring.meets_itself() {
        Some("the polygon crosses or touches itself; list its `points` in order round the edge")
    } else {
        None
    }
}

struct Ring<'a> {
    points: &'a [[f32; 3]],
    across: [usize; 2],
}

impl Ring<'_> {
    #[inline]
    const fn at(&self, index: usize) -> Point {
        let point = &self.points[if index < self.points.len() { index } else { 0 }];
        [point[self.across[0] % 3], point[self.across[1] % 3]]
    }

    #[inline]
    const fn edge(&self, index: usize) -> [Point; 2] {
        [self.at(index), self.at(index + 1)]
    }

    const fn meets_itself(&self) -> bool {
        let (len, mut start) = (self.points.len(), 0);
        while start < len {
            let end = if start + RUN < len { start + RUN } else { len };
            let (run, mut first) = (self.extent(start, end), 0);
            while first + 2 < end {
                let edge = self.edge(first);
                let mut second = if first + 2 > start { first + 2 } else { start };
                while second < end && !is_clear(edge, run) {
                    if touch(edge, self.edge(second)) && !self.are_neighbours(first, second) {
                        return true;
                    }
                    second += 1;
                }
                first += 1;
            }
            start = end;
        }
        false
    }

    /// The box round the points from `start` to `end`, both included.
    const fn extent(&self, mut start: usize, end: usize) -> Corners {
        let [mut low, mut high] = [self.at(end); 2];
        while start < end {
            let [x, y] = self.at(start);
            low = [low[0].min(x), low[1].min(y)];
            high = [high[0].max(x), high[1].max(y)];
            start += 1;
        }
        [low, high]
    }

    /// Whether only edges of no length lie between two, one way round or the other.
    const fn are_neighbours(&self, first: usize, second: usize) -> bool {
        self.is_one_point(first + 1, second)
            || (self.is_one_point(second + 1, self.points.len()) && self.is_one_point(0, first))
    }

    const fn is_one_point(&self, start: usize, end: usize) -> bool {
        let [low, high] = self.extent(start, end);
        low[0] == high[0] && low[1] == high[1]
    }
}

/// Whether an edge is wholly to one side of the box that has these opposite corners.
#[inline]
const fn is_clear([a, b]: [Point; 2], [c, d]: Corners) -> bool {
    is_apart([a[0], b[0]], [c[0], d[0]]) || is_apart([a[1], b[1]], [c[1], d[1]])
}

#[inline]
const fn is_apart([a, b]: [f32; 2], [c, d]: [f32; 2]) -> bool {
    (a < c && a < d && b < c && b < d) || (a > c && a > d && b > c && b > d)
}

#[inline]
const fn touch(one: [Point; 2], other: [Point; 2]) -> bool {
    !is_clear(one, other)
        && side(one, other[0]) * side(one, other[1]) <= 0
        && side(other, one[0]) * side(other, one[1]) <= 0
}

/// 1 for a point to the left of a line, −1 to the right and 0 on it.
const fn side([from, to]: [Point; 2], point: Point) -> i8 {
    let (x, y) = (from[0] as f64, from[1] as f64);
    let left = (to[0] as f64 - x) * (point[1] as f64 - y);
    let right = (to[1] as f64 - y) * (point[0] as f64 - x);
    (left > right) as i8 - (left < right) as i8
}
