//! A path through points, and the search for its nearest point.

use super::cubic::Cubic;
use camera_rig::stage::Vec3;

/// How many spans a search cuts each piece into.
const SPANS: isize = 8;
/// A search goes on along the path while that is within this many times the distance it started
/// at. Above √2, it gets round the inside of a right angle.
const SEARCH_REACH: f32 = 1.5;

/// A place on a spline: a piece, and the parameter from 0 to 1 along it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Station {
    pub(super) piece: usize,
    pub(super) t: f32,
}

/// A path through points. A smooth one passes each point halfway between the directions to its
/// neighbours, at a speed that suits each piece, so that uneven spacing makes no loops.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spline<'a> {
    pub points: &'a [[f32; 3]],
    pub closed: bool,
    pub smooth: bool,
}

impl Spline<'_> {
    /// A number that changes when the path does.
    pub fn fingerprint(&self) -> u64 {
        let mix = |hash: u64, value: &f32| {
            let mixed = (hash ^ u64::from(value.to_bits())).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            mixed.rotate_left(29)
        };
        let form = 4 + u64::from(self.closed) + 2 * u64::from(self.smooth);
        self.points.as_flattened().iter().fold(form, mix)
    }

    pub fn point(&self, station: Station) -> Vec3 {
        self.piece(station.piece).point(station.t)
    }

    /// The direction of travel. It turns smoothly also where a straight path has a corner.
    pub fn direction(&self, station: Station) -> Vec3 {
        let rounded = Self {
            smooth: true,
            ..*self
        };
        rounded.piece(station.piece).velocity(station.t)
    }

    /// Points from its start to its end, close enough together to draw it.
    pub fn samples(&self) -> impl Iterator<Item = Vec3> {
        let steps = if self.smooth { SPANS } else { 1 };
        let along = move |piece| {
            (0..steps).map(move |step| self.piece(piece).point(step as f32 / steps as f32))
        };
        let end = self.piece(self.pieces() - 1).point(1.0);
        (0..self.pieces()).flat_map(along).chain([end])
    }

    /// The nearest station of all.
    pub fn nearest(&self, point: Vec3) -> Station {
        Cursor::on(self, 0).nearest_in(0..self.spans(), point)
    }

    /// The nearest station that can be reached from `last` without going much further from `point`.
    pub fn nearest_from(&self, last: Station, point: Vec3) -> Station {
        let piece = last.piece.min(self.pieces() - 1);
        let mut cursor = Cursor::on(self, piece);
        let reach = cursor.cubic.point(last.t).distance(point) * SEARCH_REACH;
        let mut in_reach = |span| {
            let t = cursor.go_to(span);
            cursor.cubic.point(t).distance_squared(point) <= reach * reach
        };
        let span = piece as isize * SPANS + ((last.t * SPANS as f32) as isize).min(SPANS - 1);
        let (min, max) = if self.closed {
            (span - self.spans() / 2, span + self.spans() / 2 + 1)
        } else {
            (0, self.spans())
        };
        // One span more on each side, so that a station on the border of two can leave it.
        let (mut first, mut end) = ((span - 1).max(min), (span + 2).min(max));
        while first > min && in_reach(first) {
            first -= 1;
        }
        while end < max && in_reach(end) {
            end += 1;
        }
        cursor.nearest_in(first..end, point)
    }

    /// False only if no part of the path is within `distance` of `point`. It is quick.
    pub fn may_come_within(&self, distance: f32, point: Vec3) -> bool {
        let next = self.points.iter().cycle().skip(1);
        let mut pieces = self.points.iter().zip(next).take(self.pieces());
        pieces.any(|(&from, &to)| {
            let (from, to) = (Vec3::from(from), Vec3::from(to));
            // A piece's control points, and so all of it, are within this of its middle.
            let reach = distance + 0.85 * from.distance(to);
            from.midpoint(to).distance_squared(point) < reach * reach
        })
    }

    /// A path of one point, or of none, has one piece with no length.
    pub(super) fn pieces(&self) -> usize {
        let open_end = usize::from(!self.closed);
        self.points.len().saturating_sub(open_end).max(1)
    }

    fn spans(&self) -> isize {
        self.pieces() as isize * SPANS
    }

    pub(super) fn piece(&self, index: usize) -> Cubic {
        let count = self.points.len().max(1) as isize;
        let point = |step: isize| {
            let index = index as isize + step;
            let index = if self.closed {
                index.rem_euclid(count)
            } else {
                index.min(count - 1).max(0)
            };
            let point = self.points.get(index as usize).copied();
            point.map_or(Vec3::NAN, Vec3::from)
        };
        let (from, to) = (point(0), point(1));
        let chord = to - from;
        if !self.smooth {
            return Cubic::hermite(from, to, chord, chord);
        }
        let length = chord.length();
        let beside = |other: Vec3| match other.try_normalize() {
            Some(direction) => (chord + direction * length) * 0.5,
            None => chord,
        };
        Cubic::hermite(from, to, beside(from - point(-1)), beside(point(2) - to))
    }
}

/// Walks along a spline span by span, and works out a piece only on coming to it.
struct Cursor<'a> {
    spline: &'a Spline<'a>,
    piece: usize,
    cubic: Cubic,
}

impl<'a> Cursor<'a> {
    fn on(spline: &'a Spline<'a>, piece: usize) -> Self {
        let cubic = spline.piece(piece);
        Self {
            spline,
            piece,
            cubic,
        }
    }

    /// Returns the `t` at which the span starts.
    #[inline]
    fn go_to(&mut self, span: isize) -> f32 {
        let span = span.rem_euclid(self.spline.spans());
        let piece = (span / SPANS) as usize;
        if piece != self.piece {
            *self = Self::on(self.spline, piece);
        }
        (span % SPANS) as f32 / SPANS as f32
    }

    /// The nearest of the local minima of the distance to `point` in these spans.
    fn nearest_in(mut self, spans: core::ops::Range<isize>, point: Vec3) -> Station {
        let mut best = (Station::default(), f32::INFINITY);
        let (mut nearing, last) = (true, spans.end - 1);
        for span in spans {
            let from = self.go_to(span);
            let (piece, cubic, to) = (self.piece, &self.cubic, from + 1.0 / SPANS as f32);
            let mut consider = |t: f32| {
                let distance = cubic.point(t).distance_squared(point);
                if distance < best.1 {
                    best = (Station { piece, t }, distance);
                }
            };
            let starts_nearing = cubic.recession(from, point) < 0.0;
            if nearing && !starts_nearing {
                consider(from);
            }
            nearing = cubic.recession(to, point) < 0.0;
            if starts_nearing && !nearing {
                consider(cubic.nearest_between(from, to, point));
            } else if nearing && span == last {
                consider(to);
            }
        }
        best.0
    }
}
