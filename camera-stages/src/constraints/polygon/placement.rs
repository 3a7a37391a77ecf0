//! The best place for a view in a polygon. It goes by this frame alone, so it can jump.

use super::cell::ConvexCell;
use crate::volumes::polygon::FlatPolygon;
use camera_rig::stage::Vec2;

/// The most times that a cell is rebuilt round the place that it last gave.
const ROUNDS: usize = 4;
/// Half of the sides and corners of a view, in halves of it. The others are opposite.
const SIDES: [Vec2; 4] = [Vec2::X, Vec2::ONE, Vec2::Y, Vec2::new(-1.0, 1.0)];

/// A polygon, and the size of the view that is to go in it.
#[derive(Clone)]
pub(super) struct Placer<const N: usize> {
    pub polygon: FlatPolygon<N>,
    /// Half the size of the view, which has its sides along X and Y.
    pub half: Vec2,
    /// The tolerance for rounding errors, as a length.
    pub slack: f32,
}

/// A place for the middle of a view.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub at: Vec2,
    /// Whether the whole view is inside there.
    pub fits: bool,
}

impl<const N: usize> Placer<N> {
    /// Makes the view larger, or smaller.
    pub fn grow(&mut self, growth: Vec2) {
        self.half = (self.half + growth).max(Vec2::ZERO);
    }

    /// The cell round a view that is inside, with most room on the way to `goal`.
    pub fn cell_at(&self, middle: Vec2, goal: Vec2) -> ConvexCell<N> {
        let anchor = self.polygon.inside(middle, self.slack);
        ConvexCell::new(self, [anchor, middle, goal], f32::INFINITY)
    }

    /// How near to `goal` a view that is inside gets in a straight line.
    pub fn slide(&self, middle: Vec2, goal: Vec2) -> Option<Vec2> {
        let anchor = self.polygon.inside(middle, self.slack);
        self.cell_toward(anchor, middle, goal).nearest(goal)
    }

    /// A cell in which to find the place nearest to `goal`.
    ///
    /// A view with no size fits at the anchor. The nearest place is then within the circle that has the
    /// anchor and the goal at opposite sides, so no edge outside that circle matters.
    fn cell_toward(&self, anchor: Vec2, probe: Vec2, goal: Vec2) -> ConvexCell<N> {
        let reach = match self.half == Vec2::ZERO {
            true => 0.5 * anchor.distance(goal) + 4.0 * self.slack,
            false => f32::INFINITY,
        };
        ConvexCell::new(self, [anchor, probe, goal], reach)
    }

    pub fn holds(&self, middle: Vec2) -> bool {
        let stays = |place: Vec2| place.distance(middle) <= 2.0 * self.slack;
        self.slide(middle, middle).is_some_and(stays)
    }

    /// The place nearest to `goal` that has no wall between it and `anchor`, which is inside.
    pub fn place(&self, anchor: Vec2, goal: Vec2) -> Spot {
        let first = self.settle(anchor, goal, goal);
        if first.fits {
            return first;
        }
        // At the mouth of a narrow passage, the view may fit to one side and still show the anchor.
        let beside = |side: Vec2| {
            let probe = anchor + side * self.half;
            let cell = ConvexCell::new(self, [anchor, probe, probe], f32::INFINITY);
            cell.nearest_within(goal, anchor, self.reach(anchor, goal))
        };
        let miss = |at: &Vec2| at.distance_squared(goal);
        let sides = SIDES.into_iter().chain(SIDES.map(|side| -side));
        let places = sides.filter_map(beside);
        let Some(at) = places.min_by(|a, b| miss(a).total_cmp(&miss(b))) else {
            return first;
        };
        match self.settle(anchor, at, goal) {
            nearer if nearer.fits => nearer,
            _ => Spot { at, fits: true },
        }
    }

    pub fn settle(&self, anchor: Vec2, mut probe: Vec2, goal: Vec2) -> Spot {
        let (mut fits, mut aim) = (false, goal);
        for _ in 0..ROUNDS {
            let cell = self.cell_toward(anchor, probe, aim);
            let spot = self.best_in(&cell, anchor, goal);
            let has_settled = spot.at.distance(probe) <= self.slack;
            (probe, fits) = (spot.at, spot.fits);
            // A view that does not fit yet needs room on the side that the walls push it to.
            aim = if fits { goal } else { 2.0 * probe - goal };
            if has_settled {
                break;
            }
        }
        Spot { at: probe, fits }
    }

    fn best_in(&self, cell: &ConvexCell<N>, anchor: Vec2, goal: Vec2) -> Spot {
        let nearest = cell.nearest(goal).map(|at| Spot { at, fits: true });
        if let Some(spot) = nearest
            && (self.half == Vec2::ZERO || self.shows(spot.at, anchor, goal))
        {
            return spot;
        }
        // In a passage that narrows, the nearest place that fits can be far behind the anchor.
        let (at, is_tight) = cell.middle(goal);
        nearest
            .filter(|_| !is_tight)
            .unwrap_or(Spot { at, fits: false })
    }

    /// Whether a view shows the anchor, or misses it by no more than one at `goal` does.
    fn shows(&self, middle: Vec2, anchor: Vec2, goal: Vec2) -> bool {
        let reach = self.reach(anchor, goal) + self.slack;
        (middle - anchor).abs().cmple(reach).all()
    }

    fn reach(&self, anchor: Vec2, goal: Vec2) -> Vec2 {
        self.half.max((goal - anchor).abs())
    }
}
